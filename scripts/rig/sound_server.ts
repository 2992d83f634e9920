import { Program, scratchFolder, until } from "./program.ts";

const MODULES = ["-L", "module-native-protocol-unix", "-L", "module-null-sink norewinds=1"];
const RECORDING = ["--raw", "--format=s16le", "--latency-msec=50", "--device=null.monitor"];
/** Of both channels together: about half a second. */
const RECENT_SAMPLES = 44100;

/** PulseAudio with a null sink, since the game makes no sound where it has nowhere to send it. */
export class SoundServer implements AsyncDisposable {
  /** Leads a program to this server. */
  readonly env: Record<string, string>;

  private constructor(
    private readonly folder: string,
    private readonly parts: AsyncDisposableStack,
  ) {
    this.env = { XDG_RUNTIME_DIR: folder, PULSE_SERVER: `unix:${folder}/pulse/native` };
  }

  static async start(): Promise<SoundServer> {
    await using parts = new AsyncDisposableStack();
    const { path } = parts.use(await scratchFolder());
    const env = { XDG_RUNTIME_DIR: path, HOME: path, PULSE_SERVER: "" };
    parts.use(new Program(["pulseaudio", "-n", "--exit-idle-time=-1", ...MODULES], { env }));
    await until("the sound server", () => Deno.stat(`${path}/pulse/native`).catch(() => null));
    return new SoundServer(path, parts.move());
  }

  /** Records from now on. The function that it gives tells the highest of the recent samples. */
  async record(): Promise<() => Promise<number>> {
    const file = `${this.folder}/heard.raw`;
    this.parts.use(new Program(["parecord", ...RECORDING, file], { env: this.env }));
    await until("a recording", () => Deno.stat(file).catch(() => null));
    return async () => {
      const { buffer, length } = await Deno.readFile(file);
      const samples = new Int16Array(buffer, 0, length >> 1).slice(-RECENT_SAMPLES);
      return samples.reduce((a, b) => Math.max(a, b), 0);
    };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.parts[Symbol.asyncDispose]();
  }
}
