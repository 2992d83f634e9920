/** Whether there is a desktop to put a window or a browser on. */
export function hasDisplay(): boolean {
  if (Deno.build.os === "windows" || Deno.build.os === "darwin") return true;
  return Boolean(Deno.env.get("DISPLAY") || Deno.env.get("WAYLAND_DISPLAY"));
}
