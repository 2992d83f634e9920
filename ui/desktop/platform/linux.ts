import { PACKAGE_NAME } from "../../art/identity.ts";
import { gtkWindow } from "./linux_window.ts";
import { attempt, cString, type Machine, type Obstacle, type Platform, UNIX } from "./platform.ts";

/** With no GPU, drawing through OpenGL in software takes twice the time and half again the memory. */
const WITHOUT_GPU = { WEBKIT_DISABLE_COMPOSITING_MODE: "1", GSK_RENDERER: "cairo" };
/**
 * Even when they draw without OpenGL, both libraries look for it, and so load Mesa's software
 * driver. That takes a fifth of the start.
 */
const WITHOUT_OPENGL = {
  WEBKIT_DISABLE_DMABUF_RENDERER: "1",
  WEBKIT_WEB_RENDER_DEVICE_FILE: "/dev/null",
  GDK_DISABLE: "gl",
  // Filled in once GTK's version is known. With a second thread running by then, a variable may be
  // changed, but not added.
  GDK_DEBUG: "",
};
/** With NVIDIA's own driver, WebKitGTK's shared buffers can leave the window blank. */
const WITH_NVIDIA = { WEBKIT_DISABLE_DMABUF_RENDERER: "1" };
/** With no session bus there is no screen reader to reach, and looking for one prints warnings. */
const WITHOUT_BUS = { GTK_A11Y: "none", WEBKIT_A11Y_BUS_ADDRESS: "" };

const APT = "sudo apt-get update && sudo apt-get install -y";
const BWRAP_PROFILE = "bwrap-userns-restrict";

/** Shell lines by obstacle and by distribution, as `os-release` names it. */
const REMEDIES: Partial<Record<Obstacle, Record<string, string>>> = {
  // The `webview` library links the Vulkan loader too, which an older GTK does not bring along.
  library: {
    debian: `${APT} libwebkitgtk-6.0-4 libvulkan1`,
    fedora: "sudo dnf install -y webkitgtk6.0 vulkan-loader",
    arch: "sudo pacman -S --needed webkitgtk-6.0 vulkan-icd-loader",
    suse: "sudo zypper install -y libwebkitgtk-6_0-4 libvulkan1",
  },
  sandbox: {
    // Ubuntu's own profile, which lets bubblewrap, and nothing that it runs, make namespaces.
    ubuntu: `${APT} apparmor-profiles && ` +
      `sudo cp /usr/share/apparmor/extra-profiles/${BWRAP_PROFILE} /etc/apparmor.d/ && ` +
      `sudo apparmor_parser -r /etc/apparmor.d/${BWRAP_PROFILE}`,
  },
};

type Environment = Record<string, string>;

const LIBC = {
  access: { parameters: ["buffer", "i32"], result: "i32" },
  signal: { parameters: ["i32", "pointer"], result: "pointer" },
} as const;
type Libc = Deno.DynamicLibrary<typeof LIBC>["symbols"];
const GLIB = { g_set_prgname: { parameters: ["buffer"], result: "void" } } as const;
const GDK = {
  gdk_display_get_default: { parameters: [], result: "pointer" },
  gdk_display_translate_key: {
    parameters: ["pointer", "u32", "i32", "i32", "buffer", "pointer", "pointer", "pointer"],
    result: "i32",
  },
  gdk_keyval_to_unicode: { parameters: ["u32"], result: "u32" },
} as const;
/** The X keycodes of three keys that tell the common layouts apart. */
const TELLING_KEYS = { KeyW: 25, KeyR: 27, KeyY: 29 };
const SIGUSR1 = 10;

export function linux(machine: Machine): Platform {
  const { env, dlopen } = machine;
  const libc = (): Libc => dlopen("libc.so.6", LIBC).symbols;
  // The C library is asked, because Deno shows /dev only to a program that has every permission.
  const exists = (path: string): boolean =>
    attempt(() => libc().access(cString(path), 0) === 0, false);
  return {
    ...UNIX,
    hasDisplay: () => Boolean(env.get("DISPLAY") || env.get("WAYLAND_DISPLAY")),
    displayLanguages: () => [],
    opener: "xdg-open",
    setEnvironment(): void {
      for (const [name, value] of Object.entries(gtkSettings(env.toObject(), exists))) {
        env.set(name, value);
      }
    },
    async prepareWindow(): Promise<Obstacle | null> {
      if (!await sandboxStarts()) return "sandbox";
      // The name tells the desktop which menu entry, and so which icon, the window belongs to.
      const name = cString(PACKAGE_NAME);
      attempt(() => dlopen("libglib-2.0.so.0", GLIB).symbols.g_set_prgname(name), undefined);
      // WebKit needs SIGUSR1 for its garbage collector, and complains if Deno's debugger has it.
      attempt(() => libc().signal(SIGUSR1, null), null);
      return null;
    },
    tuneLibrary: () => attempt(() => skipOpenGlInOlderGtk(machine), undefined),
    tuneWindow: () => attempt(() => stopBlinking(machine), undefined),
    windowSystem: (native) => gtkWindow(machine, native),
    keyLetters: () => attempt(() => keyLetters(dlopen), {}),
    obstacles: { noLibrary: "library", noWindow: "refused" },
    remedy(obstacle): string | null {
      const osRelease = attempt(() => Deno.readTextFileSync("/etc/os-release"), "");
      return remedyFor(obstacle, osRelease, Deno.uid() === 0);
    },
  };
}

