import { deepEqual, equal, ok } from "node:assert/strict";
import { ANYWHERE, survey } from "../../engine/grid/board.ts";
import { HEADINGS, WALL } from "../../engine/grid/cells.ts";
import { CAMPAIGN } from "../../engine/levels/campaign/mod.ts";
import { inspect } from "../../engine/levels/inspect.ts";
import { parseLevel } from "../../engine/levels/level_file.ts";
import { withStarts } from "../../engine/levels/spare_starts.ts";
import { LANGUAGES, textFor } from "../../ui/text/mod.ts";
import { earlyDeaths, playAlone } from "./play.ts";

const levels = CAMPAIGN.map(parseLevel);

Deno.test("the campaign has 30 levels or more, all different, and never eases off", () => {
  ok(new Set(levels.map(({ board }) => board.walls.join(""))).size >= 30);
  for (const [index, { quota, speed }] of levels.slice(1).entries()) {
    ok(quota! >= levels[index].quota! && speed! <= levels[index].speed!);
  }
});

Deno.test("each level has its name and its idea in every language", () => {
  const names = (language: string) => textFor(language).levels.campaign.map(({ name }) => name);
  deepEqual(names("en"), levels.map(({ name }) => name));
  for (const language of LANGUAGES) equal(new Set(names(language)).size, levels.length);
});

for (const { name, board, quota, speed } of levels) {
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

  Deno.test(`${name}: a computer snake reaches the quota`, () => {
    const grid = playAlone(
      board,
      4,
      ({ snakes, tick }) => snakes[0].score >= quota! || tick > 5000,
    );
    equal(grid.snakes[0].score, quota);
  });
}
