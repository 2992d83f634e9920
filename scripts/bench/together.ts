/** What a room sends each guest, and whether ticks and turns come on time, also among bad guests. */
import { DOWN, type Heading, RIGHT, UP } from "../../engine/grid/cells.ts";
import type { SnakeView } from "../../engine/grid/view.ts";
import type { Frame } from "../../engine/match/frame.ts";
import { ON_LOOPBACK, ScriptedGuest, serveRoom } from "../rig/network_guest.ts";
import { pester } from "../rig/network_pests.ts";
import { sleep, until } from "../rig/program.ts";
import { median } from "./median.ts";

const SECONDS = Number(Deno.env.get("SECONDS_EACH") ?? 20);
const GRID = ["--mode", "wrap", "--size", "40x30", "--food", "12", "--lives", "99"];
/** A mouse that never rests. */
const AIM_MS = 1000 / 60;
/** Out of step with the ticks, so that turns fall on every moment between two. */
const TURN_MS = 237;

export async function benchTogether(): Promise<object> {
  return {
    "8 on a grid": await measure(GRID, 8),
    "8 on a grid, pestered": await measure(GRID, 8, true),
    "16 in swarm": await measure(["--mode", "swarm"], 16),
  };
}

async function measure(flags: string[], count: number, isPestered = false): Promise<object> {
  await using stack = new AsyncDisposableStack();
  const { host, link } = await serveRoom(stack, [...ON_LOOPBACK, ...flags]);
  const meters = Array.from({ length: count }, () => stack.use(new Meter(link)));
  const guests: ScriptedGuest[] = [];
  for (const meter of meters) guests.push(stack.use(await ScriptedGuest.join(meter.link)));
  guests[0].send({ type: "startMatch" });
  await until("the first tick", () => guests.every(({ frame }) => frame.view.tick > 0));

  const logs = guests.map(logTicks);
  let delays: number[] = [];
  if (guests[0].frame.view.kind === "grid") {
    delays = timeTurns(guests[0], stack);
    for (const guest of guests.slice(1)) turnAbout(guest);
  } else for (const guest of guests) aimAbout(guest, stack);
  for (const meter of meters) meter.bytes = 0;
  const cpu = cpuSeconds(host.pid);
  if (isPestered) stack.use(pester(link));
  await sleep(SECONDS * 1000);

  const rates = meters.map(({ bytes }) => bytes / 1000 / SECONDS);
  const [first, last] = [logs[0][0], logs[0].at(-1)!];
  const stride = Math.min(...logs[0].slice(1).map(({ tick }, at) => tick - logs[0][at].tick));
  const gaps = logs.flatMap((log) => log.slice(1).map(({ time }, at) => time - log[at].time));
  const unsent = logs.map((log) => (log.at(-1)!.tick - log[0].tick) / stride + 1 - log.length);
  return {
    "kB/s, most": Math.max(...rates).toFixed(1),
    "ticks": last.tick - first.tick,
    "ticks lost": Math.max(
      0,
      Math.round((last.time - first.time) / first.interval) - (last.tick - first.tick),
    ),
    "frames lost": unsent.reduce((sum, count) => sum + count),
    "frame due every, ms": (stride * first.interval).toFixed(0),
    "longest gap, ms": Math.max(...gaps).toFixed(0),
    ...delays.length > 0 && {
      "turn shows, ms": median(delays).toFixed(0),
      "slowest turn, ms": Math.max(...delays).toFixed(0),
    },
    "host CPU, %": (100 * (cpuSeconds(host.pid) - cpu) / SECONDS).toFixed(0),
  };
}

interface Arrival {
  readonly tick: number;
  readonly time: number;
  readonly interval: number;
}

/** Notes when each tick arrives. */
function logTicks(guest: ScriptedGuest): Arrival[] {
  const log: Arrival[] = [];
  guest.onFrame(({ view, interval }) => {
    if (interval && view.tick !== log.at(-1)?.tick) {
      log.push({ tick: view.tick, time: performance.now(), interval });
    }
  });
  return log;
}

/** Turns now and then, at any moment of a tick, and notes how long a frame takes to show it. */
function timeTurns(guest: ScriptedGuest, stack: AsyncDisposableStack): number[] {
  const delays: number[] = [];
  const [id] = guest.status.seats.find(({ own }) => own)!.snakes;
  const livingSnake = ({ view }: Frame): SnakeView | null =>
    view.kind === "grid" && !view.snakes[id].death ? view.snakes[id] : null;
  let asked: { heading: Heading; time: number } | null = null;
  guest.onFrame((frame) => {
    const snake = livingSnake(frame);
    if (!asked || (snake && snake.heading !== asked.heading)) return;
    if (snake) delays.push(performance.now() - asked.time);
    asked = null;
  });
  const timer = setInterval(() => {
    const heading = livingSnake(guest.frame)?.heading ?? null;
    if (asked || heading === null) return;
    // Up and right by turns, so that it never meets its own body.
    asked = { heading: heading === UP || heading === DOWN ? RIGHT : UP, time: performance.now() };
    guest.send({ type: "steer", player: 0, heading: asked.heading });
  }, TURN_MS);
  stack.defer(() => clearInterval(timer));
  return delays;
}

/** Turns as a busy player does on a grid. */
function turnAbout(guest: ScriptedGuest): void {
  guest.onFrame(() => {
    if (Math.random() >= 0.4) return;
    guest.send({ type: "steer", player: 0, heading: Math.floor(4 * Math.random()) as Heading });
  });
}

/** Aims as a busy player does in an arena. */
function aimAbout(guest: ScriptedGuest, stack: AsyncDisposableStack): void {
  const timer = setInterval(() => {
    const angle = performance.now() / 400;
    const aim = { kind: "direction", x: Math.cos(angle), y: Math.sin(angle) } as const;
    guest.send({ type: "aim", aim, boost: false, pressed: false });
  }, AIM_MS);
  stack.defer(() => clearInterval(timer));
}

/** Stands between a guest and the host, and counts the bytes that go either way. */
class Meter implements Disposable {
  bytes = 0;
  readonly link: string;
  readonly #listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });

  constructor(link: string) {
    const { port } = new URL(link);
    this.link = link.replace(`:${port}/`, `:${this.#listener.addr.port}/`);
    this.#relay(Number(port));
  }

  async #relay(port: number): Promise<void> {
    for await (const near of this.#listener) {
      const far = await Deno.connect({ hostname: "127.0.0.1", port });
      for (const [from, to] of [[near, far], [far, near]]) {
        to.setNoDelay(true);
        const counter = new TransformStream<Uint8Array, Uint8Array>({
          transform: (chunk, next) => {
            this.bytes += chunk.length;
            next.enqueue(chunk);
          },
        });
        // Either end may go first.
        from.readable.pipeThrough(counter).pipeTo(to.writable).catch(() => {});
      }
    }
  }

  [Symbol.dispose](): void {
    this.#listener.close();
  }
}

function cpuSeconds(pid: number): number {
  const fields = Deno.readTextFileSync(`/proc/${pid}/stat`).split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) / 100;
}
