import { below } from "../../random.ts";
import { type Cell, EMPTY, FOOD, HEAD, type Size } from "../cells.ts";
import { type BonusKind, isBonus } from "../items.ts";
import { deadEndsOf, isBare, randomVacantCell, regionOf } from "../placing/places.ts";
import { lengthOf, NOWHERE, type Snake } from "../snake.ts";
import { type Grid, placesFairly, type Twist } from "../state.ts";
import { reverse, shorten } from "../tick/reshape.ts";
import { unitOf, unitsOf } from "../tick/twins.ts";

/** So many meals after a star give twice the points and twice the cells. */
const DOUBLE_MEALS = 3;

const MEAN_TICKS_BETWEEN = 70;
const MAX_BONUSES = 2;
const ONE_FAKE_IN = 4;
const ODDS: readonly BonusKind[] = ["double", "double", "double", "halve", "halve", "life"];
const ODDS_IN_COMPANY: readonly BonusKind[] = [...ODDS, "reverse", "reverse"];

/** What a pilot should think of each, where food is worth 1. */
const WORTH: Record<BonusKind, number> = { double: 1, life: 1, halve: -1, reverse: 0 };

interface State {
  /** For each seat: how many of its next meals are doubled. */
  doubles: number[];
}

const EFFECTS: Record<BonusKind, (grid: Grid, taker: Snake, state: State) => void> = {
  double(_, taker, { doubles }) {
    doubles[taker.id] += DOUBLE_MEALS;
  },
  halve(grid, taker) {
    const length = Math.max(2, Math.ceil(lengthOf(taker) / 2));
    for (const snake of unitOf(grid, taker)) shorten(grid, snake, length);
  },
  life(grid, taker) {
    grid.snakes[taker.id].lives++;
  },
  reverse(grid, taker) {
    for (const unit of unitsOf(grid)) if (unit[0].id !== taker.id) reverse(grid, unit);
  },
};

/** How long a bonus stays: time enough to cross the board. */
export function bonusTicks({ width, height }: Size): number {
  return width + height;
}

/** Now and then something to pick up lies on the board for a while. */
export function bonusTwist(withFakes: boolean): Twist<State> {
  return {
    name: "bonuses",
    keepsProof: true,
    searchable: true,
    deceives: withFakes,
    state: () => ({ doubles: [] }),

    setUp(grid, own) {
      own.doubles = grid.snakes.map(() => 0);
    },

    eat(_, { doubles }, meal) {
      if (doubles[meal.snake.id] === 0) return;
      doubles[meal.snake.id]--;
      meal.points *= 2;
      meal.growth *= 2;
    },

    afterCollisions: takeBonuses,

    afterRefill(grid) {
      for (const bonus of grid.items.all.filter(isBonus)) {
        if (bonus.until! <= grid.tick) grid.items.remove(bonus);
      }
      if (grid.tick > 0) layBonus(grid, withFakes);
    },

    forecast(grid, _, __, { prizes }) {
      for (const { cell, kind, until } of grid.items.all.filter(isBonus)) {
        prizes.push({ cell, worth: WORTH[kind], until: until! - grid.tick });
      }
    },

    gauges: (_, { doubles }) =>
      doubles.flatMap((value, snake) => value > 0 ? [{ name: "bonuses", value, snake }] : []),
  };
}

/** The takers are found first, since one bonus may turn round the taker of another. */
function takeBonuses(grid: Grid, state: State): void {
  const taken = grid.items.all.filter(isBonus)
    .filter(({ cell }) => grid.map[cell] === HEAD)
    .map((bonus) => ({
      bonus,
      taker: grid.movers.find(({ body, crash }) => !crash && body.head === bonus.cell)!,
    }));
  for (const { bonus, taker } of taken) {
    grid.items.remove(bonus);
    grid.events.push({ kind: "bonus", snake: taker.id, cell: bonus.cell });
    if (bonus.fake) reverse(grid, unitOf(grid, taker));
    else EFFECTS[bonus.kind](grid, taker, state);
  }
}

/** Whether a snake that is alone could get back to its tail only over this cell. */
function isUnavoidable(grid: Grid, cell: Cell): boolean {
  const [{ body, crash }] = grid.snakes;
  if (grid.snakes.length > 1 || crash || body.size < 2) return false;
  const isFree = (to: Cell): boolean => to === body.tail || [EMPTY, FOOD].includes(grid.map[to]);
  const leadsToTail = (barred: Cell): boolean =>
    regionOf(grid, [body.head], (to) => to !== barred && isFree(to))[body.tail] === 1;
  return !leadsToTail(cell) && leadsToTail(NOWHERE);
}

/** It draws from the game's main stream, and not its own, since released replays depend on that. */
function layBonus(grid: Grid, withFakes: boolean): void {
  const { random, tick, items } = grid;
  if (items.all.filter(isBonus).length >= MAX_BONUSES || grid.vacant === 0) return;
  if (below(random, MEAN_TICKS_BETWEEN) > 0) return;
  const cell = randomVacantCell(grid);
  if (!isBare(grid, cell) || (placesFairly(grid) && deadEndsOf(grid)[cell])) return;
  const odds = grid.snakes.length > 1 ? ODDS_IN_COMPANY : ODDS;
  const kind = odds[below(random, odds.length)];
  const fake = withFakes && below(random, ONE_FAKE_IN) === 0;
  // A halving that cannot be steered round would keep even perfect play from filling the board.
  if (kind === "halve" && placesFairly(grid) && isUnavoidable(grid, cell)) return;
  items.add({ kind, cell, since: tick, until: tick + bonusTicks(grid), fake });
}
