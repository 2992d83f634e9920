/** Turns a snake's view into a look for each of its cells, and a figure for what glides. */
import {
  type Cell,
  type Heading,
  LEFT,
  neighbour,
  opposite,
  pointOf,
  RIGHT,
  type Size,
  WALL,
} from "../../../engine/grid/cells.ts";
import type { GridEvent } from "../../../engine/grid/events.ts";
import { type Segment, segmentsOf, type SnakeView } from "../../../engine/grid/view.ts";
import type { Look } from "../../art/look.ts";
import {
  type Figure,
  type Link,
  MEAL_REACH,
  MEAL_SPEED,
  MEAL_TICKS,
  TAPER,
  youthOf,
} from "../../art/snake/figure.ts";
import { SHADES } from "../../art/themes/theme.ts";

export type SnakePose = Pick<SnakeView, "id" | "heading" | "body" | "size" | "death" | "wreck">;

/** What a snake's picture needs to know of the board and the tick. */
export interface Surroundings extends Size {
  readonly tick: number;
  /** Whether the last picture was of the tick before. */
  readonly follows: boolean;
  readonly events: readonly GridEvent[];
  readonly food: ReadonlySet<Cell>;
  readonly map: Uint8Array;
}

/** A snake flicks its tongue once in so many ticks. */
const FLICK_TICKS = 14;
/** The longest overhang, and the step that it is making, cover so many cells. */
const WAKE_CELLS = 3;

/** The same look is always the same object, so that a long body is quickly compared. */
const bodyLooks = new Map<number, Look>();

/** Follows one snake from tick to tick. */
export class SnakeTracker {
  figure: Figure | null = null;
  looks = new Map<Cell, Look>();
  #links: readonly Link[] = [];
  /** The cells behind a young snake, over which its tail trails. */
  #wake: readonly Link[] = [];

  constructor(private readonly isTwin: boolean) {}

