import assert from "node:assert/strict";
import * as v from "valibot";
import { type Heading, headingOfLetter } from "../../engine/grid/cells.ts";
import { TWIST_NAMES } from "../../engine/grid/twists/names.ts";
import { CAMPAIGN } from "../../engine/levels/campaign/mod.ts";
import { ROUTE } from "../../engine/levels/campaign/route.ts";
import { Game } from "../../engine/match/game.ts";
import { seatsFor } from "../../engine/match/seats.ts";
import type { GridWorld } from "../../engine/match/worlds/grid_world.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import { type Choices, MODE_NAMES } from "../../engine/options/options.ts";
import { SnakeLookSchema } from "../../engine/store/looks.ts";
import { earnedIn, featsOf } from "../../engine/store/record/achievements.ts";
import type { Entry } from "../../engine/store/record/journal.ts";
import { ACHIEVEMENT_IDS, lockOf, REWARDS } from "../../engine/store/record/names.ts";
import { Table } from "../session/table.ts";

const newGame = (choices: Choices, seed = 1) =>
  new Game(resolveOptions(choices, { seed, today: "" }));

function featsIn(game: Game, beaten = {}) {
  const result = game.result();
  return featsOf({ options: game.options, result, seat: result.seats[0], beaten });
}

/** A person's game, whose moves a hard rival finds, until it has earned `feat` or ends. */
function earnsWithSkill(feat: string, choices: Choices, seed: number, ticks = 4000) {
  const game = newGame(choices, seed);
  const seats = seatsFor(game.options);
  seats[0].driver = { kind: "pilot", difficulty: "hard" };
  const guide = new Game(game.options, { seats });
  while (game.world.pulse() !== "over" && game.log.ticks < ticks) {
    const moves = guide.moves();
    guide.advance(moves);
    game.advance(moves);
    if (featsIn(game).includes(feat as never)) return true;
  }
  return false;
}

const BY_SKILL: Record<string, Choices> = {
  snack: {},
  tripleBite: { width: 8, height: 8, food: 3 },
  closeShave: { width: 8, height: 8 },
  feast: {},
  century: { food: 3 },
  frantic: { speed: 50 },
  fullBoard: { width: 6, height: 6 },
  trapper: { rivals: 6, difficulty: "easy", width: 14, height: 14 },
  headOn: { rivals: 6, difficulty: "easy", width: 14, height: 14 },
  lastStanding: { rivals: 3, difficulty: "hard", width: 10, height: 10 },
  nightOwl: { twists: ["dark"] },
  twoMinds: { twists: ["mirror"] },
  oneLine: { twists: ["trail"] },
  sprinter: { twists: ["sprint"] },
  cocktail: { twists: ["winged", "rotting", "masonry", "holes"] },
  offTheMap: { level: CAMPAIGN[0] },
};

for (const [feat, choices] of Object.entries(BY_SKILL)) {
  Deno.test(`${feat} can be earned by playing well, and not by doing nothing`, () => {
    const idle = newGame(choices);
    for (let tick = 0; tick < 3; tick++) idle.advance();
    assert.deepEqual(featsIn(idle), []);
    assert.ok(Array.from({ length: 20 }).some((_, seed) => earnsWithSkill(feat, choices, seed)));
  });
}

function steered(choices: Choices, letters: string) {
  const game = newGame(choices);
  for (const letter of letters) {
    if (game.world.pulse() !== "over") game.advance([headingOfLetter(letter)!]);
  }
  return game;
}

Deno.test("the corners and the tail are for the curious", () => {
  const round = "UULLDDDRRRUUU";
  assert.ok(
    featsIn(steered({ width: 4, height: 4, length: 1 }, round)).includes("fourCorners"),
  );
  assert.ok(
    !featsIn(steered({ width: 4, height: 4, length: 1 }, round.slice(0, -1))).includes(
      "fourCorners",
    ),
  );
  const circle = (laps: number) => featsIn(steered({ length: 8 }, "RRDDLLUU".repeat(laps)));
  assert.deepEqual([circle(2), circle(4)], [[], ["tailChaser"]]);
});

Deno.test("a crash beside the food is so close, and one far from it is not", () => {
  const crashes = Array.from({ length: 40 }, (_, seed) => {
    const game = steered({ width: 4, height: 4, food: 3, seed }, "LLLL");
    const { food, snakes: [{ body, meals }], width } = (game.world as GridWorld).grid;
    const isBeside = food.some((cell) => [1, width].includes(Math.abs(cell - body.head)));
    assert.equal(featsIn(game).includes("soClose"), meals > 0 && isBeside);
    return meals > 0 && isBeside;
  });
  assert.deepEqual(new Set(crashes), new Set([true, false]));
});

