/** Looks for moves that get a snake out of trouble, by playing them on the real step. */
import { BODY, type Cell, type Heading, HEADINGS, opposite } from "../../grid/cells.ts";
import { canTurn } from "../../grid/foresee.ts";
import { afterMove, type Guess } from "./guess.ts";
import type { Prospect, Survey } from "./survey.ts";

/** A search gives up once so many positions have turned out to lead nowhere. */
const DEAD_ENDS = 48;
/** A way out goes on for so many ticks past the one that it has to survive. */
const SPARE_TICKS = 6;
/** Among other snakes or in the dark, few moves can be sure. So many will do, if they end in the open. */
const SURE_TICKS = 4;

/** One tick of a route: the move, and where it leaves the head. */
export interface RouteStep {
  readonly heading: Heading;
  readonly cell: Cell;
}

interface Node extends Prospect {
  readonly guess: Guess;
  readonly heading: Heading;
  readonly before: Node | null;
  readonly depth: number;
  /** Of two that are otherwise as good, the one with less is tried first. */
  readonly bother: number;
}

/** The moves that mean something different to the snake. */
export function choicesOf({ grid, me }: Guess): Heading[] {
  const { heading } = me;
  if (heading === null) return [...HEADINGS];
  return canTurn(grid, me) ? HEADINGS.filter((way) => way !== opposite(heading)) : [heading];
}

/**
 * A route that begins with `first`, lives through the grid's tick `fatal`, and leaves the snake
 * free. It goes depth first, and yields after each position. Null says only that none was found.
 */
export function* wayOut(
  start: Guess,
  first: Heading,
  fatal: number,
  survey: Survey,
): Generator<void, RouteStep[] | null> {
  const until = fatal + SPARE_TICKS;

  function grow(from: Guess, heading: Heading, before: Node | null): Node[] {
    const guess = afterMove(from, heading);
    if (!guess) return [];
    const prospect = survey.of(guess, until - guess.grid.tick);
    if (prospect.isLost && guess.grid.outcome === "playing") return [];
    // In a trap, keeping to the side wastes no room. In the open, the easiest line to see and to
    // follow is straight, and keeps clear of things. A meal brings food that nobody can foresee.
    const exits = survey.exits(guess);
    const isCovered = start.grid.map[guess.me.body.head] === BODY;
    const awkward = Number(heading !== from.me.heading) + 2 * Number(exits < 3) +
      3 * Number(isCovered);
    const bother = 8 * guess.grid.meals.length + (prospect.isFree ? awkward : exits);
    return [{ ...prospect, guess, heading, before, depth: (before?.depth ?? 0) + 1, bother }];
  }

  const isUnsure = start.others !== null || start.seen !== null;
  const stack = grow(start, first, null);
  let farthest: Node | null = null;
  for (let deadEnds = 0; stack.length > 0 && deadEnds < DEAD_ENDS; yield) {
    const node = stack.pop()!;
    const { guess, isFree, depth } = node;
    const { tick, outcome } = guess.grid;
    if (outcome !== "playing" || (isFree && tick >= until)) return routeTo(node);
    const willDo = isUnsure && isFree && (tick >= fatal || depth >= SURE_TICKS);
    if (willDo && depth > (farthest?.depth ?? 0)) farthest = node;
    // By then its whole body has moved on, and it is still not free.
    const isEndless = tick > until + guess.me.body.size + guess.me.growing && !isFree &&
      depth > start.grid.floor.length;
    const onward = isEndless ? [] : choicesOf(guess).flatMap((way) => grow(guess, way, node));
    if (onward.length === 0) deadEnds++;
    stack.push(...onward.sort(worseFirst));
  }
  return farthest && routeTo(farthest);
}

function worseFirst(a: Node, b: Node): number {
  return Number(a.isFree) - Number(b.isFree) || b.toFood - a.toFood ||
    (a.isFree ? 0 : a.room - b.room) || b.bother - a.bother;
}

function routeTo(last: Node): RouteStep[] {
  const route: RouteStep[] = [];
  for (let node: Node | null = last; node; node = node.before) {
    route.push({ heading: node.heading, cell: node.guess.me.body.head });
  }
  return route.reverse();
}
