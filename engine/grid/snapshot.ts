import type { Random } from "../random.ts";
import type { Cell, Heading } from "./cells.ts";
import type { Own } from "./hooks.ts";
import { type Item, Items } from "./items.ts";
import { Body, type Snake } from "./snake.ts";
import type { Grid } from "./state.ts";

type Progress = Pick<
  Grid,
  "vacant" | "built" | "tick" | "outcome" | "ending" | "winner" | "events"
>;

/** All that has happened to a grid since it was set up, as plain JSON. */
export interface GridSnapshot extends Progress {
  readonly random: Random;
  readonly map: readonly number[];
  readonly owner: readonly number[];
  readonly movers: readonly (Omit<Snake, "body"> & { cells: Cell[]; ways: Heading[] })[];
  readonly food: readonly Cell[];
  readonly items: readonly Item[];
  readonly twists: readonly Own<unknown>[];
}

export function snapshotGrid(grid: Grid): GridSnapshot {
  const { vacant, built, tick, outcome, ending, winner, events } = grid;
  return structuredClone({
    ...{ vacant, built, tick, outcome, ending, winner, events },
    random: grid.random,
    map: [...grid.map],
    owner: [...grid.owner],
    movers: grid.movers.map(({ body, ...rest }) => ({
      ...rest,
      cells: body.cells(),
      ways: body.ways(),
    })),
    food: grid.food,
    items: grid.items.all,
    twists: grid.twists.map(({ own }) => own),
  });
}

/** The grid of a snapshot. `like` lends it the board and the rules, which must be the same. */
export function restoreGrid(like: Grid, snapshot: GridSnapshot): Grid {
  const saved = structuredClone(snapshot);
  const movers = saved.movers.map(({ cells, ways, ...rest }): Snake => {
    const body = new Body();
    body.set(cells, ways);
    return { ...rest, body };
  });
  return {
    ...like,
    ...saved,
    map: Uint8Array.from(saved.map),
    owner: Uint8Array.from(saved.owner),
    snakes: movers.slice(0, like.snakes.length),
    movers,
    food: [...saved.food],
    items: new Items(saved.items),
    twists: like.twists.map(({ twist }, index) => ({ twist, own: saved.twists[index] })),
    meals: [],
    fallen: [],
  };
}
