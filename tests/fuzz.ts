/** Damages good samples of all that the game reads. Each must give a result or a clear message. */
import assert from "node:assert/strict";
import { dirname } from "node:path/posix";
import { readTranscript } from "../engine/battle/transcript.ts";
import { writeLevel } from "../engine/levels/formats/level_file.ts";
import { readLevel } from "../engine/levels/formats/read_level.ts";
import { Game, playOut } from "../engine/match/game.ts";
import { gridOf } from "../engine/match/hindsight.ts";
import { Replay } from "../engine/match/replay.ts";
import { finish } from "../engine/match/task.ts";
import { challengeCode, readChallenge } from "../engine/options/challenge.ts";
import { levelLink, linkedLevel } from "../engine/options/invitation.ts";
import { resolveOptions } from "../engine/options/modes.ts";
import type { Choices } from "../engine/options/options.ts";
import { below, createRandom, type Random } from "../engine/random.ts";
import { Refusal } from "../engine/refusal.ts";
import { parseCommand } from "../engine/session/protocol.ts";
import { BACKUP_FORMAT } from "../engine/store/backup/backup_file.ts";
import { decodeFile, encodeFile, fingerprint } from "../engine/store/format.ts";
import { REPLAY_FORMAT } from "../engine/store/replay_file.ts";
import { turnAt } from "../ui/desktop/battle/frame.ts";
import { pastBattle } from "../ui/desktop/battle/game_file.ts";
import { gameOf } from "../ui/desktop/cli/choices.ts";
import { playPosition } from "../ui/desktop/cli/commands/positions.ts";
import { whyLine } from "../ui/desktop/cli/commands/replay_why.ts";
import { parseCall } from "../ui/desktop/cli/parse.ts";
import { bindingsOf } from "../ui/model/input/keys.ts";
import { deathLines, plotLines } from "../ui/model/menu/record.ts";
import { describeTable, localDate } from "../ui/model/table_name.ts";
import { describe, LANGUAGES, textFor } from "../ui/text/mod.ts";
import { follow } from "../ui/web/session.ts";
import secondReplays from "./fixtures/v2/replays.json" with { type: "json" };
import firstBackup from "./fixtures/v3/first.backup" with { type: "text" };
import { SAMPLES as LEVELS } from "./levels/samples.ts";
import { TestDisk } from "./services.ts";
import { Table } from "./session/table.ts";
import { HOME, REPLAYS, SECOND_HOME, THIRD_HOME } from "./store/samples.ts";
import "./all_languages.ts";

const PIECES = [
  "",
  "0",
  "1",
  "7",
  "-1",
  "99",
  "1e99",
  "0.5",
  "null",
  "true",
  "[]",
  "{}",
  '""',
  '"x"',
  '"__proto__"',
  '"constructor"',
  "\x1b[2J",
  "\n",
  ",",
  " ",
  "#",
  "\ud800",
];
const english = textFor("en"), bytes = (text: string) => new TextEncoder().encode(text);
const pick = <T>(random: Random, list: readonly T[]) => list[below(random, list.length)];

/** Changes one to three tokens, so that much of what comes out gets past the first check. */
function damage(random: Random, text: string): string {
  const tokens = text.match(/"[\w-]*"|[\w-]+|[^]/g)!;
  const words = [...tokens.keys()].filter((at) => /\w/.test(tokens[at]));
  for (let count = 1 + below(random, 3); count > 0; count--) {
    const at = below(random, 4) === 0 ? below(random, tokens.length) : pick(random, words);
    tokens[at] = below(random, 4) === 0 ? tokens[pick(random, words)] : pick(random, PIECES);
  }
  return tokens.join("");
}

/** Makes the checksum right again, as someone who knows the format could. */
function reseal(text: string): string {
  try {
    const { format, version, check: _, ...fields } = JSON.parse(text);
    return JSON.stringify({ format, version, ...fields, check: fingerprint(fields) });
  } catch {
    return text;
  }
}

