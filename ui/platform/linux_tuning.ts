/** Spares GTK and WebKitGTK work that the game does not need. It plays the same without any of it. */
import { attempt, cString, type Machine } from "./platform.ts";

const GTK = {
  gtk_get_minor_version: { parameters: [], result: "u32" },
  gtk_settings_get_default: { parameters: [], result: "pointer" },
  g_object_set: { parameters: ["pointer", "buffer", "i32", "pointer"], result: "void" },
} as const;

const GTK_FILE = "libgtk-4.so.1";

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

/**
 * A blinking cursor keeps the window awake: for ever in a field of the page, and for ten seconds in
 * the hidden field to which WebKitGTK hands every key.
 */
export function stopBlinking({ dlopen }: Machine): void {
  const gtk = dlopen(GTK_FILE, GTK).symbols;
  gtk.g_object_set(gtk.gtk_settings_get_default(), cString("gtk-cursor-blink"), 0, null);
}
