/** The terminal's start-up, CPU, memory and output, beside nsnake's. */
import { existsSync } from "node:fs";
import { processes, scratchFolder, sleep } from "../rig/program.ts";
import { EXECUTABLE } from "./executables.ts";
import { median } from "./median.ts";

const STARTS = 11;
const PLAY_MS = 30_000;
const WARM_UP_MS = 2_000;
/** nsnake's speed 7. Both games get a turn every fourth tick, and so go round in a square. */
const TICK_MS = 125;
const TURN_MS = 4 * TICK_MS;
const UP = "\x1bOA";
const DOWN = "\x1bOB";
const RIGHT = "\x1bOC";
const LEFT = "\x1bOD";
const TURNS = [RIGHT, DOWN, LEFT, UP];
const NSNAKE = "/usr/games/nsnake";

export interface TerminalRow {
  program: string;
  firstPictureMs: number;
  /** The processor time up to then, which other programs' load changes far less. */
  startCpuMs: number;
  cpuPercent: number;
  memoryMb: number;
  bytesPerTick: number;
}

interface Subject {
  readonly name: string;
  readonly command: string;
  /** A word of its first picture, and the keys from there to the open field. */
  readonly firstWord: string;
  readonly keys: readonly string[];
}

export async function benchTerminal(): Promise<TerminalRow[]> {
  // Each start has a new home, in which the executable would unpack itself again.
  await using cache = await scratchFolder();
  const flags = `--terminal --lang en --speed ${TICK_MS} --lives 1`;
  const command = `env XDG_CACHE_HOME='${cache.path}' '${EXECUTABLE}' ${flags}`;
  const subjects: Subject[] = [{ name: "snake", command, firstWord: "Score", keys: [] }];
  if (existsSync(NSNAKE)) {
    subjects.push({
      name: "nsnake",
      command: NSNAKE,
      firstWord: "Arcade",
      keys: ["\n", DOWN, DOWN, RIGHT, RIGHT, RIGHT, RIGHT],
    });
  }

  // They take turns, to share any noise.
  const starts = subjects.map((): number[][] => []);
  for (let round = 0; round < STARTS; round++) {
    for (const [at, subject] of subjects.entries()) {
      starts[at].push(await run(subject, (game) => [game.startMs, cpuMs(game.pid)]));
    }
  }
  const rows: TerminalRow[] = [];
  for (const [at, subject] of subjects.entries()) {
    const [firstPictureMs, startCpuMs] = [0, 1].map((figure) =>
      Math.round(median(starts[at].map((start) => start[figure])))
    );
    // The square drifts when a turn comes late, and may reach a wall.
    const measure = (): ReturnType<typeof play> => run(subject, (game) => play(game, subject));
    rows.push({
      program: subject.name,
      firstPictureMs,
      startCpuMs,
      ...await measure().catch(measure).catch(measure),
    });
  }
  return rows;
}

interface Running {
  readonly pid: number;
  readonly startMs: number;
  /** All that it has written, a character for each byte. */
  written(): string;
  type(keys: string): Promise<void>;
}

/** Runs a game on an 80×24 pseudo-terminal, from its first picture to the end of `use`. */
async function run<T>(
  { command, firstWord }: Subject,
  use: (game: Running) => T | Promise<T>,
): Promise<T> {
  await using home = await scratchFolder();
  await Deno.mkdir(`${home.path}/.local/share/nsnake`, { recursive: true });
  await Deno.writeTextFile(
    `${home.path}/.local/share/nsnake/settings.ini`,
    "[game]\nstarting_speed = 7\n",
  );
  const script = new Deno.Command("script", {
    args: ["-qfc", `stty cols 80 rows 24; echo "began $$"; exec ${command}`, "/dev/null"],
    env: {
      HOME: home.path,
      TERM: "xterm-256color",
      COLORTERM: "truecolor",
      LANG: "C.UTF-8",
      SHELL: "/bin/sh",
    },
    clearEnv: true,
    stdin: "piped",
    stdout: "piped",
  }).spawn();

  const shown = Promise.withResolvers<number>();
  const keyboard = script.stdin.getWriter();
  let written = "";
  let began = 0;
  const reading = (async () => {
    for await (const text of script.stdout.pipeThrough(new TextDecoderStream("latin1"))) {
      began ||= performance.now();
      written += text;
      if (written.includes(firstWord)) shown.resolve(performance.now() - began);
    }
    shown.reject(new Error(`${command} showed no picture: ${written}`));
  })();
  const startMs = await shown.promise;
  const pid = Number(written.match(/began (\d+)/)![1]);
  try {
    const type = (keys: string): Promise<void> => keyboard.write(new TextEncoder().encode(keys));
    return await use({ pid, startMs, written: () => written, type });
  } finally {
    if (processes().some((process) => process.pid === pid)) Deno.kill(pid, "SIGKILL");
    await keyboard.close();
    await Promise.all([reading, script.status]);
  }
}

async function play(
  game: Running,
  { name, keys }: Subject,
): Promise<Pick<TerminalRow, "cpuPercent" | "memoryMb" | "bytesPerTick">> {
  let turns = 0;
  async function circle(ms: number): Promise<void> {
    for (const end = turns + ms / TURN_MS; turns < end; turns++) {
      await game.type(TURNS[turns % TURNS.length]);
      await sleep(began + (turns + 1) * TURN_MS - performance.now());
    }
  }
  for (const key of keys) await game.type(key).then(() => sleep(TURN_MS));
  const began = performance.now();
  await circle(WARM_UP_MS);
  const cpu = cpuMs(game.pid);
  const bytes = game.written().length;
  await circle(PLAY_MS);
  if (/game over|paused/i.test(game.written())) {
    throw new Error(`${name} stopped while it was measured`);
  }
  const [, kilobytes] = Deno.readTextFileSync(`/proc/${game.pid}/status`).match(/VmRSS:\s+(\d+)/)!;
  return {
    cpuPercent: Number((100 * (cpuMs(game.pid) - cpu) / PLAY_MS).toFixed(2)),
    memoryMb: Math.round(Number(kilobytes) / 1024),
    bytesPerTick: Math.round((game.written().length - bytes) / (PLAY_MS / TICK_MS)),
  };
}

/** The time on a processor of all the threads of a process. */
function cpuMs(pid: number): number {
  return [...Deno.readDirSync(`/proc/${pid}/task`)]
    .map(({ name }) => parseInt(Deno.readTextFileSync(`/proc/${pid}/task/${name}/schedstat`)) / 1e6)
    .reduce((sum, ms) => sum + ms);
}
