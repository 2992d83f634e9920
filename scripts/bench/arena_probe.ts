/**
 * Shows an address in the game's own kind of window, and prints how often a canvas in it is drawn:
 * `arena_probe.ts ADDRESS TICK COUNT_SECONDS WIDTH HEIGHT`. A window needs a process of its own.
 */
import { platformOf } from "../../ui/desktop/platform/mod.ts";
import { cString } from "../../ui/desktop/platform/platform.ts";
import { libraryPath } from "../../ui/desktop/window/assets.ts";
import { SizeHint, Webview } from "../../ui/desktop/window/webview.ts";

export interface Probed {
  fps: number;
  /** The mean time that the script takes over a picture. */
  drawMs: number;
  /** The CPU time of all the window's processes, for each picture. Other work hardly changes it. */
  cpuMs: number;
  /** Of the canvas, in pixels. */
  width: number;
  height: number;
}

interface Count extends Pick<Probed, "width" | "height"> {
  pictures: number;
  drawingMs: number;
  ms: number;
}

/** The parts of the library that the game itself has no use for. */
const SYMBOLS = {
  webview_init: { parameters: ["pointer", "buffer"], result: "i32" },
  webview_bind: { parameters: ["pointer", "buffer", "pointer", "pointer"], result: "i32" },
} as const;

/** Runs in the page. Takes a replay to a tick, and plays it from there. Other pages give 0. */
function playFrom(tick: number): Promise<void> {
  if (tick === 0) return Promise.resolve();
  return new Promise((resolve) => {
    globalThis.WebSocket = class extends WebSocket {
      constructor(address: string | URL) {
        super(address);
        let asked = "";
        const ask = (type: string): void => {
          if (type !== asked) this.send(JSON.stringify({ type, ...type === "seek" && { tick } }));
          asked = type;
        };
        const listener = ({ data }: MessageEvent): void => {
          const { frame } = JSON.parse(data);
          if (!frame) return;
          if (frame.view.tick < tick) return ask("seek");
          if (frame.phase !== "playing") return ask("toggle");
          this.removeEventListener("message", listener);
          resolve();
        };
        this.addEventListener("message", listener);
      }
    };
  });
}

/** Runs in the page. Both pages set the transform of their first canvas once for each picture. */
function countPictures(
  ready: Promise<void>,
  seconds: number,
  report: (count?: Count) => void,
): void {
  const { prototype } = CanvasRenderingContext2D;
  const { setTransform } = prototype;
  const request = requestAnimationFrame;
  let pictures = 0;
  let drawingMs = 0;
  prototype.setTransform = function (this: CanvasRenderingContext2D, ...matrix: []): void {
    if (this.canvas.isConnected) pictures++;
    setTransform.apply(this, matrix);
  };
  globalThis.requestAnimationFrame = (draw) =>
    request((now) => {
      const began = performance.now();
      draw(now);
      drawingMs += performance.now() - began;
    });
  const count = (): void => {
    report();
    pictures = drawingMs = 0;
    const began = performance.now();
    setTimeout(() => {
      const { width, height } = document.querySelector("canvas")!;
      report({ pictures, drawingMs, ms: performance.now() - began, width, height });
    }, 1000 * seconds);
  };
  ready.then(() => setTimeout(count, 2000));
}

/** The CPU time so far of a process and all its descendants. */
function familyCpuMs(root: number): number {
  const processes = [...Deno.readDirSync("/proc")].flatMap(({ name }) => {
    try {
      const fields = Deno.readTextFileSync(`/proc/${name}/stat`).split(") ")[1].split(" ");
      // The times in user code and in the kernel are in hundredths of a second.
      return { pid: Number(name), parent: Number(fields[1]), ms: 10 * (+fields[11] + +fields[12]) };
    } catch {
      return []; // It is no process, or has just ended.
    }
  });
  const sumOf = (family: typeof processes): number =>
    family.reduce(
      (sum, { pid, ms }) => sum + ms + sumOf(processes.filter(({ parent }) => parent === pid)),
      0,
    );
  return sumOf(processes.filter(({ pid }) => pid === root));
}

if (import.meta.main) {
  const [address, tick, seconds, width, height] = Deno.args;
  const platform = platformOf();
  platform.setEnvironment?.(null);
  await platform.prepareWindow?.();
  platform.tuneLibrary?.();
  const webview = new Webview(libraryPath()!);
  const remote = webview.expose(() => {});
  const handle = Deno.UnsafePointer.create(remote.webview);
  const { symbols } = Deno.dlopen(remote.library, SYMBOLS);
  const signature = { parameters: ["pointer", "pointer", "pointer"], result: "void" } as const;
  let cpuBefore = 0;
  const report = new Deno.UnsafeCallback(signature, (_id, json) => {
    const [count]: (Count | null)[] = JSON.parse(Deno.UnsafePointerView.getCString(json!));
    const cpuMs = familyCpuMs(Deno.pid) - cpuBefore;
    cpuBefore += cpuMs;
    if (!count) return;
    const { pictures, drawingMs, ms, ...size } = count;
    const each = { drawMs: drawingMs / pictures, cpuMs: cpuMs / pictures };
    console.log(JSON.stringify({ fps: 1000 * pictures / ms, ...each, ...size } satisfies Probed));
    webview.terminate();
  });
  symbols.webview_bind(handle, cString("report"), report.pointer, null);
  symbols.webview_init(
    handle,
    cString(`(${countPictures})((${playFrom})(${tick}), ${seconds}, (p) => report(p))`),
  );
  webview.size = { width: Number(width), height: Number(height), hint: SizeHint.NONE };
  webview.navigate(address);
  webview.run();
  Deno.exit();
}
