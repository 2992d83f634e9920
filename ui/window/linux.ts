/** What WebKitGTK needs to start, and to run lightly. */

/** With no GPU, drawing through OpenGL in software takes twice the time and half again the memory. */
const WITHOUT_GPU = { WEBKIT_DISABLE_COMPOSITING_MODE: "1", GSK_RENDERER: "cairo" };
/** With NVIDIA's own driver, WebKitGTK's shared buffers can leave the window blank. */
const WITH_NVIDIA = { WEBKIT_DISABLE_DMABUF_RENDERER: "1" };

/** The environment that suits a machine, given a test for whether a device's file exists. */
export function rendererSettings(exists: (path: string) => boolean): Record<string, string> {
  if (exists("/dev/nvidiactl")) return WITH_NVIDIA;
  return exists("/dev/dri/renderD128") ? {} : WITHOUT_GPU;
}

/** Sets up GTK's environment, before it loads. What the player has set stays. */
export function prepareGtk(): void {
  for (const [name, value] of Object.entries(rendererSettings(exists))) {
    if (Deno.env.get(name) === undefined) Deno.env.set(name, value);
  }
}

/**
 * Whether WebKitGTK can make its sandbox. Where it cannot, as under Ubuntu 24.04's AppArmor rules,
 * it aborts the whole process, so the same namespaces are asked for here first.
 */
export async function sandboxStarts(): Promise<boolean> {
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

function exists(path: string): boolean {
  try {
    Deno.statSync(path);
    return true;
  } catch {
    return false;
  }
}
