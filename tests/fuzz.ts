/** Damages good samples of all that the game reads. Each must give a result or a clear message. */
import assert from "node:assert/strict";
import { dirname } from "node:path/posix";
import { readTranscript } from "../engine/battle/transcript.ts";
import { writeLevel } from "../engine/levels/formats/level_file.ts";
import { readLevel } from "../engine/levels/formats/read_level.ts";
import { Game, playOut, type Recording } from "../engine/match/game.ts";
import { gridOf } from "../engine/match/hindsight.ts";
import { Replay } from "../engine/match/replay.ts";
import { finish } from "../engine/match/task.ts";
import { readChallenge } from "../engine/options/challenge.ts";
import { CodeReader, CodeWriter } from "../engine/options/code_bits.ts";
import { levelLink, linkedLevel } from "../engine/options/invitation.ts";
import { resolveOptions } from "../engine/options/modes.ts";
import { below, createRandom, type Random } from "../engine/random.ts";
import { Refusal } from "../engine/refusal.ts";
import { readLink } from "../engine/room/link.ts";
import { parseCommand } from "../engine/session/protocol.ts";
import { BACKUP_FORMAT } from "../engine/store/backup/backup_file.ts";
import { Folder } from "../engine/store/folder.ts";
import { decodeFile, encodeFile, fingerprint } from "../engine/store/format.ts";
import { REPLAY_FORMAT } from "../engine/store/replay_file.ts";
import { turnAt } from "../ui/desktop/battle/frame.ts";
import { pastBattle } from "../ui/desktop/battle/game_file.ts";
import { challengeOf, gameOf } from "../ui/desktop/cli/choices.ts";
import { playPosition } from "../ui/desktop/cli/commands/positions.ts";
import { whyLine } from "../ui/desktop/cli/commands/replay_why.ts";
import { parseCall } from "../ui/desktop/cli/parse.ts";
import { deviceKeyFor } from "../ui/desktop/net/room_connections.ts";
import { bindingsOf } from "../ui/model/input/keys.ts";
import { deathLines, plotLines } from "../ui/model/menu/record.ts";
import { describeTable, localDate } from "../ui/model/table_name.ts";
import { describe, LANGUAGES, textFor } from "../ui/text/mod.ts";
import { follow } from "../ui/web/session.ts";
import secondReplays from "./fixtures/v2/replays.json" with { type: "json" };
import firstBackup from "./fixtures/v3/first.backup" with { type: "text" };
import runReplay from "./fixtures/v3/run.replay" with { type: "text" };
import {
  CALLS,
  CODES,
  CRASHES,
  HOMES,
  LEVEL,
  MESSAGES,
  optionsOf,
  REQUEST,
} from "./fuzz_samples.ts";
import { SAMPLES as LEVELS } from "./levels/samples.ts";
import { TestDisk } from "./services.ts";
import { Table } from "./session/table.ts";
import { REPLAYS, THIRD_HOME } from "./store/samples.ts";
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

const STORED = HOMES.flatMap((home) =>
  Object.entries(home).map(([path, text]) => ({ home, path, text }))
);
const BACKED_UP = {
  ...decodeFile(BACKUP_FORMAT, bytes(firstBackup)),
  ...Object.fromEntries(
    Object.entries(THIRD_HOME).map(([path, text]) => [path.slice("home/".length), text]),
  ),
};

/** A code's characters but for its check, as numbers with spaces between. */
function digitsOf(code: string): string {
  const reader = new CodeReader(code);
  return Array.from(code.slice(0, -3), () => reader.fixed(5)).join(" ");
}

/** The code of such digits, with the right check. */
function codeOf(digits: string): string {
  const writer = new CodeWriter();
  for (const digit of digits.split(/ +/)) writer.fixed(Number(digit) & 31, 5);
  return writer.code();
}

/** As the web game does with the address that it is opened at. */
function followLink(link: string): void {
  linkedLevel(link);
  const table = new Table();
  follow(table.session, link);
  raiseNotices(table.send("confirm").steer("U").wait(300));
}

/** A claim of more ticks is no fault, but would only take time. */
function recordingIn(text: string): Recording {
  const recording = decodeFile(REPLAY_FORMAT, bytes(reseal(text)));
  return { ...recording, ticks: Math.min(recording.ticks, 100) };
}

/** For each kind of input: its good samples, and how the game takes one in. */
export const TARGETS: Record<
  string,
  [samples: string[], take: (input: string, sample: number) => void]
> = {
  flags: [CALLS, (line) => {
    const call = parseCall(line.split(" "), english);
    if (call.command === "join") readLink(call.argument);
    playOut(gameOf(call, (challengeOf(call) ?? call).choices, 1), { ticks: 3 });
  }],
  positions: [[
    '{"map":["4444","0003","0000"],"snakes":[{"body":[[2,1],[1,1]],"growing":1,"moves":"RDL"},{"body":[[0,2]],"moves":"R"}]}',
  ], (line) => playPosition(line, 1)],
  messages: [MESSAGES.map((command) => JSON.stringify(command)), (message) => {
    const command = parseCommand(message);
    if (!command) throw new Refusal({ code: "notJson" });
    const table = new Table();
    table.line.send(command);
    raiseNotices(table.steer("U").wait(300));
  }],
  "stored files": [STORED.map(({ text }) => text), (text, sample) => {
    const disk = new TestDisk();
    const { home, path } = STORED[sample];
    const others = Object.entries(home).filter(([other]) => dirname(other) === dirname(path));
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
    for (const { id } of unfinished) {
      table.send("continue", { id }).wait(1000).send("pick", { card: 0 }).send("giveUp", { id });
    }
    table.send("levelFiles", { request: { type: "readDraft" } });
    deviceKeyFor("kqzmtvbxr", new Folder("home", disk, (problem) => table.heard.push(problem)));
    raiseNotices(table);
  }],
  "challenge codes": [
    CODES.map((code) => `Beat my 12! ${code.replace(/.{5}/g, "$& ")}`),
    (code) => playOut(new Game(optionsOf(readChallenge(code).choices)), { ticks: 3 }),
  ],
  // The check would stop all else, so here it is made right after the damage.
  "codes with a right check": [CODES.map(digitsOf), (digits) => {
    followLink(`#challenge=${codeOf(digits)}`);
  }],
  links: [[
    `https://example.org/snake/#challenge=${CODES[3]}`,
    levelLink("https://example.org/", LEVEL),
    "Try https://example.org/#daily=2030-01-01 today",
    "#daily",
  ], followLink],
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
    [...Object.values(REPLAYS), ...Object.values(secondReplays).map(({ file }) => file), runReplay],
    (text) => JSON.stringify(Game.from(recordingIn(text)).world.viewer().view(true)),
  ],
  "replays to look back on": [CRASHES, (text) => {
    const replay = recordingIn(text);
    finish(whyLine(replay));
    const table = new Table({}, { replay }).send("seek", { tick: replay.ticks });
    raiseNotices(table.send("rewind").wait(2000).steer("U").wait(500).send("rewind"));
  }],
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
