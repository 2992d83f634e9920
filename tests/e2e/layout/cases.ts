/** Every screen of the game, recorded from real sessions on a test clock. */
import assert from "node:assert/strict";
import { ROUTE } from "../../../engine/levels/campaign/route.ts";
import { type Choices, MODE_NAMES } from "../../../engine/options/options.ts";
import type { Endpoint, Update } from "../../../engine/session/protocol.ts";
import { SOURCES } from "../../../engine/store/levels/protocol.ts";
import { until } from "../../../scripts/rig/program.ts";
import { openBattle } from "../../../ui/desktop/battle/activity.ts";
import { FEAST, Screen } from "../../model/screen.ts";
import { play } from "../../results/players.ts";
import { TestDisk } from "../../services.ts";
import { Party } from "../../together/party.ts";
import type { Shot } from "./theatre.ts";

const LONG_NAME = "Wilhelmina Montgomery-Wu";

const MIXES: Record<string, Choices> = {
  "three twists": { twists: ["shield", "mines", "statues"] },
  "six twists": { twists: ["poison", "masonry", "ice", "dark", "hunger", "timed"] },
  "ten twists": {
    bonuses: true,
    lives: 3,
    twists: [
      "portal",
      "poison",
      "winged",
      "masonry",
      "mines",
      "statues",
      "ice",
      "shrink",
      "hunger",
      "sprint",
    ],
  },
  "twists for two": { mode: "versus", twists: ["poison", "masonry", "hunger"] },
  "wide twists": { mode: "garden", twists: ["keys", "mines"] },
  "four players": { mode: "versus", players: 4 },
  "twelve rivals": { mode: "rivals", rivals: 12 },
  "sixteen snakes": { mode: "campaign", players: 4, rivals: 12, fakes: true },
};

export function updatesOf(session: Endpoint): Update[] {
  const updates: Update[] = [];
  session.connect((update) => updates.push(JSON.parse(JSON.stringify(update)))).close();
  return updates;
}

function shot(name: string, { session }: Screen, isInPlay = false): Shot {
  return { name, updates: updatesOf(session), isInPlay };
}

/** A game before its first step, under way, and paused. */
function opening(screen: Screen): Shot[] {
  const waiting = shot("waiting", screen, true);
  const moves = () => screen.frame.view.tick >= 2;
  if (screen.status.arcade) screen.send("anyKey");
  if (screen.status.can.cells) play(screen, [9, 9, 9, 9], moves);
  else screen.send("confirm").wait(3000);
  return [waiting, shot("playing", screen, true), shot("paused", screen.send("toggle"))];
}

/** The same, and on to its end. */
function whole(choices: Choices, appetite = 3): Shot[] {
  const screen = new Screen({ ...choices.mode !== "daily" && { seed: 1 }, ...choices });
  const shots = opening(screen);
  const appetites = Array(4).fill(appetite);
  const { cells } = screen.status.can;
  const isLater = () => screen.phase === "playing" && screen.frame.view.tick > 25;
  if (cells) play(screen, appetites, isLater);
  if (cells && isLater()) shots.push(shot("later", screen, true));
  if (!cells) screen.send("toggle").until("over");
  return [...shots, shot("over", play(screen, appetites))];
}

/** A player with scores, stars, a streak and unfinished games. */
function veteran(): Screen {
  const screen = new Screen(FEAST, { settings: { name: LONG_NAME } });
  const games: Choices[] = [FEAST, FEAST, { mode: "daily" }, { mode: "campaign", stage: 1 }];
  for (const choices of games) play(screen.send("play", { choices }), [9]);
  for (const choices of [{ mode: "wrap" }, MIXES["six twists"]]) {
    screen.send("play", { choices }).steer("U").ticks(2).send("toggle");
  }
  return screen;
}

/** What has no id to be pressed by. */
const PARTS: Partial<Record<string, string>> = {
  lastChapter: ".page .level-tabs > :nth-child(4)",
  ownLevels: ".page .level-tabs > :nth-child(5)",
  rules: ".editor .level-tabs > :nth-child(2)",
  asText: '.editor [title^="Ctrl+C"]',
};

/** Each path is the ids of the items that lead to a page. */
function menuShots(screen: Screen, paths: string[]): Shot[] {
  const updates = updatesOf(screen.session);
  const line = screen.session.connect((update) => updates.push(update));
  line.send({ type: "browse", scores: true });
  line.send({ type: "levelFiles", request: { type: "readDraft" } });
  line.send({ type: "levelFiles", request: { type: "list", source: SOURCES[0], page: 0 } });
  screen.wait(2000);
  return paths.map((path) => ({
    name: path || "home",
    updates,
    needsKeyboard: path.endsWith("keys"),
    clicks: path.split(" ").filter(Boolean).map((id) => PARTS[id] ?? `.page [data-id="${id}"]`),
  }));
}

