import { type Cell, cellAt, pointOf, type Size } from "../grid/cells.ts";
import type { ApiPoint } from "./api.ts";
import { type BattleRules, wraps } from "./settings.ts";

/**
 * A Battlesnake board on our map. Its edge is our ring of wall, which bots are not told of, and its
 * rows count from the bottom.
 */
export class Field implements Size {
  readonly width: number;
  readonly height: number;
  readonly walled: boolean;
  /** The size of the map, with the ring. */
  readonly map: Size;
  readonly #ring: number;

  constructor({ width, height, ruleset }: Pick<BattleRules, "width" | "height" | "ruleset">) {
    this.width = width;
    this.height = height;
    this.walled = !wraps(ruleset);
    this.#ring = Number(this.walled);
    this.map = { width: width + 2 * this.#ring, height: height + 2 * this.#ring };
  }

  cell({ x, y }: ApiPoint): Cell {
    return cellAt(this.map, x + this.#ring, this.height - 1 - y + this.#ring);
  }

  point(cell: Cell): ApiPoint {
    const [column, row] = pointOf(this.map, cell);
    return { x: column - this.#ring, y: this.height - 1 - row + this.#ring };
  }

  /** Column by column, from the bottom left. */
  points(): ApiPoint[] {
    const { width, height } = this;
    return Array.from(
      { length: width * height },
      (_, index) => ({ x: Math.floor(index / height), y: index % height }),
    );
  }

  holds({ x, y }: ApiPoint): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }
}
