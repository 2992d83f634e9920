import { deepEqual, equal, ok } from "node:assert/strict";
import { survey } from "../../engine/grid/board.ts";
import { parseLevel, writeLevel } from "../../engine/levels/formats/level_file.ts";
import { withStarts } from "../../engine/levels/spare_starts.ts";
import { earlyDeaths } from "./play.ts";
import { ours, read, SAMPLES } from "./samples.ts";

const open = parseLevel(ours(">".padEnd(40, "."), ...Array(23).fill(".".repeat(40)))).board;

Deno.test("spare starts come after a level's own, up to 16, and are safe for ten ticks", () => {
  const board = withStarts(open, 99);
  equal(board.starts.length, 16);
  deepEqual(board.starts.slice(0, 5), withStarts(open, 5).starts);
  deepEqual(board.starts[0], open.starts[0]);
  equal(earlyDeaths(board, 16, 10), 0);
});

Deno.test("a level with enough starts is left as it is", () => {
  deepEqual(withStarts(open, 1), open);
});

Deno.test("a room that only an unused start is in gets no food", () => {
  const { board } = parseLevel(ours("#######", "#>.#.<#", "#..#.^#", "#######"));
  equal(survey(withStarts(board, 1)).floor.length, 4);
  deepEqual(withStarts(board, 2), board);
});

Deno.test("spare starts keep out of sealed rooms and warps, and stop when there is no room", () => {
  for (const [file, text] of Object.entries(SAMPLES)) {
    const level = read(text, file), board = withStarts(level.board, 16);
    ok(board.starts.length > level.board.starts.length && board.starts.length < 16, file);
    deepEqual(survey(board).floor, survey(level.board).floor);
    deepEqual(parseLevel(writeLevel({ ...level, board })).board, board);
  }
});
