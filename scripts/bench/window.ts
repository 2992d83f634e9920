/** The compiled game in its real window, gliding and retro, beside a floor for each and beside GNOME Nibbles. */
import { Desktop } from "../rig/desktop.ts";
import { sleep } from "../rig/program.ts";
import { EXECUTABLE, FLOOR } from "./executables.ts";
import { Subject } from "./subject.ts";

const NIBBLES = "/usr/games/gnome-nibbles";
/** With no walls, and no food in its row, the snake runs right for ever. */
const ENDLESS = [EXECUTABLE, "--walls", "off", "--size", "22x22", "--seed", "1"];
const RETRO = ["--theme", "retro"];
const RUNS = 5;
const SETTLE_MS = 3000;
const IDLE_SECONDS = 5;
/** The length at which gliding is measured, and how long a snake takes to grow to it. */
const LONG = 300;
const GROWING_MS = LONG * 120;

/** A line of pixels through the row that the snake runs along. */
const SNAKE_ROW = { x: 15, y: 15 + 11 * 25 + 12, width: 550, height: 1 };

type Figures = Record<string, number>;

/** Medians of runs that take turns, so that all meet the same noise. */
export async function benchWindow(): Promise<Record<string, Figures>> {
  await using desktop = await Desktop.start();
  const runs: Record<string, Figures[]> = {
    game: [],
    "gliding floor": [],
    retro: [],
    floor: [],
    "tuned gliding floor": [],
    "tuned floor": [],
    nibbles: [],
  };
  for (let run = 0; run < RUNS; run++) {
    runs.game.push({ ...await measure(desktop, ENDLESS), ...await measureLongSnake(desktop) });
    runs["gliding floor"].push(await measure(desktop, [FLOOR, "--glide"]));
    runs.retro.push(await measure(desktop, [...ENDLESS, ...RETRO]));
    runs.floor.push(await measure(desktop, [FLOOR]));
    runs["tuned gliding floor"].push(await measure(desktop, [FLOOR, "--glide", "--tuned"]));
    runs["tuned floor"].push(await measure(desktop, [FLOOR, "--tuned"]));
    if (await Deno.stat(NIBBLES).catch(() => null)) {
      runs.nibbles.push(await measureNibbles(desktop));
    }
  }
  const table: Record<string, Figures> = {};
  for (const [name, figures] of Object.entries(runs)) {
    for (const figure of Object.keys(figures[0] ?? {})) {
      const sorted = figures.map((run) => run[figure]).sort((a, b) => a - b);
      (table[figure] ??= {})[name] = round(sorted[RUNS >> 1]);
    }
  }
  for (const row of Object.values(table)) {
    if (!row.floor) continue;
    row["game/gliding floor"] = round(row.game / row["gliding floor"], 2);
    row["retro/floor"] = round(row.retro / row.floor, 2);
  }
  return table;
}

async function measure(desktop: Desktop, command: string[]): Promise<Figures> {
  await using subject = await Subject.start(desktop, command);
  await sleep(SETTLE_MS);
  const figures: Figures = {
    "first picture, ms": subject.firstPictureMs,
    "CPU waiting, %": await subject.cpuPercent(IDLE_SECONDS),
  };
  [figures["key to picture, ms"]] = await subject.changesAfter(
    "Right",
    await subject.locate(SNAKE_ROW),
    1,
    2000,
  );
  await sleep(1000);
  figures["CPU in play, %"] = await subject.cpuPercent(10);
  figures["picture gap, ms"] = await medianGap(subject);
  figures["memory, MB"] = subject.memoryMb();
  if (command[0] === FLOOR) return figures;
  for (const [state, key] of [["paused", "space"], ["in the menu", "Escape"]]) {
    subject.screen.press(key);
    await sleep(SETTLE_MS);
    figures[`CPU ${state}, %`] = await subject.cpuPercent(IDLE_SECONDS);
  }
  return figures;
}

/** The autopilot steers, since a snake this long does not fit into a row. */
async function measureLongSnake(desktop: Desktop): Promise<Figures> {
  await using subject = await Subject.start(desktop, [
    ...ENDLESS,
    "--autopilot",
    "--length",
    `${LONG}`,
  ]);
  await sleep(GROWING_MS);
  return {
    [`CPU at length ${LONG}, %`]: await subject.cpuPercent(10),
    [`picture gap at length ${LONG}, ms`]: await medianGap(subject),
  };
}

/** Between the changes of one row. The long waits for a snake to come by do not reach the median. */
async function medianGap(subject: Subject): Promise<number> {
  const times = await subject.changesAfter("Shift_L", await subject.locate(SNAKE_ROW), 150, 30_000);
  const gaps = times.slice(1).map((time, at) => time - times[at]).sort((a, b) => a - b);
  return gaps[gaps.length >> 1];
}

/** On its welcome screen. */
async function measureNibbles(desktop: Desktop): Promise<Figures> {
  await using subject = await Subject.start(
    desktop,
    [NIBBLES],
    (pixels) => new Set(pixels).size > 8,
  );
  await sleep(SETTLE_MS);
  return {
    "first picture, ms": subject.firstPictureMs,
    "CPU waiting, %": await subject.cpuPercent(IDLE_SECONDS),
    "memory, MB": subject.memoryMb(),
  };
}

/** How long 1,000 ticks take on the screen, on the classic board and on the largest. */
export async function benchTicks(): Promise<Figures[]> {
  await using desktop = await Desktop.start();
  // The largest board's cells are 4 px, and it lies in the middle of the stage.
  const cases = [
    { side: 22, speed: 120, row: SNAKE_ROW },
    { side: 128, speed: 25, row: { ...SNAKE_ROW, y: 34 + 64 * 4 + 2 } },
  ];
  const rows: Figures[] = [];
  for (const { side, speed, row } of cases) {
    await using subject = await Subject.start(desktop, [
      ...ENDLESS,
      ...RETRO,
      "--size",
      `${side}x${side}`,
      "--speed",
      `${speed}`,
    ]);
    await sleep(SETTLE_MS);
    // The first pictures also take the hint away, and are left out.
    const times =
      (await subject.changesAfter("Right", await subject.locate(row), 1011, 2000 * speed)).slice(
        10,
      );
    const took = times.at(-1)! - times[0];
    const gaps = times.slice(1).map((time, at) => time - times[at]);
    rows.push({
      side,
      speed,
      pictures: gaps.length,
      "off nominal, %": round(100 * (took / (gaps.length * speed) - 1), 3),
      "longest gap, ms": round(Math.max(...gaps)),
      "CPU, %": round(await subject.cpuPercent(5)),
    });
  }
  return rows;
}

/** Memory over ten minutes in which the autopilot plays the classic game. */
export async function benchMemory(): Promise<Figures[]> {
  await using desktop = await Desktop.start();
  await using subject = await Subject.start(desktop, [EXECUTABLE, "--autopilot", "--seed", "1"]);
  await sleep(10_000);
  const rows: Figures[] = [];
  for (let minute = 0; minute <= 10; minute++) {
    if (minute > 0) await sleep(60_000);
    rows.push({ minute, "memory, MB": round(subject.memoryMb()) });
  }
  return rows;
}

function round(figure: number, digits = 1): number {
  return Number(figure.toFixed(digits));
}
