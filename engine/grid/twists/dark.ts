import { type Cell, pointOf } from "../cells.ts";
import type { ItemKind } from "../items.ts";
import type { Light } from "../light.ts";
import { reactionTicks } from "../placing/fair_play.ts";
import { contenders, type Grid, type Twist } from "../state.ts";

/** A fast snake sees a little farther. */
const MIN_HEAD_RADIUS = 4.5;
const MAX_HEAD_RADIUS = 5.5;
const FOOD_RADIUS = 1.5;

/** What must be found to get food, or to get out, glows as food does. */
const GLOWING: readonly ItemKind[] = ["key", "crate", "mark", "exit"];

/** Only what is near one's own head, or the food, can be seen. */
export const dark: Twist<{ wraps: boolean }> = {
  name: "dark",
  keepsProof: true,
  state: () => ({ wraps: false }),

  setUp(grid, own) {
    own.wraps = grid.floor.some((cell) => isOnEdge(grid, cell));
  },

  lights(grid, { wraps }, ids) {
    // One who only watches, or is out, sees what the people see.
    const playing = ids.filter((id) => grid.snakes[id]?.lives > 0);
    const eyes = playing.length > 0 ? playing : contenders(grid).map(({ id }) => id);
    const sight = Math.max(MIN_HEAD_RADIUS, Math.min(MAX_HEAD_RADIUS, reactionTicks(grid) + 0.5));
    const light = (cell: Cell, radius: number): Light => ({ cell, radius, ...wraps && { wraps } });
    const glowing = GLOWING.flatMap((kind) => grid.items.ofKind(kind)).map(({ cell }) => cell);
    return [
      ...grid.movers.filter(({ id }) => eyes.includes(id)).map(({ body }) =>
        light(body.head, sight)
      ),
      ...[...grid.food, ...glowing].map((cell) => light(cell, FOOD_RADIUS)),
    ];
  },
};

function isOnEdge(grid: Grid, cell: Cell): boolean {
  const [x, y] = pointOf(grid, cell);
  return x === 0 || y === 0 || x === grid.width - 1 || y === grid.height - 1;
}
