import { ANYWHERE } from "../../grid/board.ts";
import { type Cell, type Heading, HEADINGS, opposite, WALL } from "../../grid/cells.ts";
import type { Snake } from "../../grid/snake.ts";
import type { Grid } from "../../grid/state.ts";

/** The part of a game that is on the screen. The searches are given no more. */
export type Sight = Pick<
  Grid,
  "width" | "height" | "next" | "map" | "owner" | "snakes"
>;

/** A move, and the cell that it lands on: `ANYWHERE` for a random warp. */
export interface Way {
  readonly heading: Heading;
  readonly cell: Cell;
}

const NEVER = 0x7fff_ffff;

/** When each cell will be free, if every tail goes on as it must. */
export class Outlook {
  /** For each cell, the first tick from now on which a head may enter it. */
  readonly freeAt: Int32Array;
  readonly #bare: Int32Array;

  constructor(readonly sight: Sight) {
    this.#bare = Int32Array.from(sight.map, (content) => content === WALL ? NEVER : 0);
    this.freeAt = this.#bare.slice();
  }

  refresh(): void {
    this.freeAt.set(this.#bare);
    for (const { body, growing, crash } of this.sight.snakes) {
      if (crash) continue;
      for (let index = 0; index < body.size; index++) {
        this.freeAt[body.at(index)] = body.size - index + growing;
      }
    }
  }

  /** The moves by which a snake hits no wall and no body on the next tick. */
  waysOf(snake: Snake): Way[] {
    return HEADINGS.filter((heading) => opposite(heading) !== snake.heading)
      .map((heading) => ({ heading, cell: this.sight.next[snake.body.head * 4 + heading] }))
      .filter(({ cell }) => cell === ANYWHERE || this.freeAt[cell] <= 1);
  }

  /** How many steps lie between two cells if nothing is in the way, the edges wrapping. */
  span(a: Cell, b: Cell): number {
    const { width, height } = this.sight;
    const across = Math.abs(a % width - b % width);
    const down = Math.abs(Math.floor(a / width) - Math.floor(b / width));
    return Math.min(across, width - across) + Math.min(down, height - down);
  }
}