  update(snake: SnakePose, around: Surroundings): void {
    const { id: owner, size } = snake;
    const { isTwin } = this;
    const before = around.follows ? this.figure : null;
    const links = linksOf(snake, around);
    const head = links[0]?.index === 0 ? links[0] : undefined;
    const [oldHead] = this.#links;
    const oldTail = this.#links.at(-1);
    const dead = snake.death !== null;
    const cameFrom = size === 1 && head
      ? neighbour(around, head.cell, opposite(head.heading))
      : links[1]?.cell;
    const headMoved = !dead && before?.dead === false && oldHead?.index === 0 &&
      head?.cell !== oldHead.cell && cameFrom === oldHead.cell;
    const tailMoved = headMoved && size === before.size && oldTail?.index === size - 1;
    const ate = around.events.some(({ kind, cell }) => kind === "ate" && cell === head?.cell);
    const meals = [...ate ? [0] : [], ...before?.meals.map((ticks) => ticks + 1) ?? []]
      .filter((ticks) => !dead && ticks <= MEAL_TICKS);
    const isMoving = ({ index, warpsIn, warpsOut }: Link): boolean =>
      index < 2 || index > size - 1 - TAPER || warpsIn || warpsOut ||
      meals.some((ticks) =>
        Math.abs(index - (ticks - 0.5) * MEAL_SPEED) < MEAL_SPEED / 2 + MEAL_REACH + 0.5
      );

    const isWhole = links.length === size && links.every((link) => !link.warpsIn);
    const isYoung = isWhole && youthOf(size).overhang > 0;
    const path = before ? [...this.#links, ...this.#wake] : [];
    const wake = this.#wake = isYoung ? wakeOf(links.at(-1)!, path, around) : [];
    const overhang = Math.min(youthOf(size).overhang, wake.length);
    const left = wake.length > 0 ? wake : tailMoved ? [{ ...oldTail, index: size }] : [];
    const drawnIn = before && isYoung ? before.overhang - overhang : 0;

    this.#links = links;
    this.looks = new Map(links.map((link) => [
      link.cell,
      link === head
        ? { kind: "head", owner, heading: snake.heading, dead, isTwin, isMoving: true }
        : bodyLook(link, owner, {
          isTail: link.index === size - 1,
          isMoving: isMoving(link),
          isTwin,
          dead,
        }),
    ]));
    // In the dark, all that is seen of a snake may be a part that lies still.
    const moving = [...links.filter(isMoving), ...left];
    this.figure = moving.length === 0 ? null : {
      owner,
      size,
      links: moving,
      headMoved,
      tailMoved,
      overhang,
      tailStep: Math.max(0, Number(tailMoved) + drawnIn),
      meals,
      food: head ? nearestOf(around, head.cell) : null,
      flicksTongue: !headMoved || (around.tick + 5 * owner) % FLICK_TICKS === 0,
      isTwin,
      dead,
      isCrashing: dead && before?.dead === false,
    };
  }
}

function linksOf({ body, size, heading: facing, wreck }: SnakePose, board: Surroundings): Link[] {
  const segments = segmentsOf(board, body);
  const leaps = (from: Segment | undefined, to: Segment | undefined): boolean =>
    from !== undefined && from.index - 1 === to?.index &&
    neighbour(board, from.cell, to.heading) !== to.cell;
  return segments.map((segment, at) => {
    const { cell, index, gap: isGap } = segment;
    const ahead = segments[at - 1];
    const heading = index === 0 && facing === null ? towardsFood(board, cell) : segment.heading;
    const own = index === 0 && wreck ? facing ?? heading : heading;
    return {
      cell,
      index,
      heading,
      onward: ahead?.index === index - 1 ? ahead.heading : own,
      shade: Math.floor(index * SHADES / Math.max(size, SHADES)),
      isGap,
      isBead: index > 0 && (ahead?.gap === true || segments[at + 1]?.gap === true),
      warpsIn: leaps(segments[at + 1], segment),
      warpsOut: leaps(segment, ahead),
    };
  });
}

/** A snake that may yet leave in any way lies across the board, with its tail away from the food. */
function towardsFood(around: Surroundings, head: Cell): Heading {
  const food = nearestOf(around, head) ?? head;
  return food % around.width < head % around.width ? LEFT : RIGHT;
}

/** The cells behind a tail: along the `path` of the tick before, and where that ends, straight on. */
function wakeOf(tail: Link, path: readonly Link[], board: Surroundings): Link[] {
  const wake = [tail];
  while (wake.length <= WAKE_CELLS) {
    const ahead = wake.at(-1)!;
    const onward = ahead.heading;
    const cell = neighbour(board, ahead.cell, opposite(onward));
    if (board.map[cell] === WALL) break;
    const came = path.find((link) => link.cell === cell)?.heading ?? onward;
    const heading = came === opposite(onward) ? onward : came;
    wake.push({ ...ahead, cell, index: ahead.index + 1, heading, onward, warpsOut: false });
  }
  return wake.slice(1);
}

const FLAGS = ["isTail", "isGap", "isBead", "isMoving", "isTwin", "dead"] as const;

function bodyLook(
  link: Link,
  owner: number,
  state: Pick<Look, "isTail" | "isMoving" | "isTwin" | "dead">,
): Look {
  const { heading, onward, shade, isGap, isBead } = link;
  const look: Look = { kind: "body", owner, heading, onward, shade, isGap, isBead, ...state };
  const place = ((owner * SHADES + shade) * 4 + heading) * 4 + onward;
  const key = FLAGS.reduce((bits, flag) => 2 * bits + Number(look[flag]), place);
  if (!bodyLooks.has(key)) bodyLooks.set(key, look);
  return bodyLooks.get(key)!;
}

function nearestOf(around: Surroundings, head: Cell): Cell | null {
  const [x, y] = pointOf(around, head);
  let nearest: Cell | null = null;
  let least = Infinity;
  for (const cell of around.food) {
    const [foodX, foodY] = pointOf(around, cell);
    const distance = Math.hypot(foodX - x, foodY - y);
    if (distance >= least) continue;
    nearest = cell;
    least = distance;
  }
  return nearest;
}
