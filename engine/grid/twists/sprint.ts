import { contenders, secondsIn, type Twist } from "../state.ts";
import { endGame } from "../tick/outcome.ts";

const SPRINT_MEALS = 25;
const MEALS_A_SPLIT = 5;

interface State {
  /** For each seat: the ticks of its fifth meal, its tenth, and so on. */
  splits: number[][];
}

/** 25 meals against the clock. The first snake to have eaten them wins. */
export const sprint: Twist<State> = {
  name: "sprint",
  keepsProof: true,
  state: () => ({ splits: [] }),

  setUp(grid, own) {
    own.splits = grid.snakes.map(() => []);
  },

  afterCollisions(grid, { splits }) {
    for (const { id, meals, body } of grid.snakes) {
      if (meals < (splits[id].length + 1) * MEALS_A_SPLIT) continue;
      splits[id].push(grid.tick);
      grid.events.push({ kind: "split", snake: id, cell: body.head });
    }
  },

  judge(grid) {
    const done = grid.snakes.filter(({ meals }) => meals >= SPRINT_MEALS);
    if (done.length === 0) return;
    const isWon = done.some((snake) => contenders(grid).includes(snake));
    endGame(grid, isWon ? "won" : "over", "sprint", done.length === 1 ? done[0] : undefined);
  },

  /** The last mark is the time now. */
  gauges: (grid, { splits }) =>
    contenders(grid).map(({ id, meals }) => ({
      name: "sprint",
      snake: id,
      value: Math.min(meals, SPRINT_MEALS),
      max: SPRINT_MEALS,
      marks: [...splits[id], grid.tick].map((tick) => secondsIn(grid, tick)),
    })),
};
