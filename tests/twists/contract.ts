/** What must hold under any mix of twists, checked on every tick of a seeded game with rivals. */
import assert from "node:assert/strict";
import { BODY, type Cell, FOOD, HEAD, opposite, WALL } from "../../engine/grid/cells.ts";
import { isLocked, isSolid } from "../../engine/grid/food.ts";
import { cellsAhead, flood, isBare, isOpen } from "../../engine/grid/placing/places.ts";
import { type Grid, living } from "../../engine/grid/state.ts";
import type { TwistName } from "../../engine/grid/twists/names.ts";
import { Game } from "../../engine/match/game.ts";
import { Replay } from "../../engine/match/replay.ts";
import { GridWorld } from "../../engine/match/worlds/grid_world.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import type { Choices } from "../../engine/options/options.ts";
import { assertSound } from "../grid/invariants.ts";

/** Plays so many ticks, or longer until a first meal, and gives how many meals were eaten. */
export function checkContract(choices: Choices, seed: number, ticks: number): number {
  const options = resolveOptions(choices, { seed, today: "" });
  const game = new Game(options);
  const world = game.world as GridWorld;
  const twists = options.twists ?? [];
  let continued = new GridWorld(options, game.rules);
  let meals = 0;
  try {
    while (world.grid.tick < (meals > 0 ? ticks : 10 * ticks) && world.grid.outcome === "playing") {
      const before = obstaclesOf(world.grid);
      const moves = game.controls.moves();
      game.advance(moves);
      continued.step(moves);
      const { grid } = world;
      meals += grid.meals.length;
      assertSound(grid);
      assertTwinsAlike(grid);
      assertNoAmbush(grid, before);
      if (grid.tick % 10 === 0 && grid.outcome === "playing") assertCanGoOn(grid, twists);
      if (grid.tick % 37 === 0) {
        const saved = JSON.parse(JSON.stringify(continued.snapshot()));
        continued = GridWorld.restored(options, game.rules, saved);
      }
    }
    const replay = new Replay(game.recording());
    while (!replay.done) replay.step();
    assert.deepEqual(replay.world.snapshot(), world.snapshot(), "the replay ends otherwise");
    assert.deepEqual(continued.snapshot(), world.snapshot(), "the continued save ends otherwise");
  } catch (cause) {
    const { level: _, ...shown } = choices;
    const where = `${JSON.stringify(shown)}, seed ${seed}, tick ${world.grid.tick}`;
    throw new Error(`${where}\n${world.report().map.join("\n")}`, { cause });
  }
  return meals;
}

/** Each twin is its snake turned about the board's centre. */
function assertTwinsAlike(grid: Grid): void {
  for (const twin of grid.movers.slice(grid.snakes.length)) {
    const { body, heading, growing, resting, crash } = grid.snakes[twin.id];
    assert.equal(!twin.crash, !crash, "only one twin has died");
    if (crash) continue;
    const image = body.cells().map((cell) => grid.map.length - 1 - cell);
    assert.deepEqual(
      [twin.body.cells(), twin.heading, twin.growing, twin.resting],
      [image, heading === null ? null : opposite(heading), growing, resting],
      "the twins differ",
    );
  }
}

/** The cells that harm a head, or that are marked as about to. Blasts are foretold by their mines. */
export function obstaclesOf(grid: Grid): Set<Cell> {
  const harmful = ["toadstool", "mine", "brick", "statue", "crate", "shield"];
  const items = grid.items.all.filter(({ kind, solid }) => solid || harmful.includes(kind));
  return new Set(items.map(({ cell }) => cell));
}

/** Nothing harmful appears in the two cells before a head, unless a snake pushed it there. */
export function assertNoAmbush(grid: Grid, before: Set<Cell>): void {
  const isExcused = grid.events.some(({ kind }) => kind === "pushed" || kind === "reversed");
  const fresh = [...obstaclesOf(grid)].filter((cell) => !before.has(cell));
  if (isExcused || fresh.length === 0) return;
  for (const { body, heading } of living(grid)) {
    const [first] = cellsAhead(grid, { cell: body.head, heading }, 1);
    const path = [body.head, first].map((from) => grid.next[from * 4 + heading!]);
    const isFleeing = (cell: Cell) =>
      grid.items.find(cell, "shy") || grid.items.find(cell, "wings");
    const ambush = fresh.find((cell) => path.includes(cell) && !isFleeing(cell));
    assert.equal(ambush, undefined, "something appeared right before a head");
  }
}

/** Once the snakes are out of the way, a head can get to food, or to what frees some. */
export function assertCanGoOn(grid: Grid, twists: readonly TwistName[]): void {
  const heads = living(grid).map(({ body }) => body.head);
  // A head that the closing walls have caught is lost, and so is one that its trail has shut in.
  if (heads.length === 0 || heads.some((cell) => grid.items.find(cell, "warning"))) return;
  if (grid.food.length === 0 && grid.vacant === 0) return;
  const bodiesStay = twists.includes("trail");
  const reached = flood(grid, heads, (cell, heading) => {
    if (grid.map[cell] === FOOD) return !isLocked(grid, cell, heading);
    if (bodiesStay && (grid.map[cell] === BODY || grid.map[cell] === HEAD)) return false;
    return isOpen(grid, cell) || grid.items.find(cell, "crate") !== undefined;
  });
  // Food that fell with its open side against a trail moves again on the next tick.
  if (bodiesStay && grid.fallen.some((cell) => grid.items.find(cell, "shield"))) return;
  if (bodiesStay && [...reached.keys()].filter((cell) => isBare(grid, cell)).length < 20) return;
  const means = [...grid.items.ofKind("key"), ...grid.items.ofKind("crate")].map(({ cell }) =>
    cell
  );
  assert.ok([...grid.food, ...means].some((cell) => reached.has(cell)), "no food can be got");

  // Crumbling statues and closing walls leave cells that are walled in, with nothing on them.
  const isShutOff = (cell: Cell) =>
    !reached.has(cell) && grid.map[cell] !== WALL && !isSolid(grid, cell) &&
    !grid.items.find(cell, "warning");
  const shutOff = bodiesStay ? [] : grid.floor.filter(isShutOff);
  assert.deepEqual(
    twists.includes("statues") ? shutOff.filter((cell) => grid.map[cell]) : shutOff,
    [],
  );
}