Deno.test("a turn to the right ends the left-handed meals", () => {
  const game = newGame({ width: 4, height: 4, walls: false, length: 3, food: 3 });
  const { grid } = game.world as GridWorld;
  for (const heading of [1, 1, 0, 3] as Heading[]) game.advance([heading]);
  assert.equal(game.tallies[0].hasTurnedRight, false);
  game.advance([0]);
  assert.deepEqual([grid.outcome, game.tallies[0].hasTurnedRight], ["playing", true]);
  const counted = (leftHandedMeals: number) =>
    featsIn(Object.assign(game, { tallies: [{ ...game.tallies[0], meals: 9, leftHandedMeals }] }));
  assert.deepEqual([counted(7).includes("leftHanded"), counted(8).includes("leftHanded")], [
    false,
    true,
  ]);
});

Deno.test("meals on a board strewn with food earn nothing", () => {
  assert.equal(earnsWithSkill("snack", { food: 4 }, 1, 300), false);
});

Deno.test("easier options earn no achievement of skill", () => {
  const handed = { width: 8, height: 8, length: 30 };
  assert.equal(earnsWithSkill("feast", { speed: 2000 }, 1), false);
  assert.equal(earnsWithSkill("feast", { twists: ["peaceful"] }, 1), false);
  for (const choices of [handed, { width: 6, height: 6, food: 99 }]) {
    const game = newGame(choices);
    const guide = newGame(choices);
    guide.controls.handover!.engaged = true;
    while (game.world.pulse() !== "over") {
      const moves = guide.moves();
      guide.advance(moves);
      game.advance(moves);
    }
    assert.deepEqual([game.result().ending, featsIn(game).includes("fullBoard")], ["full", false]);
  }
});

Deno.test("an arena counts its kills, meals and the lead", () => {
  const game = newGame({ mode: "arena", rivals: 30 });
  const guide = newGame({ mode: "arena", rivals: 30 });
  guide.seats[0].driver = { kind: "pilot" };
  while (game.world.pulse() !== "over" && game.log.ticks < 1500) {
    const moves = guide.moves();
    guide.advance(moves);
    game.advance(moves);
  }
  const [{ kills, meals }] = Object(game.world).arena.snakes;
  assert.deepEqual([game.tallies[0].trapped, game.tallies[0].meals], [kills, meals]);
  assert.ok(meals > 0);
  Object.assign(game.tallies[0], { trapped: 5, hasLed: true });
  assert.deepEqual(featsIn(game), ["hunter", "giant"]);
});

Deno.test("a result names what it earned, once: a sweep, a ghost beaten, a challenge met", () => {
  const table = new Table({ mode: "versus" }).steer("R");
  while (table.phase !== "over") table.steer(table.phase === "playing" ? "U" : "", 1).wait(100);
  assert.ok(table.status.credit!.achievements.includes("cleanSweep"));
  const feast = () =>
    table.send("play", { choices: { food: 99, seed: 3 }, toBeat: { score: 5 } }).steer("R").until(
      "over",
    )
      .status.credit!.achievements;
  assert.deepEqual([feast(), feast()], [["challenger"], []]);
  const game = steered({ food: 99, seed: 3 }, "R".repeat(20));
  assert.deepEqual([5, 4].map((ghost) => featsIn(game, { ghost })), [["ghostBeaten"], []]);
});

Deno.test("modes, twists and the campaign earn theirs over many games", () => {
  const game = {
    id: "",
    at: 0,
    mode: "classic",
    score: 5,
    meals: 5,
    seconds: 1,
    longest: 7,
    deaths: [],
  };
  const earned = (games: readonly Entry[], stages: readonly number[] = [], stars = false) =>
    earnedIn({
      games,
      longestStreak: 0,
      progress: Object.fromEntries(
        stages.map((stage) => [stage, { score: 1, ticks: 1, flawless: true, par: stars }]),
      ),
    });
  const modes = MODE_NAMES.map((mode) => ({ ...game, mode }));
  assert.deepEqual([earned(modes.slice(1)), earned(modes)], [[], ["tourist"]]);
  const twisted = TWIST_NAMES.slice(0, 12).map((twist) => ({ ...game, twists: [twist] }));
  assert.deepEqual([earned(twisted.slice(1)), earned(twisted)], [[], ["twisted"]]);
  assert.deepEqual([earned([], ROUTE.slice(0, 15)), earned([], [1], true)], [[], ["threeStars"]]);
  assert.deepEqual(earned([], ROUTE), ["chapter", "finale"]);
});

Deno.test("each reward is a look, which is locked until it is earned", () => {
  for (const [id, { part, name }] of Object.entries(REWARDS)) {
    assert.deepEqual(v.parse(SnakeLookSchema, { [part]: name }), { [part]: name });
    assert.deepEqual([lockOf(part, name, []), lockOf(part, name, ACHIEVEMENT_IDS)], [id, null]);
  }
  assert.equal(lockOf("colour", "green", []), null);
});
