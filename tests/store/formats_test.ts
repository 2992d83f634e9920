import assert from "node:assert/strict";
import { Game } from "../../engine/match/game.ts";
import { Refusal } from "../../engine/refusal.ts";
import { decodeFile, fingerprint } from "../../engine/store/format.ts";
import { REPLAY_FORMAT } from "../../engine/store/replay_file.ts";
import { SETTINGS_FORMAT } from "../../engine/store/settings_file.ts";
import endings from "../fixtures/v1/endings.json" with { type: "json" };
import secondReplays from "../fixtures/v2/replays.json" with { type: "json" };
import { TestDisk } from "../services.ts";
import { Table } from "../session/table.ts";
import { HOME, REPLAYS, SECOND_HOME } from "./samples.ts";

const bytes = (text: string) => new TextEncoder().encode(text);
const readReplay = (text: string) => decodeFile(REPLAY_FORMAT, bytes(text));

function refusalOf(text: string): string {
  try {
    readReplay(text);
    return "none";
  } catch (error) {
    assert.ok(error instanceof Refusal);
    return error.problem.code;
  }
}

/** The ways in which an editor may write a file out again. */
function resavings(text: string): Uint8Array[] {
  const reordered = JSON.stringify(
    JSON.parse(text),
    (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
    "\t",
  );
  const utf16 = new Uint8Array(
    Uint16Array.from(`\ufeff${text}`.split(""), (unit) => unit.charCodeAt(0)).buffer,
  );
  return [
    ...[`\ufeff${text}`, text.replaceAll("\n", "\r\n"), `\n\n${text}\n\n`, reordered].map(bytes),
    utf16,
  ];
}

function endingOf(replay: string) {
  const { world } = Game.from(readReplay(replay));
  const { outcome, ticks, snakes } = Object(world.report());
  const bodies = fingerprint(snakes.map(({ body }: { body: unknown }) => body));
  return { outcome, ticks, scores: world.scores(), bodies };
}

for (const [mode, ending] of Object.entries(endings)) {
  Deno.test(`a replay of ${mode} by the first rules ends as it always did`, () => {
    assert.deepEqual(endingOf(REPLAYS[mode as keyof typeof REPLAYS]), ending);
  });
}

Deno.test("a replay of each twist, and of the swarm, by the second rules ends as it always did", () => {
  for (const [name, { file, ending }] of Object.entries(secondReplays)) {
    assert.deepEqual(endingOf(file), ending, name);
  }
});

Deno.test("a data folder of the second release opens whole", () => {
  const disk = new TestDisk();
  for (const [path, text] of Object.entries(SECOND_HOME)) disk.write(path, text);
  const table = new Table({}, { disk }).send("browse", { scores: true });
  const { name, theme, mode, snakes, bots, modes } = table.status.settings;
  assert.deepEqual(
    [name, theme, mode, snakes[0].colour, bots[0].name, modes.wrap?.twists],
    ["Ada", "lcd", "wrap", "blue", "Mine", ["portal", "mines"]],
  );
  const { tables, progress, record, unfinished: [saved] } = table.library;
  assert.deepEqual(tables.map(({ scores: [{ splits }] }) => splits?.length), [5, undefined]);
  assert.deepEqual([progress[1].flawless, record!.games, record!.earned.includes("snack")], [
    true,
    2,
    true,
  ]);
  table.send("confirm");
  assert.deepEqual([table.frame.view.tick, table.snake.score, table.heard], [90, saved.score, []]);
});

Deno.test("a version 1 data folder opens whole", () => {
  const disk = new TestDisk();
  for (const [path, text] of Object.entries(HOME)) disk.write(path, text);
  assert.equal(new Table({ food: 99 }, { disk }).status.best, 6);
  const table = new Table({}, { disk }).send("browse", { scores: true }),
    { settings, notices } = table.status;
  assert.deepEqual(notices, []);
  assert.deepEqual(
    [settings.name, settings.theme, settings.volume, settings.keys, settings.modes],
    ["小蛇", "dark", 30, { pause: "KeyP" }, { wrap: { food: 3 } }],
  );
  assert.deepEqual(table.library.progress, {
    1: { score: 7, ticks: 120, flawless: false, par: false },
  });
  assert.deepEqual(table.library.tables[0].scores.map(({ name, score }) => [name, score]), [[
    "小蛇",
    6,
  ]]);
  assert.deepEqual(table.send("confirm").head, [10, 6]);
});

Deno.test("settings and replays that were saved again by an editor read the same", () => {
  const settings = HOME["home/settings.json"], clean = decodeFile(SETTINGS_FORMAT, bytes(settings));
  const shouted = bytes(settings.replace("dark", "Dark").replace("volume", "Volume"));
  for (const variant of [...resavings(settings), shouted]) {
    assert.deepEqual(decodeFile(SETTINGS_FORMAT, variant), clean);
  }
  for (const variant of resavings(REPLAYS.daily)) {
    assert.deepEqual(decodeFile(REPLAY_FORMAT, variant), readReplay(REPLAYS.daily));
  }
});

Deno.test("a cut, altered or newer replay is refused for what it is", () => {
  const { classic } = REPLAYS;
  const damaged = [
    "",
    classic.slice(0, -40),
    classic.replace('"seed": 5', '"seed": 6'),
    classic.replace(/("moves": ".{9})./, "$1z"),
    classic.replace('"version": 1', '"version": 2'),
    classic.replace('"rules": 1', '"rules": 99'),
    HOME["home/settings.json"],
  ];
  assert.deepEqual(damaged.map(refusalOf), [
    "fileEmpty",
    "fileCut",
    "fileAltered",
    "fileAltered",
    "fileNewer",
    "fileNewer",
    "fileOtherKind",
  ]);
});