function assertClear(problem: { code: string }): void {
  for (const language of LANGUAGES) {
    assert.doesNotMatch(describe(textFor(language), problem), /undefined|\[object|NaN|\p{Cc}/u);
  }
}

/** A session answers bad input with a notice, which counts as a refusal. */
function raiseNotices({ heard: notices }: Table): void {
  notices.forEach(assertClear);
  if (notices.length > 0) throw new Refusal(notices[0]);
}

const STORED = { ...HOME, ...SECOND_HOME, ...THIRD_HOME };
const BACKED_UP = {
  ...decodeFile(BACKUP_FORMAT, bytes(firstBackup)),
  ...Object.fromEntries(
    Object.entries(THIRD_HOME).map(([path, text]) => [path.slice("home/".length), text]),
  ),
};

function apiSnake(id: string, y: number) {
  const body = [3, 2, 1].map((x) => ({ x, y }));
  return { id, name: id, health: 90, body, head: body[0], length: 3, latency: "5", shout: "" };
}

/** What a bot is sent for a move. */
const REQUEST = {
  game: {
    id: "g",
    ruleset: {
      name: "royale",
      settings: {
        foodSpawnChance: 15,
        minimumFood: 1,
        hazardDamagePerTurn: 14,
        royale: { shrinkEveryNTurns: 5 },
      },
    },
    map: "standard",
    timeout: 500,
  },
  turn: 12,
  board: {
    width: 7,
    height: 7,
    food: [{ x: 5, y: 5 }],
    hazards: [{ x: 0, y: 0 }],
    snakes: [apiSnake("a", 1), apiSnake("b", 4)],
  },
  you: apiSnake("a", 1),
};

const optionsOf = (choices: Choices) => resolveOptions(choices, { seed: 1, today: "2030-01-01" });

/** For each kind of input: its good samples, and how the game takes one in. */
export const TARGETS: Record<
  string,
  [samples: string[], take: (input: string, sample: number) => void]
> = {
  flags: [[
    "simulate --mode rivals --rivals 3 --players 1 --size 12x9 --length 4 --food 2 --seed 7 --lives 2",
    "--mode campaign --stage 7 --speed fast --keys pause=P,up1=8 --theme dark --lang zh-Hant --autopilot",
    "replay file --check --volume 10",
    "replay file --why --music off",
    "simulate --mode run --tier 2 --seed 7 --speed 90 --autopilot",
    "restore file --lang en",
    "simulate --twists portal,dark,timed --rivals 2 --theme lcd",
    "host --mode swarm --bind 127.0.0.1 --port 4000 --serve",
    "battle -W 11 -H 7 -n a -u http://127.0.0.1:1 --rival hard -g royale --games 5 -r 77",
  ], (line) => {
    const call = parseCall(line.split(" "), english);
    playOut(gameOf(call, call.choices, 1), { ticks: 3 });
  }],
  positions: [[
    '{"map":["4444","0003","0000"],"snakes":[{"body":[[2,1],[1,1]],"growing":1,"moves":"RDL"},{"body":[[0,2]],"moves":"R"}]}',
  ], (line) => playPosition(line, 1)],
  messages: [[
    '{"type":"steer","player":0,"heading":1}',
    '{"type":"play","choices":{"mode":"rivals","width":9,"rivals":2,"length":3,"level":"x"}}',
    '{"type":"play","choices":{"mode":"campaign","stage":3,"players":2}}',
    '{"type":"set","settings":{"name":"x","language":"en","keys":{"pause":"KeyP"},"modes":{"wrap":{"food":2}}}}',
    '{"type":"watch","id":"classic-bbbcc363/d67192bc"}',
    '{"type":"play","choices":{"twists":["portal","dark"]},"remember":true,"toBeat":{"score":5,"seconds":9.5},"rules":2}',
    '{"type":"continue","id":"d67192bc"}',
    '{"type":"sign","name":"x"}',
    '{"type":"play","choices":{"mode":"run","tier":2,"date":"2030-01-01"}}',
    '{"type":"pick","card":1}',
    '{"type":"restore","text":"x","at":0,"isLast":true}',
    '{"type":"set","settings":{"volumes":{"music":50},"window":{"width":900,"fullscreen":true}}}',
    '{"type":"set","settings":{"snakes":[{"colour":"blue"}],"bots":[{"name":"x","url":"y"}],"mode":"swarm"}}',
    '{"type":"levelFiles","request":{"type":"list","source":"own","page":0}}',
    '{"type":"levelFiles","request":{"type":"save","text":"x","file":null}}',
    JSON.stringify({ type: "race", text: secondReplays.portal.file }),
  ], (message) => {
    const command = parseCommand(message);
    if (!command) throw new Refusal({ code: "notJson" });
    const table = new Table();
    table.line.send(command);
    raiseNotices(table.steer("U").wait(300));
  }],
  "stored files": [Object.values(STORED), (text, sample) => {
    const disk = new TestDisk();
    const path = Object.keys(STORED)[sample];
    const others = Object.entries({ ...SECOND_HOME, ...THIRD_HOME }).filter(([other]) =>
      dirname(other) === dirname(path)
    );
    for (const [other, whole] of others) disk.write(other, whole);
    // A snapshot is trusted on its checksum.
    disk.write(path, /snake-(replay|save|moves|match)/.test(text) ? reseal(text) : text);
    const table = new Table({ mode: "wrap" }, { disk }).send("browse", { scores: true });
    table.send("confirm").wait(1000);
    if (table.library.hasLastGame) table.send("watch");
    table.wait(1000).send("play", { choices: { mode: "campaign" } });
    bindingsOf(table.status.settings.keys);
    const { tables, record, unfinished } = table.library;
    for (const { options, scores } of tables) {
      [describeTable(options, english), localDate(scores[0].date)];
    }
    [plotLines(record!, english), deathLines(record!, english)];
    for (const { id } of unfinished) table.send("giveUp", { id });
    raiseNotices(table);
  }],
  "challenge codes": [
    ([{ twists: ["portal", "dark"] }, { mode: "arena" }] as Choices[])
      .map((choices) => challengeCode({ options: optionsOf(choices), score: 12 })),
    (code) => playOut(new Game(optionsOf(readChallenge(code).choices)), { ticks: 3 }),
  ],
  links: [[
    `https://example.org/snake/#challenge=${
      challengeCode({ options: optionsOf({ mode: "run" }), score: 9 })
    }`,
    levelLink(
      "https://example.org/",
      writeLevel(readLevel(bytes(Object.values(LEVELS)[0]), Object.keys(LEVELS)[0])),
    ),
    "Try https://example.org/#daily=2030-01-01 today",
    "#daily",
  ], (link) => {
    linkedLevel(link);
    const table = new Table();
    follow(table.session, link);
    raiseNotices(table.send("confirm").wait(300));
  }],
  // The damage is to one file inside, and then the checksums are made right, to get past them.
  backups: [Object.values(BACKED_UP), (text, sample) => {
    const name = Object.keys(BACKED_UP)[sample];
    const beside = Object.entries(BACKED_UP).filter(([other]) => dirname(other) === dirname(name));
    const files = {
      ...Object.fromEntries(beside),
      [name]: text.includes('"check"') ? reseal(text) : text,
    };
    const table = new Table();
    table.send("restore", { text: encodeFile(BACKUP_FORMAT, files), at: 0, isLast: true });
    const [news] = table.wait(100).heard.splice(0);
    assertClear(news);
    if (news.code !== "backupMerged") throw new Refusal(news);
    for (const { id } of table.send("browse", { scores: true }).wait(100).library.unfinished) {
      table.send("continue", { id }).wait(100);
    }
    raiseNotices(table);
  }],
  "saved requests": [[JSON.stringify(REQUEST), JSON.stringify(REQUEST, null, 1)], (text) => {
    const { recording, transcript } = pastBattle(readTranscript(text.split("\n")));
    JSON.stringify(turnAt(transcript, gridOf(new Replay(recording))));
    finish(whyLine(recording, transcript));
  }],
  replays: [
    [...Object.values(REPLAYS), ...Object.values(secondReplays).map(({ file }) => file)],
    (text) => {
      const recording = decodeFile(REPLAY_FORMAT, bytes(reseal(text)));
      JSON.stringify(
        Game.from({ ...recording, ticks: Math.min(recording.ticks, 100) }).world.viewer().view(
          true,
        ),
      );
    },
  ],
  levels: [Object.values(LEVELS), (text, sample) => {
    const level = writeLevel(readLevel(bytes(text), Object.keys(LEVELS)[sample]));
    playOut(new Game(resolveOptions({ level, rivals: 1 }, { seed: 1, today: "" })), { ticks: 5 });
  }],
};

/** Gives how many of the inputs were refused. Throws, with the input, at any other error. */
export function fuzz(target: string, seed: number, inputs: number): number {
  const random = createRandom(seed), [samples, take] = TARGETS[target];
  let refused = 0;
  for (let count = 0; count < inputs; count++) {
    const sample = below(random, samples.length), input = damage(random, samples[sample]);
    try {
      take(input, sample);
    } catch (cause) {
      if (!(cause instanceof Refusal)) {
        throw new Error(`${target}: ${JSON.stringify(input)}`, { cause });
      }
      assertClear(cause.problem);
      refused++;
    }
  }
  return refused;
}
