import { deepEqual, equal, match } from "node:assert/strict";
import { pointOf } from "../../engine/grid/cells.ts";
import { parseMoves } from "../../engine/grid/position.ts";
import { parseLevel, writeLevel } from "../../engine/levels/formats/level_file.ts";
import { Game, playOut } from "../../engine/match/game.ts";
import type { GridWorld } from "../../engine/match/worlds/grid_world.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import { goalLine } from "../../ui/model/titles.ts";
import { textFor } from "../../ui/text/mod.ts";
import { SAMPLES } from "./samples.ts";

const heist = SAMPLES["heist.level"];
const YARD = ["#########", "#>.*.*.$#", "#.......#", "#.......#", "#########"].join("\n");
const yard = (settings: string, picture = YARD) => `snake level 2\n${settings}\n${picture}`;

function play(level: string, moves: string, choices = {}) {
  const asked = { mode: "campaign", level, bonuses: false, ...choices } as const;
  const game = new Game(resolveOptions(asked, { seed: 1, today: "2030-01-01" }));
  playOut(game, { moves: parseMoves(moves) });
  const { grid } = game.world as GridWorld;
  return { grid, clearing: game.result().clearing };
}

Deno.test("version 2 gives its goal, clock, rivals, twists, par, food and exits", () => {
  const { board, ...settings } = parseLevel(heist);
  deepEqual(settings, {
    name: "Heist",
    goal: "exit",
    quota: 2,
    speed: 140,
    seconds: 30,
    rivals: 1,
    twists: ["poison", "dark"],
    par: 40,
  });
  deepEqual(board.food!.map((cell) => pointOf(board, cell)), [[5, 2], [8, 2]]);
  deepEqual(board.exits!.map((cell) => pointOf(board, cell)), [[12, 2], [12, 3]]);
  equal(writeLevel(parseLevel(heist)), heist.replace(/^;.*\n/m, ""));
  equal(goalLine(settings, textFor("en")), "Eat 2, then reach the exit within 30 seconds");
});

Deno.test("a level that needs nothing new is written as version 1", () => {
  const moat = SAMPLES["moat.level"];
  const upgraded = moat.replace("level 1", "level 2\ngoal: eat\ntwists:");
  equal(writeLevel(parseLevel(upgraded)), writeLevel(parseLevel(moat)));
  match(writeLevel(parseLevel(upgraded)), /^snake level 1\n/);
});

for (
  const [way, from, to] of [
    ["twists in any order, case and number", "poison, dark", "Dark POISON，dark"],
    ["a comment after a value", "par: 40", "par = 40 ; hard"],
    ["a unit after the speed", "140", "140 ms"],
    ["no goal beside its exit", "goal: exit", ""],
    ["wide characters", "#.>..*", "＃．＞。。＊"],
    ["an ellipsis for three dots", "...$", "…$"],
    ["a chat's fences", /^[^]*$/, "```text\n$&```"],
  ] as const
) {
  Deno.test(`a level reads the same with ${way}`, () => {
    const typed = heist.replace(from, to.replace(/\$$/, "$$$$"));
    deepEqual(parseLevel(typed), parseLevel(heist));
  });
}

Deno.test("the exit wins the level once the quota is eaten, and not before", () => {
  equal(play(yard("quota: 2"), "RRRRRR").grid.outcome, "won");
  equal(play(yard("quota: 9"), "RRRRRR").grid.outcome, "playing");
});

Deno.test("the clock ends a level that is not done, and wins one that is to be survived", () => {
  equal(play(yard("speed: 500\nseconds: 2"), "RRRRRR").grid.outcome, "over");
  const { grid } = play(
    yard("goal: survive\nspeed: 500\nseconds: 2", YARD.replace("$", ".")),
    "RRRRRR",
  );
  deepEqual([grid.outcome, grid.tick], ["won", 4]);
});

Deno.test("a level brings its rivals and its twists", () => {
  const { grid } = play(heist, "");
  equal(grid.snakes.length, 2);
  match(grid.rules.twists!.map(({ name }) => name).join(), /poison.*dark/);
});

Deno.test("stars: for the par, for no life lost, and neither in an eased game", () => {
  const stars = (par: number, moves: string, choices = {}) => {
    const { flawless, par: met } = play(yard(`par: ${par}`), moves, choices).clearing!;
    return [flawless, met];
  };
  deepEqual(stars(6, "RRRRRR"), [true, true]);
  deepEqual(stars(5, "RRRRRR"), [true, false]);
  deepEqual(stars(99, `U${"R".repeat(20)}`), [false, true]);
  deepEqual(stars(6, "RRRRRR", { twists: ["peaceful"] }), [false, false]);
  equal(play(yard("par: 6"), "RRR").clearing, null);
});
