import { below } from "../random.ts";
import { BODY, type Cell, EMPTY, HEAD, HEADINGS, opposite } from "./cells.ts";
import { randomVacantCell } from "./food.ts";
import { lengthOf, type Snake } from "./snake.ts";
import { type Grid, put } from "./state.ts";

export const BONUS_KINDS = ["double", "halve", "life", "reverse"] as const;
export type BonusKind = typeof BONUS_KINDS[number];

/** Something to pick up, for a while. Its cell stays empty on the map. */
export interface Bonus {
  readonly cell: Cell;
  readonly kind: BonusKind;
  /** The tick on which it goes. */
  readonly until: number;
  /** A fake looks like its kind, but turns round the snake that takes it. */
  readonly fake: boolean;
}

/** So many meals after a `double` give two points and two cells each. */
export const DOUBLE_MEALS = 3;

const MEAN_TICKS_BETWEEN = 70;
const MOST_BONUSES = 2;
const ONE_FAKE_IN = 4;
const ODDS: readonly BonusKind[] = ["double", "double", "double", "halve", "halve", "life"];
const ODDS_IN_COMPANY: readonly BonusKind[] = [...ODDS, "reverse", "reverse"];

const EFFECTS: Record<BonusKind, (grid: Grid, taker: Snake) => void> = {
  double: (_, taker) => void (taker.doubles += DOUBLE_MEALS),
  halve,
  life: (_, taker) => void taker.lives++,
  reverse(grid, taker) {
    for (const snake of grid.snakes) if (snake !== taker && !snake.crash) reverse(grid, snake);
  },
};

/** How long a bonus stays: time enough to cross the board. */
export function bonusTicks({ width, height }: Grid): number {
  return width + height;
}

/** A head that has survived the tick takes the bonus under it. */
export function takeBonuses(grid: Grid): void {
  if (grid.bonuses.length === 0) return;
  const taken = grid.bonuses.filter(({ cell }) => grid.map[cell] === HEAD)
    .map((bonus) => ({ ...bonus, taker: grid.snakes[grid.owner[bonus.cell]] }));
  grid.bonuses = grid.bonuses.filter(({ cell }) => grid.map[cell] !== HEAD);
  for (const { cell, kind, fake, taker } of taken) {
    grid.events.push({ kind: "bonus", snake: taker.id, cell });
    (fake ? reverse : EFFECTS[kind])(grid, taker);
  }
}

/** Takes away the bonuses whose time is up, and now and then lays a new one. */
export function refreshBonuses(grid: Grid): void {
  const { rules, random, tick } = grid;
  if (!rules.bonuses) return;
  grid.bonuses = grid.bonuses.filter(({ until }) => until > tick);
  if (grid.bonuses.length >= MOST_BONUSES || grid.vacant === 0) return;
  if (below(random, MEAN_TICKS_BETWEEN) > 0) return;
  const cell = randomVacantCell(grid), odds = rules.snakes > 1 ? ODDS_IN_COMPANY : ODDS;
  if (grid.bonuses.some((bonus) => bonus.cell === cell)) return;
  const kind = odds[below(random, odds.length)];
  const fake = rules.fakes === true && below(random, ONE_FAKE_IN) === 0;
  grid.bonuses.push({ cell, kind, until: tick + bonusTicks(grid), fake });
}

function halve(grid: Grid, snake: Snake): void {
  const length = Math.max(2, Math.ceil(lengthOf(snake) / 2));
  while (lengthOf(snake) > length) {
    if (snake.growing > 0) snake.growing--;
    else put(grid, snake.body.removeTail(), EMPTY);
  }
}

/** The tail becomes the head, and leads away from the body. */
function reverse(grid: Grid, snake: Snake): void {
  const { body, heading } = snake;
  if (heading === null) return;
  put(grid, body.head, BODY, snake.id);
  const cells = body.cells();
  body.size = 0;
  for (const cell of cells) body.addHead(cell);
  put(grid, body.head, HEAD, snake.id);
  const neck = body.size > 1 ? body.at(1) : null;
  const towardsNeck = HEADINGS.find((way) => grid.next[body.head * 4 + way] === neck);
  snake.heading = opposite(towardsNeck ?? heading);
  grid.events.push({ kind: "reversed", snake: snake.id, cell: body.head });
}
