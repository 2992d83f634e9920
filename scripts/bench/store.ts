/** How long the slowest things in a data folder keep a player waiting. */
import { cpSync } from "node:fs";
import { join } from "node:path";
import { STEPS_A_SECOND } from "../../engine/arena/snake.ts";
import { CAMPAIGN } from "../../engine/levels/campaign/mod.ts";
import { writeLevel } from "../../engine/levels/formats/level_file.ts";
import { openBoard } from "../../engine/levels/open_board.ts";
import { Game } from "../../engine/match/game.ts";
import { finish } from "../../engine/match/task.ts";
import { loadRuns } from "../../engine/match/worlds/mod.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import type { Choices } from "../../engine/options/options.ts";
import type { Command, Update } from "../../engine/session/protocol.ts";
import { Session } from "../../engine/session/session.ts";
import { Folder } from "../../engine/store/folder.ts";
import { type Entry, Journal } from "../../engine/store/record/journal.ts";
import { PlayerRecord } from "../../engine/store/record/record.ts";
import { SaveWriter } from "../../engine/store/saves/save_writer.ts";
import { Store } from "../../engine/store/store.ts";
import { systemDisk } from "../../ui/desktop/disk/files.ts";
import { systemServices } from "../../ui/desktop/services.ts";
import { scratchFolder, sleep } from "../rig/program.ts";

await loadRuns();

type Figures = Record<string, number>;

/** Filling a folder needs no flushing to the disk. */
const QUICK_DISK = {
  ...systemDisk,
  write(path: string, data: string | Uint8Array): void {
    Deno.mkdirSync(join(path, ".."), { recursive: true });
    Deno.writeFileSync(path, typeof data === "string" ? new TextEncoder().encode(data) : data);
  },
};

function storeAt(home: string): Store {
  return new Store(new Folder(home, QUICK_DISK, console.error));
}

function newGame(choices: Choices): Game {
  return new Game(resolveOptions(choices, { seed: 1, today: "" }));
}

/** Milliseconds from a command in a new session to the update that it is waited for. */
async function timeTo(
  home: string,
  command: Command,
  isIt: (update: Update) => boolean,
): Promise<number> {
  const session = await Session.open({ language: "en", choices: {} }, () => {}, {
    ...systemServices(),
    home,
  });
  const { promise, resolve } = Promise.withResolvers<number>();
  // The updates are written out, as they would be for the page.
  const line = session.connect((update) =>
    JSON.stringify(update) && isIt(update) && resolve(performance.now())
  );
  const began = performance.now();
  line.send(command);
  const ended = await promise;
  await session.close();
  return Math.round(ended - began);
}

/** An hour of arena with 200 rivals, saved as in play. Playing it takes some minutes. */
export async function benchContinue(): Promise<Figures> {
  await using home = await scratchFolder();
  // With no person in it, it cannot end.
  const game = newGame({ mode: "arena", players: 0, rivals: 200 });
  const writer = new SaveWriter(
    storeAt(home.path).folder,
    game,
    { choices: {}, day: "2030-01-01" },
    1,
  );
  const signature = { name: "", date: new Date().toISOString() };
  const saves: number[] = [];
  while (game.log.ticks < 3627 * STEPS_A_SECOND) {
    for (let step = 0; step < 3 * STEPS_A_SECOND; step++) game.advance();
    const began = performance.now();
    writer.writeSoon(signature);
    saves.push(performance.now() - began);
    await sleep(20);
  }
  await sleep(500);
  saves.sort((a, b) => a - b);
  const isThere = (update: Update): boolean =>
    update.type === "frame" && update.frame.view.tick === game.log.ticks;
  // A kill now would leave a snapshot that is nearly as old as one gets.
  await using killed = await scratchFolder();
  cpSync(home.path, killed.path, { recursive: true });
  writer.write(signature);
  const command = { type: "continue", id: writer.id } as const;
  return {
    "continue, ms": await timeTo(home.path, command, isThere),
    "continue after a kill, ms": await timeTo(killed.path, command, isThere),
    "moves, MB": Math.round(game.log.place.at / 1e5) / 10,
    "a save holds the game up, median ms": Math.round(saves[saves.length >> 1] * 10) / 10,
    "the same, 99th percentile": Math.round(saves[Math.floor(saves.length * 0.99)] * 10) / 10,
  };
}

/** Fills a data folder with 2,000 score tables, so many large levels, and 10,000 games. */
export function fillFolder(home: string, levels: number): Store {
  const store = storeAt(home);
  for (let table = 0; table < 2000; table++) {
    const game = newGame(
      table % 4
        ? { speed: 10 + table % 1000, food: 1 + (table >> 9) }
        : { level: CAMPAIGN[table % 32], speed: 10 + table % 1990 },
    );
    const { options } = game;
    store.scores.add(
      { name: "Name", score: 5, date: new Date().toISOString(), options },
      game.recording(),
    );
  }
  const board = openBoard({ width: 128, height: 128 }, true, [{ x: 5, y: 5, heading: 1 }]);
  for (let level = 0; level < levels; level++) {
    QUICK_DISK.write(
      join(home, `levels/${level}.level`),
      writeLevel({ name: `${level}`, board }),
    );
  }
  const journal = new Journal(store.folder);
  for (let game = 0; game < 10_000; game++) {
    journal.add({ games: [madeUpEntry(game)], imported: true });
    if (game % 10 === 0) finish(journal.read());
  }
  return store;
}

/** The menu and the record of a full folder. */
export async function benchMenu(): Promise<Figures> {
  await using home = await scratchFolder();
  const store = fillFolder(home.path, 500);
  const began = performance.now();
  const { games } = finish(new PlayerRecord(storeAt(home.path)).open("2030-01-01"));
  const record = Math.round(performance.now() - began);
  return {
    [`record of ${games} games, ms`]: record,
    "menu, ms": await timeTo(home.path, { type: "browse" }, ({ type }) => type === "library"),
    [`all of ${store.scores.all().length} tables, ms`]: await timeTo(
      home.path,
      { type: "browse", scores: true },
      (update) => update.type === "library" && update.library.tables.length > 0,
    ),
  };
}

function madeUpEntry(game: number): Entry {
  const score = game % 90;
  const deaths: Entry["deaths"] = [["wall", game % 100, score]];
  const played = { score, meals: score, seconds: 2 * score, longest: score + 2, deaths };
  return { id: crypto.randomUUID(), at: game * 1e7, mode: "classic", feats: ["snack"], ...played };
}
