/**
 * Whether the native webview has anywhere to send sound. Where WebKitGTK has not, the first
 * `AudioContext` floods standard error, so the page must be told beforehand.
 */

/** What is asked of the machine. Tests hand in one of their own. */
export interface Machine {
  readonly os: string;
  readonly arch: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The names in a folder: none if it cannot be read. */
  list(folder: string): string[];
}

/** The GStreamer plugins through which WebKitGTK plays Web Audio, beside the one for the output. */
const PIPELINE = ["coreelements", "app", "audioconvert", "audioresample", "autodetect"];
const PLAYBACK_DEVICE = /^pcmC\d+D\d+p$/;

/** Cheap: it lists a few folders, and opens neither a device nor a socket. */
export function canPlaySound(machine: Machine = thisMachine()): boolean {
  if (machine.os !== "linux") return true;
  const outputs = [
    ...hasSoundServer(machine) ? ["pulseaudio"] : [],
    ...machine.list("/dev/snd").some((name) => PLAYBACK_DEVICE.test(name)) ? ["alsa"] : [],
  ];
  if (outputs.length === 0) return false;
  const files = pluginFolders(machine).flatMap((folder) => machine.list(folder));
  const isInstalled = (plugin: string): boolean => files.includes(`libgst${plugin}.so`);
  return PIPELINE.every(isInstalled) && outputs.some(isInstalled);
}

/** PipeWire answers on PulseAudio's socket too. A server on the network is beyond WebKit's sandbox. */
function hasSoundServer({ env, list }: Machine): boolean {
  const socket = env.PULSE_SERVER || `${env.XDG_RUNTIME_DIR}/pulse/native`;
  const [, folder, name] = socket.match(/^(?:unix:)?(\/.*)\/([^/]+)$/) ?? [];
  return folder !== undefined && list(folder).includes(name);
}

function pluginFolders({ arch, env }: Machine): string[] {
  const usual = [`/usr/lib/${arch}-linux-gnu`, "/usr/lib64", "/usr/lib"]
    .map((folder) => `${folder}/gstreamer-1.0`);
  const system = env.GST_PLUGIN_SYSTEM_PATH_1_0 ?? env.GST_PLUGIN_SYSTEM_PATH;
  const added = env.GST_PLUGIN_PATH_1_0 ?? env.GST_PLUGIN_PATH;
  return [...system?.split(":") ?? usual, ...added?.split(":") ?? []];
}

function thisMachine(): Machine {
  return { os: Deno.build.os, arch: Deno.build.arch, env: Deno.env.toObject(), list };
}

/** Deno shows /dev only to a program with every permission: the executable needs a sound server. */
function list(folder: string): string[] {
  try {
    return Array.from(Deno.readDirSync(folder), ({ name }) => name);
  } catch {
    return [];
  }
}
