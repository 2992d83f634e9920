import { EMPTY, FOOD, ONWARD, UP, WALL } from "../grid/cells.ts";
import { placeFood, removeFood } from "../grid/food.ts";
import { NEVER } from "../grid/forecast.ts";
import { type Death, FULL_HEALTH, type Snake } from "../grid/snake.ts";
import type { Grid, Twist } from "../grid/state.ts";
import { kill } from "../grid/tick/deaths.ts";
import { below, type Random } from "../random.ts";
import type { Field } from "./field.ts";
import type { BattleRules } from "./settings.ts";
import type { NotedBoard } from "./transcript.ts";

/**
 * Health falls by 1 a turn, and by `hazardDamage` for each hazard under the head. A meal restores
 * it. Snakes with none left, or off the board, are out before the others collide.
 */
export function health(hazardDamage: number): Twist {
  return {
    name: "health",
    searchable: true,

    setUp({ snakes }) {
      for (const snake of snakes) snake.health = FULL_HEALTH;
    },

    beforeCollisions(grid) {
      for (const snake of grid.snakes) {
        const cause = snake.crash ? null : drain(grid, snake, hazardDamage);
        if (cause) kill(grid, snake, cause);
      }
    },

    forecast({ items, map }, _, snake, forecast) {
      forecast.lifeLeft = snake.health!;
      const hazards = hazardDamage > 0 ? items.ofKind("hazard") : [];
      if (hazards.length === 0) return;
      const cost = forecast.cost = new Uint8Array(map.length);
      for (const { cell } of hazards) {
        if (map[cell] !== FOOD) cost[cell] = Math.min(FULL_HEALTH, cost[cell] + hazardDamage);
      }
    },
  };
}

/** Gives the cause, if the turn's toll kills the snake. */
function drain(grid: Grid, snake: Snake, hazardDamage: number): Death | null {
  const { head } = snake.body;
  if (grid.meals.some((meal) => meal.snake === snake)) {
    snake.health = FULL_HEALTH;
    return null;
  }
  const hazards = grid.items.at(head).filter(({ kind }) => kind === "hazard").length;
  snake.health = Math.max(0, Math.min(FULL_HEALTH, snake.health! - 1 - hazards * hazardDamage));
  if (snake.health === 0) return hazards > 0 ? "hazard" : "hunger";
  return grid.map[head] === WALL ? "wall" : null;
}

/** After each turn, food is brought up to the minimum. If it is there, one more may fall. */
export function foodFall({ minimumFood, foodSpawnChance }: BattleRules): Twist {
  return {
    name: "foodFall",
    searchable: true,

    afterRefill(grid, { random }) {
      if (grid.tick === 0) return;
      const missing = minimumFood - grid.food.length;
      if (missing > 0) scatterFood(grid, missing, random);
      else if (below(random, 100) < foodSpawnChance) scatterFood(grid, 1, random);
    },
  };
}

/** Lays food on empty cells that are next to no head, as far as there are any. */
export function scatterFood(grid: Grid, count: number, random: Random): void {
  const besideHeads = grid.snakes.filter(({ crash }) => !crash)
    .flatMap(({ body: { head } }) => [...grid.next.subarray(head * 4, head * 4 + 4)]);
  const free = grid.floor.filter((cell) => grid.map[cell] === EMPTY && !besideHeads.includes(cell));
  for (let laid = 0; laid < count && free.length > 0; laid++) {
    const [cell] = free.splice(below(random, free.length), 1);
    placeFood(grid, cell);
  }
}

/** Every move is made, the one straight back too. A snake that has never been told one goes up. */
export const everyMoveIsMade: Twist = {
  name: "everyMove",
  searchable: true,

  steer(_, __, snake, move) {
    snake.heading = move === ONWARD ? snake.heading ?? UP : move;
    return snake.heading;
  },
};

/** Every snake grows on every turn and never starves, and no food outlasts a turn. */
export const constrictor: Twist = {
  name: "constrictor",
  searchable: true,

  afterCollisions(grid) {
    for (const cell of [...grid.food]) removeFood(grid, cell);
    for (const snake of grid.snakes) {
      if (snake.crash) continue;
      snake.health = FULL_HEALTH;
      snake.growing = Math.max(1, snake.growing);
    }
  },

  forecast({ snakes }, _, __, forecast) {
    forecast.tailStays = true;
    forecast.lifeLeft = NEVER;
    forecast.prizes = [];
    for (const { body, crash } of snakes) {
      for (const cell of crash ? [] : body.cells()) forecast.freeAt[cell] = NEVER;
    }
  },
};

interface State {
  /** How many rows or columns are hazard at the left, the right, the bottom and the top. */
  lost: number[];
}

/** Every so many turns, one more row or column on a random side turns into hazard. */
export function royale(field: Field, everyTurns: number): Twist<State> {
  return {
    name: "royale",
    searchable: true,
    state: () => ({ lost: [0, 0, 0, 0] }),

    afterRefill({ tick, items }, { lost, random }) {
      if (tick === 0 || tick % everyTurns !== 0) return;
      lost[below(random, lost.length)]++;
      const [left, right, bottom, top] = lost;
      for (const { x, y } of field.points()) {
        const safe = x >= left && x < field.width - right && y >= bottom && y < field.height - top;
        const cell = field.cell({ x, y });
        if (!safe && !items.has(cell)) items.add({ kind: "hazard", cell });
      }
    },
  };
}

/** Food and hazards come as they did in a recorded game, which has a board for each turn. */
export function asRecorded(field: Field, boards: readonly NotedBoard[]): Twist {
  return {
    name: "asRecorded",
    searchable: true,
    knowsFuture: true,

    afterRefill(grid) {
      const board = boards[grid.tick];
      // A way out goes on past the end of the record.
      if (!board) return;
      const food = new Set(board.food.map((point) => field.cell(point)));
      for (const cell of grid.food.filter((cell) => !food.has(cell))) removeFood(grid, cell);
      for (const cell of food) {
        if (grid.map[cell] === EMPTY) placeFood(grid, cell);
      }
      if (board.hazards === boards[grid.tick - 1]?.hazards) return;
      for (const hazard of grid.items.ofKind("hazard")) grid.items.remove(hazard);
      // The map `snail_mode` lists the hazards of the next turn off the board.
      for (const point of board.hazards.filter((point) => field.holds(point))) {
        grid.items.add({ kind: "hazard", cell: field.cell(point) });
      }
    },
  };
}
