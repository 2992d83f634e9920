/** A grid that is played on from what one snake's screen shows, and from nothing else. */
import { BODY, type Cell, EMPTY, HEAD, type Heading, WALL } from "../../grid/cells.ts";
import { removeFood } from "../../grid/food.ts";
import { Forecast, NEVER } from "../../grid/forecast.ts";
import { foresee } from "../../grid/foresee.ts";
import { isBonus, Items } from "../../grid/items.ts";
import { lengthOf, type Snake } from "../../grid/snake.ts";
import { copyGrid, type Grid, living, put } from "../../grid/state.ts";
import { step } from "../../grid/step.ts";
import { createRandom } from "../../random.ts";

/** The other snakes, whose moves nobody knows. They are off the grid, and may be wherever they can get. */
export interface Others {
  /** For each cell of their bodies: the grid's tick on which it is left, if they eat nothing. */
  readonly leftAt: ReadonlyMap<Cell, number>;
  /** 1 for each cell that one of their heads may have entered by now. */
  readonly reach: Uint8Array;
  /** The food that lay there at first. They may eat all of it that they can reach. */
  readonly food: readonly Cell[];
  readonly longest: number;
}

export interface Guess {
  /** It plays by the real rules, but no food or bonus appears, and its dice are not the game's. */
  readonly grid: Grid;
  readonly me: Snake;
  /** 1 for each cell that could be seen at first. Null where it is not dark. */
  readonly seen: Uint8Array | null;
  readonly others: Others | null;
}

export function guessFrom(real: Grid, id: number): Guess {
  const forecast = new Forecast(real);
  foresee(real, real.snakes[id], forecast);
  const { seen } = forecast;
  const copy = copyGrid(real);
  const shown = real.items.all.filter(({ cell }) => seen?.[cell] !== 0);
  const grid: Grid = {
    ...copy,
    rules: { ...real.rules, food: 0 },
    random: createRandom(0),
    items: new Items(shown.map(({ fake: _, ...item }) => item)),
    twists: copy.twists.filter(({ twist }) => !twist.lights && !twist.knowsFuture)
      .map(({ twist, own }) => ({ twist, own: { ...own, random: createRandom(0) } })),
  };
  return { grid, me: grid.snakes[id], seen, others: liftOthers(grid, id, forecast) };
}

/** The guess a tick later. Null if the move kills, or might. */
export function afterMove(guess: Guess, heading: Heading): Guess | null {
  if (isPlainlyShut(guess, heading)) return null;
  const grid = copyGrid(guess.grid);
  const me = grid.snakes[guess.me.id];
  step(grid, grid.snakes.map(() => heading));
  if (me.crash) return null;
  for (const cell of grid.fallen) removeFood(grid, cell);
  for (const item of grid.items.all.filter(isBonus)) {
    if (item.since === grid.tick) grid.items.remove(item);
  }
  const { seen, others } = guess;
  const heads = living(grid).map(({ body }) => body.head);
  if (seen && heads.some((head) => !seen[head])) return null;
  if (!others) return { grid, me, seen, others };

  const reach = spread(grid, others);
  const meals = mealsOf(others);
  const isSafe = (head: Cell): boolean =>
    !others.reach[head] && (others.leftAt.get(head) ?? -NEVER) + meals <= grid.tick &&
    (!reach[head] || lengthOf(guess.me) > others.longest + meals);
  if (!heads.every(isSafe)) return null;
  for (const head of heads) reach[head] = 0;
  return { grid, me, seen, others: { ...others, reach } };
}

/** The most that another snake can have eaten by now. Each meal holds its tail up for a tick. */
export function mealsOf({ food, reach }: Others): number {
  return food.reduce((meals, cell) => meals + reach[cell], 0);
}

/** Saves playing the tick. Where a random warp leads, nobody can see. */
function isPlainlyShut({ grid, me }: Guess, heading: Heading): boolean {
  if (me.resting > 0) return false;
  const cell = grid.next[me.body.head * 4 + heading];
  if (cell < 0) return true;
  if (grid.map[cell] === WALL) return !grid.items.has(cell);
  return grid.map[cell] === BODY && !grid.movers.some(({ body }) => body.tail === cell);
}

/** Takes the other snakes off the grid, in a way that neither ends the game nor brings them back. */
function liftOthers(grid: Grid, id: number, forecast: Forecast): Others | null {
  const leftAt = new Map<Cell, number>();
  for (const other of grid.movers.filter((snake) => snake.id !== id)) {
    for (const cell of other.crash ? [] : other.body.cells()) {
      const isBody = grid.map[cell] === BODY || grid.map[cell] === HEAD;
      if (!isBody || grid.owner[cell] !== other.id) continue;
      put(grid, cell, EMPTY);
      if (forecast.freeAt[cell] > 0) leftAt.set(cell, grid.tick + forecast.freeAt[cell]);
    }
    other.crash = { cause: "body", cell: other.body.head, tick: NEVER };
  }
  if (leftAt.size === 0) return null;
  const reach = new Uint8Array(grid.map.length);
  for (const { body } of forecast.others) reach[body.head] = 1;
  const longest = Math.max(0, ...forecast.others.map(lengthOf));
  return { leftAt, reach, food: [...grid.food], longest };
}

/** Their reach after the tick that the grid has just played. */
function spread({ map, next, tick }: Grid, others: Others): Uint8Array {
  const reach = others.reach.slice();
  for (let way = 0; way < next.length; way++) {
    const cell = next[way];
    if (!others.reach[way >> 2] || cell < 0 || reach[cell]) continue;
    const isOpen = map[cell] !== WALL && map[cell] !== BODY;
    if (isOpen && (others.leftAt.get(cell) ?? 0) <= tick) reach[cell] = 1;
  }
  return reach;
}
