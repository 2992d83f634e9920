/** The good samples that the fuzz damages. */
import { writeLevel } from "../engine/levels/formats/level_file.ts";
import { readLevel } from "../engine/levels/formats/read_level.ts";
import { Game, playOut } from "../engine/match/game.ts";
import { challengeCode } from "../engine/options/challenge.ts";
import { resolveOptions } from "../engine/options/modes.ts";
import type { Choices } from "../engine/options/options.ts";
import type { Command } from "../engine/session/protocol.ts";
import { encodeFile } from "../engine/store/format.ts";
import { REPLAY_FORMAT } from "../engine/store/replay_file.ts";
import type { Settings } from "../engine/store/settings.ts";
import secondReplays from "./fixtures/v2/replays.json" with { type: "json" };
import { SAMPLES as LEVELS } from "./levels/samples.ts";
import { Table } from "./session/table.ts";
import { HOME, SECOND_HOME, THIRD_HOME } from "./store/samples.ts";

export const optionsOf = (choices: Choices) =>
  resolveOptions(choices, { seed: 1, today: "2030-01-01" });

const [levelFile, levelText] = Object.entries(LEVELS)[0];
export const LEVEL = writeLevel(readLevel(new TextEncoder().encode(levelText), levelFile));

/** The first two begin with S, and the others with T. */
export const CODES = ([
  { twists: ["dark", "timed"] },
  { mode: "arena" },
  { twists: ["portal", "dark"] },
  { mode: "run", tier: 2 },
  { mode: "daily" },
  { mode: "swarm", rivals: 3 },
  { mode: "rivals", rivals: 2, difficulty: "hard", width: 9 },
  { mode: "campaign", level: LEVEL, twists: ["mirror"] },
] as Choices[]).map((choices) =>
  challengeCode({ options: optionsOf(choices), score: 12, seconds: 9.5 })
);

/** A test holds these to naming every subcommand and flag. */
export const CALLS = [
  "simulate --mode rivals --rivals 3 --players 1 --size 12x9 --length 4 --food 2 --seed 7 --lives 2",
  "--mode campaign --stage 7 --speed fast --keys pause=P,up1=8 --theme dark --lang zh-Hant --autopilot",
  "play --level file --name Ann --ghost off --path on --calm on --mute --terminal --ascii",
  "replay file --check --volume 10",
  "replay file --why --music off --gif film",
  "simulate --mode run --tier 2 --seed 7 --speed 90 --autopilot",
  "simulate --rivals 1 --difficulty expert --mode rivals --walls off --bonuses on --size 8x8",
  "simulate --mode campaign --fakes on",
  "simulate --mode arena --shed on",
  "simulate --moves RRUL --games 2 --ticks 9 --from file --record file",
  `simulate --challenge ${CODES[3]} --autopilot`,
  "restore file --lang en",
  "backup file --version",
  "level file --json",
  "scores --json",
  "stats --help",
  "twists --json",
  "simulate --twists portal,dark,timed --rivals 2",
  "host --mode swarm --bind 127.0.0.1 --port 4000 --serve",
  "join http://127.0.0.1:7625/kqz-mtv-bxr --players 2 --browser",
  "battle -W 11 -H 7 -n a -u http://127.0.0.1:1 --rival hard -g royale --games 5 -r 77",
  "battle --rival expert --rival easy --keep-losses folder --losses-of easy --parallel 2 -m royale -s",
  "battle -t 500 -o file -v -c -d 0 -D 0 --foodSpawnChance 9 --minimumFood 2",
  "battle --human --window --hazardDamagePerTurn 14 --shrinkEveryNTurns 5",
];

/** Its type asks for every setting. */
const SETTINGS: Settings = {
  name: "x",
  language: "en",
  theme: "lcd",
  volume: 40,
  volumes: { music: 50, effects: 20 },
  muted: true,
  music: false,
  calm: true,
  window: { width: 900, height: 700, maximised: true, fullscreen: true },
  ghost: false,
  path: true,
  keys: { pause: "KeyP" },
  snakes: [{ name: "y", colour: "blue", pattern: "tiger", face: "crown", fruit: "pear" }],
  bots: [{ name: "x", url: "y" }],
  battle: { human: true, ruleset: "royale", side: 7, rivals: 2, difficulty: "expert" },
  mode: "run",
  modes: { wrap: { food: 2 }, run: { tier: 2 }, rivals: { rivals: 1, difficulty: "expert" } },
};

export const MESSAGES: Command[] = [
  { type: "steer", player: 0, heading: 1 },
  { type: "play", choices: { mode: "rivals", width: 9, rivals: 2, length: 3, level: "x" } },
  { type: "play", choices: { mode: "campaign", stage: 3, players: 2 } },
  { type: "play", choices: { width: 6, height: 6, rivals: 1, difficulty: "expert" } },
  {
    type: "play",
    choices: { twists: ["portal", "dark"] },
    remember: true,
    toBeat: { score: 5, seconds: 9.5 },
    rules: 2,
  },
  { type: "play", choices: { mode: "run", tier: 2 } },
  { type: "play", choices: { mode: "daily", date: "2030-01-01" } },
  { type: "watch", id: "classic-bbbcc363/d67192bc" },
  { type: "race", text: secondReplays.portal.file },
  { type: "continue", id: "d67192bc" },
  { type: "sign", name: "x" },
  { type: "pick", card: 1 },
  { type: "restore", text: "x", at: 0, isLast: true },
  ...Object.entries(SETTINGS).map(([name, value]): Command => (
    { type: "set", settings: { [name]: value } }
  )),
  { type: "levelFiles", request: { type: "list", source: "own", page: 0 } },
  { type: "levelFiles", request: { type: "save", text: "x", file: null } },
  { type: "levelFiles", request: { type: "keepDraft", text: LEVEL, file: "x" } },
];

/** Replays in which snakes die within a few moves, since nobody steers. */
export const CRASHES = ([
  { width: 8, height: 8 },
  { width: 8, height: 8, rivals: 2, lives: 2, twists: ["portal"] },
  { mode: "versus", width: 8, height: 8 },
  { mode: "campaign", level: LEVEL },
  { mode: "run" },
] as Choices[]).map((choices) => {
  const game = new Game(optionsOf(choices));
  playOut(game, { ticks: 30 });
  return encodeFile(REPLAY_FORMAT, game.recording());
});

/** What no fixture has: every setting, a run that was left at its cards, a draft and a guest's key. */
function presentHome(): Record<string, string> {
  const table = new Table({ mode: "run" }).send("set", { settings: SETTINGS }).send("autopilot");
  while (!table.frame.view.run?.offer) table.wait(200);
  table.send("levelFiles", { request: { type: "keepDraft", text: LEVEL, file: "moat.level" } });
  table.session.close();
  const { disk } = table;
  const guest = { format: "snake-guest", version: 1, key: "0123abcd".repeat(4) };
  disk.write("home/guest.json", JSON.stringify(guest));
  return Object.fromEntries([...disk.files.keys()].map((path) => [path, disk.text(path)]));
}

/** Data folders, each with its files by their paths. */
export const HOMES: Record<string, string>[] = [HOME, SECOND_HOME, THIRD_HOME, presentHome()];

function apiSnake(id: string, y: number) {
  const body = [3, 2, 1].map((x) => ({ x, y }));
  return { id, name: id, health: 90, body, head: body[0], length: 3, latency: "5", shout: "" };
}

/** What a bot is sent for a move. */
export const REQUEST = {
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