/** By the first of the keyboard's layouts. The page notices another from the keys that it hears. */
function keyLetters(dlopen: Machine["dlopen"]): Record<string, string> {
  const gdk = dlopen("libgtk-4.so.1", GDK).symbols;
  const display = gdk.gdk_display_get_default();
  const letters = Object.entries(TELLING_KEYS).map(([code, keycode]) => {
    const keyval = new Uint32Array(1);
    gdk.gdk_display_translate_key(display, keycode, 0, 0, keyval, null, null, null);
    return [code, String.fromCodePoint(gdk.gdk_keyval_to_unicode(keyval[0]))];
  });
  return Object.fromEntries(letters.filter(([, letter]) => letter !== "\0"));
}

/** The shell line that removes an obstacle on the system that `osRelease` describes, if known. */
export function remedyFor(obstacle: Obstacle, osRelease: string, root: boolean): string | null {
  const families = [...osRelease.matchAll(/^ID(?:_LIKE)?=["']?([^"'\n]*)/gm)]
    .flatMap(([, names]) => names.split(" "));
  const [, line] =
    Object.entries(REMEDIES[obstacle] ?? {}).find(([name]) => families.includes(name)) ?? [];
  if (!line) return null;
  return root ? line.replaceAll("sudo ", "") : line;
}

/** What to add to `env` on a machine where these files exist. What the player has set stays. */
export function gtkSettings(env: Environment, exists: (path: string) => boolean): Environment {
  const nvidia = exists("/dev/nvidiactl");
  const gpu = nvidia || exists("/dev/dri/renderD128");
  const bus = env.DBUS_SESSION_BUS_ADDRESS || exists(`${env.XDG_RUNTIME_DIR}/bus`);
  const settings = { ...nvidia && WITH_NVIDIA, ...!gpu && WITHOUT_GPU, ...!bus && WITHOUT_BUS };
  const all = { ...settings, ...drawsWithoutOpenGl({ ...settings, ...env }) && WITHOUT_OPENGL };
  return Object.fromEntries(Object.entries(all).filter(([name]) => !(name in env)));
}

function drawsWithoutOpenGl(env: Environment): boolean {
  return Object.entries(WITHOUT_GPU).every(([name, value]) => env[name] === value);
}

/**
 * Whether WebKitGTK can make its sandbox. Where it cannot, as under Ubuntu 24.04's AppArmor rules,
 * it aborts the whole process, so the same namespaces are asked for here first.
 */
async function sandboxStarts(): Promise<boolean> {
  const namespaces = ["--unshare-uts", "--unshare-net", "--unshare-pid", "--unshare-ipc"];
  const args = [...namespaces, "--ro-bind", "/", "/", "--proc", "/proc", "/bin/sh", "-c", ":"];
  for (const bwrap of ["bwrap", "/usr/bin/bwrap"]) {
    try {
      return (await new Deno.Command(bwrap, { args }).output()).success;
    } catch {
      // Not there. With none at all, WebKitGTK is missing too, or brings a sandbox of its own.
    }
  }
  return true;
}

// Spares GTK and WebKitGTK work that the game does not need. It plays the same without any of it.

const GTK = {
  gtk_get_minor_version: { parameters: [], result: "u32" },
  gtk_settings_get_default: { parameters: [], result: "pointer" },
  g_object_set: { parameters: ["pointer", "buffer", "i32", "pointer"], result: "void" },
} as const;

const GTK_FILE = "libgtk-4.so.1";

/** Before 4.16 GTK has another switch than `GDK_DISABLE`, and other versions complain of that one. */
function skipOpenGlInOlderGtk({ env, dlopen }: Machine): void {
  if (env.get("GDK_DEBUG") !== "" || !drawsWithoutOpenGl(env.toObject())) return;
  const version = dlopen(GTK_FILE, GTK).symbols.gtk_get_minor_version();
  if (version >= 8 && version < 16) env.set("GDK_DEBUG", "gl-disable");
}

/**
 * A blinking cursor keeps the window awake: for ever in a field of the page, and for ten seconds in
 * the hidden field to which WebKitGTK hands every key.
 */
function stopBlinking({ dlopen }: Machine): void {
  const gtk = dlopen(GTK_FILE, GTK).symbols;
  gtk.g_object_set(gtk.gtk_settings_get_default(), cString("gtk-cursor-blink"), 0, null);
}
