import { deepEqual, equal, ok } from "node:assert/strict";
import { ANYWHERE, survey } from "../../engine/grid/board.ts";
import { HEADINGS, WALL } from "../../engine/grid/cells.ts";
import { TWIST_NAMES } from "../../engine/grid/twists/names.ts";
import { CAMPAIGN, ROUTE } from "../../engine/levels/campaign/mod.ts";
import { parseLevel, writeLevel } from "../../engine/levels/formats/level_file.ts";
import { GOALS } from "../../engine/levels/level.ts";
import { inspect } from "../../engine/levels/review.ts";
import { withStarts } from "../../engine/levels/spare_starts.ts";
import { fingerprint } from "../../engine/store/format.ts";
import { replayGame } from "../../scripts/campaign/games.ts";
import { LANGUAGES, textFor } from "../../ui/text/mod.ts";
import games from "../fixtures/levels/three_stars.json" with { type: "json" };
import { earlyDeaths } from "./play.ts";
import "../all_languages.ts";

const levels = CAMPAIGN.map(parseLevel);

Deno.test("the first 32 levels are as they were released, since their text names their scores", () => {
  equal(fingerprint(CAMPAIGN.slice(0, 32)), "1fc8dc9d");
});

Deno.test("the route passes every level once, all differ, and each is written as the editor would", () => {
  deepEqual([...ROUTE].sort((a, b) => a - b), levels.map((_, index) => index + 1));
  equal(new Set(levels.map(({ board }) => board.walls.join(""))).size, levels.length);
  deepEqual(levels.slice(32).map(writeLevel), CAMPAIGN.slice(32));
});

Deno.test("every goal comes up, and every twist of the board is met alone before it is mixed", () => {
  deepEqual(new Set(levels.map(({ goal = "eat" }) => goal)), new Set(GOALS));
  const taught = new Set<string>();
  for (const { name, twists = [] } of ROUTE.map((stage) => levels[stage - 1])) {
    if (twists.length === 1) taught.add(twists[0]);
    else ok(twists.every((twist) => taught.has(twist)), name);
  }
  deepEqual(TWIST_NAMES.filter((twist) => !taught.has(twist)), ["peaceful", "timed", "sprint"]);
});

Deno.test("each level has its name and its idea in every language", () => {
  const names = (language: string) => textFor(language).levels.campaign.map(({ name }) => name);
  deepEqual(names("en"), levels.map(({ name }) => name));
  for (const language of LANGUAGES) equal(new Set(names(language)).size, levels.length);
});

for (const [index, { name, board, speed }] of levels.entries()) {
  Deno.test(`${name}: fits a terminal, with no sealed floor and no dead end`, () => {
    ok(board.width <= 38 && board.height <= 22);
    for (const start of board.starts) deepEqual(inspect({ ...board, starts: [start] }).sealed, []);
    const { floor, next } = survey(board);
    const exits = (cell: number) =>
      HEADINGS.map((heading) => next[cell * 4 + heading])
        .filter((to) => to === ANYWHERE || board.walls[to] !== WALL);
    deepEqual(floor.filter((cell) => exits(cell).length < 2), []);
  });

  Deno.test(`${name}: no start kills within its first second`, () => {
    ok(board.starts.length >= 4);
    const second = Math.ceil(1000 / speed!);
    equal(earlyDeaths(board, board.starts.length, second), 0);
    equal(earlyDeaths(withStarts(board, 8), 8, second), 0);
  });

  Deno.test(`${name}: a recorded game earns three stars`, () => {
    const stage = index + 1;
    const clearing = replayGame(stage, games[`${stage}` as keyof typeof games]);
    ok(clearing?.flawless && clearing.par, "Record anew: deno run -A scripts/campaign.ts record");
  });
}
