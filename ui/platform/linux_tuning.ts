/** Spares GTK and WebKitGTK work that the game does not need. It plays the same without any of it. */
import { attempt, cString, type Machine } from "./platform.ts";

const GTK = {
  gtk_get_minor_version: { parameters: [], result: "u32" },
  gtk_settings_get_default: { parameters: [], result: "pointer" },
  gdk_display_get_default: { parameters: [], result: "pointer" },
  g_object_set: { parameters: ["pointer", "buffer", "i32", "pointer"], result: "void" },
  g_type_name_from_instance: { parameters: ["pointer"], result: "pointer" },
  strcmp: { parameters: ["pointer", "buffer"], result: "i32" },
} as const;

/** GTK links Xlib and cairo, so their functions are found through it. */
const X11 = {
  gdk_x11_display_get_xdisplay: { parameters: ["pointer"], result: "pointer" },
  XDefaultRootWindow: { parameters: ["pointer"], result: "usize" },
  XDefaultScreen: { parameters: ["pointer"], result: "i32" },
  XDisplayWidth: { parameters: ["pointer", "i32"], result: "i32" },
  XDisplayHeight: { parameters: ["pointer", "i32"], result: "i32" },
  XDefaultVisual: { parameters: ["pointer", "i32"], result: "pointer" },
  cairo_xlib_surface_create: {
    parameters: ["pointer", "usize", "pointer", "i32", "i32"],
    result: "pointer",
  },
  cairo_surface_create_similar_image: {
    parameters: ["pointer", "i32", "i32", "i32"],
    result: "pointer",
  },
  cairo_image_surface_get_data: { parameters: ["pointer"], result: "pointer" },
  cairo_surface_destroy: { parameters: ["pointer"], result: "void" },
} as const;

const LIBC = {
  mallopt: { parameters: ["i32", "i32"], result: "i32" },
  madvise: { parameters: ["pointer", "usize", "i32"], result: "i32" },
} as const;

const GTK_FILE = "libgtk-4.so.1";
const LIBC_FILE = "libc.so.6";
const MADV_REMOVE = 9;
const M_TRIM_THRESHOLD = -1;
const M_MMAP_THRESHOLD = -3;
/** The largest block that glibc will take from its heap. It holds a picture of a 4K screen. */
const LARGEST_BLOCK = 32 * 2 ** 20;
/** With no GPU, each picture takes three such buffers. */
const KEPT_FREE = 4 * LARGEST_BLOCK;
const CAIRO_FORMAT_ARGB32 = 0;
const PIXEL_BYTES = 4;
/** Cairo does not share a picture that is smaller than a page of memory. */
const SHARED_SIDE = 64;

/**
 * Even when they draw without OpenGL, both libraries look for it, and so load Mesa's software
 * driver. That takes a fifth of the start.
 */
export function skipOpenGl({ env, dlopen }: Machine): void {
  const drawsWithoutIt = env.get("GSK_RENDERER") === "cairo" &&
    env.get("WEBKIT_DISABLE_COMPOSITING_MODE") === "1";
  if (!drawsWithoutIt) return;
  const gtkVersion = attempt(() => dlopen(GTK_FILE, GTK).symbols.gtk_get_minor_version(), 0);
  const settings = {
    WEBKIT_DISABLE_DMABUF_RENDERER: "1",
    WEBKIT_WEB_RENDER_DEVICE_FILE: "/dev/null",
    // The switch moved in GTK 4.16, and GTK complains of one that it does not have.
    ...gtkVersion >= 16 && { GDK_DISABLE: "gl" },
    ...gtkVersion >= 8 && gtkVersion < 16 && { GDK_DEBUG: "gl-disable" },
  };
  for (const [name, value] of Object.entries(settings)) {
    if (env.get(name) === undefined) env.set(name, value);
  }
}

export function tuneWindow(machine: Machine): void {
  for (const tune of [stopBlinking, keepPictureBuffers, keepSharedMemory]) {
    attempt(() => tune(machine), undefined);
  }
}

/**
 * A blinking cursor keeps the window awake: for ever in a field of the page, and for ten seconds in
 * the hidden field to which WebKitGTK hands every key.
 */
function stopBlinking({ dlopen }: Machine): void {
  const gtk = dlopen(GTK_FILE, GTK).symbols;
  gtk.g_object_set(gtk.gtk_settings_get_default(), cString("gtk-cursor-blink"), 0, null);
}

/**
 * Left alone, glibc gives a picture's buffers back to the system each time. Getting them again,
 * page by page, is half the cost of the next picture.
 */
function keepPictureBuffers({ dlopen }: Machine): void {
  const { mallopt } = dlopen(LIBC_FILE, LIBC).symbols;
  mallopt(M_MMAP_THRESHOLD, LARGEST_BLOCK);
  mallopt(M_TRIM_THRESHOLD, KEPT_FREE);
}

/**
 * Cairo does the same with the memory that it shares with an X server, whenever no picture is left
 * in it. So one small picture is put there for good.
 */
function keepSharedMemory({ env, dlopen }: Machine): void {
  const gtk = dlopen(GTK_FILE, GTK).symbols;
  const display = gtk.gdk_display_get_default();
  const isX11 = gtk.strcmp(gtk.g_type_name_from_instance(display), cString("GdkX11Display")) === 0;
  if (!isX11 || env.get("GSK_RENDERER") !== "cairo") return;
  const x11 = dlopen(GTK_FILE, X11).symbols;
  const server = x11.gdk_x11_display_get_xdisplay(display);
  const screen = x11.XDefaultScreen(server);
  const visual = x11.XDefaultVisual(server, screen);
  const root = x11.cairo_xlib_surface_create(server, x11.XDefaultRootWindow(server), visual, 1, 1);
  const picture = (width: number, height: number): Deno.PointerValue =>
    x11.cairo_surface_create_similar_image(root, CAIRO_FORMAT_ARGB32, width, height);
  // The first picture settles how much is shared, and there should be room for a window of any size.
  const width = x11.XDisplayWidth(server, screen);
  const height = x11.XDisplayHeight(server, screen);
  const largest = picture(width, height);
  picture(SHARED_SIDE, SHARED_SIDE);
  // That room should cost no memory until a window needs it.
  const { madvise } = dlopen(LIBC_FILE, LIBC).symbols;
  const bytes = BigInt(width * height * PIXEL_BYTES);
  madvise(x11.cairo_image_surface_get_data(largest), bytes, MADV_REMOVE);
  x11.cairo_surface_destroy(largest);
}
