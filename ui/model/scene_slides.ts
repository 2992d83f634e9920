/** Follows the food and the crates that move, so that they slide as the snakes do. */
import { type Cell, distance, type Size } from "../../engine/grid/cells.ts";
import type { GridView } from "../../engine/grid/view.ts";

/**
 * Nothing moves by more cells than this in a tick. What turns up further off is something new, or
 * has wrapped round an edge, and jumps instead of sweeping over the whole board.
 */
const MAX_SLIDE = 2;

type Sight = Size & Pick<GridView, "items" | "events">;

export class Slides {
  /** For each cell that something has just slid into, the cell that it came from. */
  origins = new Map<Cell, Cell>();
  #food: readonly Cell[] = [];
  #crates: readonly Cell[] = [];

  /** `follows` says whether the view before was of the tick before. */
  update(view: Sight, foodCells: Iterable<Cell>, follows: boolean): void {
    const food = [...foodCells];
    const crates = view.items.filter(({ kind }) => kind === "crate").map(({ cell }) => cell);
    const eaten = view.events.filter(({ kind }) => kind === "ate").map(({ cell }) => cell);
    const uneaten = without(this.#food, eaten);
    this.origins = new Map(
      follows ? [...pairUp(view, uneaten, food), ...pairUp(view, this.#crates, crates)] : [],
    );
    this.#food = food;
    this.#crates = crates;
  }
}

/** A view does not say which thing went where, so each that has come is taken for the nearest gone. */
function pairUp(board: Size, before: readonly Cell[], now: readonly Cell[]): [Cell, Cell][] {
  const gone = new Set(without(before, now));
  return without(now, before).flatMap((to): [Cell, Cell][] => {
    const [from] = [...gone].filter((cell) => distance(board, cell, to) <= MAX_SLIDE)
      .sort((a, b) => distance(board, a, to) - distance(board, b, to));
    return gone.delete(from) ? [[to, from]] : [];
  });
}

function without(cells: readonly Cell[], others: readonly Cell[]): Cell[] {
  const left = new Set(others);
  return cells.filter((cell) => !left.has(cell));
}
