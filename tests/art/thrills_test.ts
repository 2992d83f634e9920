import assert from "node:assert/strict";
import { GridViewer } from "../../engine/grid/viewer.ts";
import type { Frame } from "../../engine/match/frame.ts";
import type { Status } from "../../engine/session/protocol.ts";
import { milestoneOf, Thrills } from "../../ui/model/scene/thrills.ts";
import { gridOf, play } from "../grid/pictures.ts";
import { Table } from "../session/table.ts";

/** The thrills of a game that is played from a picture, as `chain 2`. */
function thrillsOf(rows: string[], moves: string, more: Partial<Status> = {}, pace?: number) {
  const status = { ...new Table().status, ...more };
  const grid = gridOf(rows), viewer = new GridViewer({ grid, rounds: null }, [0]);
  const thrills = new Thrills();
  const take = () => {
    const frame = { phase: "playing", pace: pace ?? null, view: viewer.view(false) } as Frame;
    return thrills.take(frame, status).map(({ kind, count }) => `${kind} ${count}`);
  };
  assert.deepEqual(take(), []);
  return [...moves].flatMap((move) => {
    play(grid, move);
    return [...take(), ...take()];
  });
}

const OPEN = ".".repeat(12);

Deno.test("meals that are fetched directly make a chain, and a detour ends it", () => {
  const rows = [OPEN, OPEN, OPEN, "A*.*..*....*", OPEN];
  assert.deepEqual(thrillsOf(rows, "RRRRRR"), ["chain 2", "chain 3"]);
  assert.deepEqual(thrillsOf(rows, "RRRUUURRRDDD"), ["chain 2"]);
});

Deno.test("a swerve in the last cell is a near miss, but not an early one, nor after a meal", () => {
  const rows = [OPEN, OPEN, "A....#.....*", OPEN];
  assert.deepEqual(thrillsOf(rows, "RRRRU"), ["nearMiss 0"]);
  assert.deepEqual(thrillsOf(rows, "RRRU"), []);
  assert.deepEqual(thrillsOf(rows, "RRRRU", {}, 1), []);
  assert.deepEqual(thrillsOf([OPEN, OPEN, "A...*#.....*", OPEN], "RRRRU"), []);
});

Deno.test("a score's milestones, and the last points before the best, are marked once", () => {
  assert.deepEqual([24, 25, 49, 50, 99, 100, 217].map(milestoneOf), [0, 25, 25, 50, 50, 100, 200]);
  const rows = ["A" + "*".repeat(40), ".".repeat(41)];
  const marks = thrillsOf(rows, "R".repeat(30), { best: 10 })
    .filter((thrill) => !thrill.startsWith("chain"));
  assert.deepEqual(marks, ["nearBest 3", "nearBest 2", "nearBest 1", "milestone 25"]);
});
