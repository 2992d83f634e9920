import { ANYWHERE } from "../board.ts";
import { type Cell, HEADINGS, neighbour, wrappedDistance } from "../cells.ts";
import { nudgeFood } from "../placing/fair_play.ts";
import { type Grid, living, type Twist } from "../state.ts";

const REACH = 3;

/** Food outruns the head, or it could never get in front of it. */
const CELLS_A_TICK = 2;

/** Near food is drawn to the cell before the nearest head. */
export const magnet: Twist = {
  name: "magnet",

  afterCollisions(grid) {
    const snakes = living(grid).filter(({ heading }) => heading !== null);
    for (const food of [...grid.food]) {
      const gaps = snakes.map(({ body }) => wrappedDistance(grid, food, body.head));
      const gap = Math.min(...gaps);
      // Between two heads that pull equally it stays, so that no seat has the better magnet.
      if (gap > REACH || gaps.indexOf(gap) !== gaps.lastIndexOf(gap)) continue;
      const { body, heading } = snakes[gaps.indexOf(gap)];
      const mouth = grid.next[body.head * 4 + heading!];
      if (mouth !== ANYWHERE) draw(grid, food, mouth);
    }
  },
};

function draw(grid: Grid, food: Cell, mouth: Cell): void {
  for (let step = 0; step < CELLS_A_TICK; step++) {
    const from = food;
    const nearer = HEADINGS.map((heading) => neighbour(grid, from, heading))
      .filter((to) => wrappedDistance(grid, to, mouth) < wrappedDistance(grid, from, mouth));
    food = nearer.find((to) => nudgeFood(grid, from, to)) ?? from;
  }
}
