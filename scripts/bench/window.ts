/** The compiled game in its real window, beside the floor. */
import { Desktop } from "../rig/desktop.ts";
import { sleep } from "../rig/program.ts";
import { SoundServer } from "../rig/sound_server.ts";
import { EXECUTABLE, FLOOR } from "./executables.ts";
import { median } from "./median.ts";
import { Subject } from "./subject.ts";
import type { Area } from "./x11.ts";

/** No flag chooses the game, since with one the main thread loads the rules too, to check it. */
const COMMANDS = {
  floor: [FLOOR],
  "music off": [EXECUTABLE, "--music", "off"],
  "music on": [EXECUTABLE, "--music", "on"],
  muted: [EXECUTABLE, "--mute"],
};
const STARTS = 7;
const PLAYS = 3;
const SETTLE_MS = 1500;
const PLAY_SECONDS = 8;

/** With no walls, and no food in its row, the snake runs right for ever. */
const ENDLESS = [EXECUTABLE, "--seed", "1", "--walls", "off", "--theme", "retro"];
/** A line of pixels through the row that the snake runs along. */
const SNAKE_ROW = { x: 15, y: 15 + 11 * 25 + 12, width: 550, height: 1 };
const BOARD = { x: 15, y: 15, width: 550, height: 550 };

type Figures = Record<string, number>;

/** Medians of runs that take turns, so that all meet the same noise. */
export async function benchWindow(): Promise<Record<string, Figures>> {
  await using parts = new AsyncDisposableStack();
  const desktop = parts.use(await Desktop.start());
  Object.assign(desktop.env, parts.use(await SoundServer.start()).env);
  const runs: Record<string, Record<string, number[]>> = {};
  const note = (name: string, figures: Figures): void => {
    for (const [figure, value] of Object.entries(figures)) {
      ((runs[figure] ??= {})[name] ??= []).push(value);
    }
  };
  // The first start of each fills the caches, and is left out.
  for (let start = 0; start <= STARTS; start++) {
    for (const name of ["floor", "music off"] as const) {
      await using subject = await Subject.start(desktop, COMMANDS[name]);
      if (start > 0) note(name, { "first picture, ms": subject.firstPictureMs });
    }
  }
  for (let play = 0; play < PLAYS; play++) {
    for (const [name, command] of Object.entries(COMMANDS)) {
      note(name, await measurePlay(desktop, command));
    }
  }
  const table: Record<string, Figures> = {};
  for (const [figure, values] of Object.entries(runs)) {
    const row: Figures = table[figure] = {};
    for (const [name, list] of Object.entries(values)) {
      row[name] = round(median(list));
    }
    row["music off / floor"] = round(row["music off"] / row.floor, 2);
    if ("music on" in row) row["music adds"] = round(row["music on"] - row["music off"]);
  }
  return table;
}

/** The autopilot's key starts a game with turns, meals and their sounds. Any key starts the floor. */
async function measurePlay(desktop: Desktop, command: string[]): Promise<Figures> {
  await using subject = await Subject.start(desktop, command);
  await sleep(SETTLE_MS);
  subject.screen.press("o");
  await sleep(SETTLE_MS);
  const cpu = await subject.cpuPercent(PLAY_SECONDS);
  if (await standsStill(subject, await subject.locate(BOARD))) {
    throw new Error(`${command.join(" ")} stood still`);
  }
  return { "memory, MB": subject.memoryMb(), "CPU in play, %": cpu };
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
      "--size",
      `${side}x${side}`,
      "--speed",
      `${speed}`,
    ]);
    await sleep(SETTLE_MS);
    // The first pictures also take the hint away, and are left out.
    const times =
      (await subject.screen.changesAfter("Right", await subject.locate(row), 1011, 2000 * speed))
        .slice(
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

/** Memory over an hour in which the autopilot plays one classic game after another. */
export async function benchMemory(): Promise<Figures[]> {
  await using parts = new AsyncDisposableStack();
  const desktop = parts.use(await Desktop.start());
  Object.assign(desktop.env, parts.use(await SoundServer.start()).env);
  await using subject = await Subject.start(desktop, [EXECUTABLE, "--autopilot"]);
  const board = await subject.locate(BOARD);
  await sleep(10_000);
  const rows: Figures[] = [];
  let games = 1;
  for (let minute = 0; minute <= 60; minute++) {
    if (minute > 0) await sleep(60_000);
    if (await standsStill(subject, board)) {
      subject.screen.press("r");
      games++;
    }
    if (minute % 5 === 0) rows.push({ minute, games, ...subject.ownMemoryMb() });
  }
  return rows;
}

async function standsStill({ screen }: Subject, area: Area): Promise<boolean> {
  return (await screen.changesAfter("Shift_L", area, 1, 3000)).length === 0;
}

function round(figure: number, digits = 1): number {
  return Number(figure.toFixed(digits));
}
