import { BODY, type Cell, EMPTY, FOOD, HEAD, type Heading, WALL } from "../engine/grid/cells.ts";
import type { GridView } from "../engine/match/grid_view.ts";

/** What one cell shows. */
export interface Look {
  readonly kind: "empty" | "head" | "body" | "food" | "wall" | "warp";
  /** Of a head or body: whose. Of a warp: a number that it shares with its other end. */
  readonly owner: number;
  readonly heading?: Heading | null;
  readonly dead?: boolean;
  /** A snake died by running into this cell. */
  readonly hit?: boolean;
}

const KINDS = { [EMPTY]: "empty", [HEAD]: "head", [BODY]: "body", [FOOD]: "food", [WALL]: "wall" };

/** The picture of a grid, kept up to date from views. The page and the terminal both draw one. */
export class Scene {
  width = 0;
  height = 0;
  #map = new Uint8Array();
  #owner = new Uint8Array();
  #warps = new Map<Cell, number>();
  /** What is drawn over the map in the present view. */
  #marks = new Map<Cell, Look>();

  /** Takes in a view, and gives the cells that may look different now. */
  apply(view: GridView): Set<Cell> {
    if (view.whole) this.#clear(view);
    const changed = new Set(view.whole ? [] : this.#marks.keys());
    for (let at = 0; at < view.cells.length; at += 3) {
      const cell = view.cells[at];
      this.#map[cell] = view.cells[at + 1];
      this.#owner[cell] = view.cells[at + 2];
      changed.add(cell);
    }
    this.#mark(view);
    for (const cell of this.#marks.keys()) changed.add(cell);
    return changed;
  }

  look(cell: Cell): Look {
    const mark = this.#marks.get(cell), warp = this.#warps.get(cell);
    if (mark) return mark;
    if (warp !== undefined) return { kind: "warp", owner: warp };
    const kind = KINDS[this.#map[cell] as keyof typeof KINDS] as Look["kind"];
    return { kind, owner: this.#owner[cell] };
  }

  #clear({ width, height, warps }: GridView): void {
    this.width = width;
    this.height = height;
    this.#map = new Uint8Array(width * height);
    this.#owner = new Uint8Array(width * height);
    this.#warps = new Map(warps.map(({ from }) => [from, 0]));
  }

  #mark({ snakes }: GridView): void {
    const marks = this.#marks = new Map<Cell, Look>();
    for (const [owner, { head, heading, death, wreck }] of snakes.entries()) {
      if (!death) marks.set(head, { kind: "head", owner, heading });
      for (const cell of wreck?.body ?? []) {
        if (this.#map[cell] !== EMPTY) continue;
        marks.set(cell, { kind: cell === head ? "head" : "body", owner, heading, dead: true });
      }
    }
    for (const { wreck } of snakes) {
      if (wreck) marks.set(wreck.hit, { ...this.look(wreck.hit), hit: true });
    }
  }
}