function results(): Shot[] {
  const screen = new Screen();
  const end = (name: string, choices: Choices, appetite: number, more = {}): Shot =>
    shot(name, play(screen.send("play", { choices, ...more }), [appetite, 0]));
  const level = { mode: "campaign", stage: 1, seed: 1 } as const;
  return [
    end("first", {}, 0),
    end("with a twist to try", {}, 11),
    end("with a mode to try", {}, 7),
    end("a level", level, 9),
    end("a level's challenge", level, 9, { toBeat: { score: 6, seconds: 2 } }),
    end("a locked level", { ...level, stage: 5 }, 30, { toBeat: { score: 1 } }),
    end("a trial", FEAST, 3, { trial: true }),
    end("a challenge for two", { mode: "versus" }, 2, { toBeat: { score: 0 } }),
    end("before a rewind", {}, 2),
    shot("rewound", screen.send("rewind").wait(9000)),
    shot("after practice", play(screen, [0])),
    shot("a replay", screen.send("endPractice").send("watch").wait(500)),
    shot("a full board", new Screen({ width: 4, height: 4 }).send("autopilot").until("over")),
  ];
}

function interruptions(): Shot[] {
  const challenge = new Screen().send("play", {
    choices: { mode: "campaign", stage: 1 },
    toBeat: { score: 6, seconds: 8 },
  });
  const [waiting, playing] = opening(challenge);
  const garbled = new TestDisk();
  garbled.write("home/settings.json", "{ garbled");
  const round = new Screen({ mode: "versus" });
  return [
    { ...waiting, name: "a challenge" },
    { ...playing, name: "a challenge in play" },
    shot("the offer", new Screen({}, { disk: challenge.disk })),
    shot("a notice", new Screen({}, { disk: garbled })),
    shot(
      "the autopilot",
      new Screen({ mode: "campaign", stage: ROUTE[15] }).send("autopilot").ticks(3),
    ),
    shot("a life lost", new Screen({ mode: "run", seed: 1 }).steer("U").until("waiting")),
    shot("between rounds", play(round, [0, 3], () => round.phase === "between")),
  ];
}

function room(): Shot[] {
  const party = new Party({ mode: "versus" });
  const [leader, guest] = [party.join(LONG_NAME, { role: "host" }), party.join("Bo")];
  const of = (name: string, { client }: typeof guest): Shot => ({
    name,
    updates: updatesOf(client),
  });
  const lobby = [of("the leader's lobby", leader), of("a guest's lobby", guest)];
  party.start(leader);
  const match = of("a match", guest);
  leader.send("endMatch");
  party.until("the result", () => leader.status.room!.phase !== "playing");
  const standings = of("the standings", leader);
  party.start(leader);
  party.until("three rounds lost", () => {
    leader.steer("U");
    return leader.status.room!.phase !== "playing";
  });
  return [...lobby, standings, of("the standings after a crash", leader), match];
}

/** The first run in which the autopilot meets the last boss. It hands over for each shot. */
function longRun(seed = 1): Shot[] {
  assert.ok(seed < 20, "the autopilot never meets the last boss");
  const screen = new Screen({ mode: "run", seed });
  const run = () => screen.frame.view.run!;
  const moments: Record<string, () => unknown> = {
    "the first cards": () => run().offer,
    "a boss": () => run().boss,
    "the last cards": () => run().board === run().boards - 1 && run().offer,
    "the last boss": () => run().boss,
    "a full hand": () => screen.frame.view.tick > 3,
    "the end": () => screen.phase === "over",
  };
  const shots: Shot[] = [];
  for (const [name, isThere] of Object.entries(moments)) {
    for (screen.send("autopilot"); !isThere(); screen.wait(20)) {
      if (screen.phase === "over") return longRun(seed + 1);
    }
    shots.push(shot(name, screen.send("autopilot")));
  }
  return shots;
}

async function battle(): Promise<Shot[]> {
  const screen = new Screen({}, { openBattle });
  const rivals = Array(4).fill("easy");
  screen.send("battle", { bots: [], rivals, human: false, ruleset: "standard", side: 11 });
  await until("the battle", () => screen.frame.battle);
  const playing = shot("playing", screen.wait(2000));
  return [playing, shot("over", screen.until("over")), shot("a review", screen.send("watch"))];
}

export const SCREENS: Record<string, () => Shot[] | Promise<Shot[]>> = {
  ...Object.fromEntries(MODE_NAMES.map((mode) => [mode, () => whole({ mode })])),
  ...Object.fromEntries(Object.entries(MIXES).map(([name, mix]) => [name, () => whole(mix)])),
  results,
  interruptions,
  room,
  "a long run": longRun,
  battle,
  "a first menu": () => menuShots(new Screen(), ["", "campaign", "record", "more scores"]),
  "a later menu": () =>
    menuShots(veteran(), [
      "",
      "unfinished",
      "classic",
      "classic twists",
      "classic twists dark",
      "classic options",
      "campaign",
      "campaign lastChapter",
      "campaign ownLevels",
      "run",
      "daily",
      "swarm",
      "versus",
      "versus together",
      "look",
      "record",
      "settings",
      "settings keys",
      "more",
      "more scores",
      "more scores classic",
      "more challenge",
      "more bots",
      "more backup",
      "more editor",
      "more editor rules",
      "more editor asText",
    ]),
};

export const LEVELS: Record<string, () => Shot[]> = Object.fromEntries(ROUTE.map((stage) => [
  `level ${stage}`,
  () => opening(new Screen({ mode: "campaign", stage, seed: 1 })).slice(0, 2),
]));
