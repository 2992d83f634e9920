import { type Cell, type Heading, pointOf } from "../../../engine/grid/cells.ts";
import type { GridView } from "../../../engine/grid/view.ts";
import type { Frame } from "../../../engine/match/frame.ts";
import { stepsToDraw } from "../../model/practice.ts";
import { Scene } from "../../model/scene/scene.ts";
import { type Layout, SCALES, type Shape } from "../layout.ts";
import { LATE_BATTLE } from "../panel_content.ts";
import type { Brush } from "./brush.ts";
import type { Span } from "./lines.ts";
import type { Screen } from "./screen.ts";

/** How much a popup tries not to cover each kind of cell. */
const WORTH_SEEING: Record<string, number> = { head: 50, food: 2, body: 1 };

/** In the order of the headings. Every terminal has these, at one width. */
const ARROWS = "^>v<";

/** Paints the scene's cells on a screen. */
export class Board {
  shape: Shape = { width: 0, height: 0, walled: false };
  readonly #scene = new Scene();
  /** The cells that may look different since they were last painted. */
  #changed: Iterable<Cell> = [];
  /** For each cell of a way out: the move to make there. */
  #route = new Map<Cell, Heading>();
  #coordinates = new Map<Cell, string>();

  advance(frame: Frame, view: GridView): void {
    const steps = frame.route ? stepsToDraw(frame.route) : [];
    const written = (): Cell[] => [...this.#route.keys(), ...this.#coordinates.keys()];
    const before = written();
    this.#route = new Map(steps.map((step, at) => [step.cell, (steps[at + 1] ?? step).heading]));
    this.#coordinates = LATE_BATTLE.module?.coordinatesOf(frame) ?? new Map();
    const plan = frame.route ? [...this.#route.keys()] : frame.plan;
    const changed = this.#changed = this.#scene.apply(view, { ...frame, plan });
    for (const cell of [...before, ...written()]) changed.add(cell);
    if (!view.whole) return;
    const { width, height } = view;
    const isWall = (cell: Cell): boolean => this.#scene.look(cell).kind === "wall";
    const walled = Array.from({ length: width })
      .every((_, x) => isWall(x) && isWall(x + width * (height - 1)));
    this.shape = { width, height, walled };
  }

  paintChanges(screen: Screen, layout: Layout, brush: Brush): void {
    for (const cell of this.#changed) this.#paint(cell, screen, layout, brush);
    this.#changed = [];
  }

  paintAll(screen: Screen, layout: Layout, brush: Brush): void {
    this.#changed = Array(this.shape.width * this.shape.height).keys();
    this.paintChanges(screen, layout, brush);
  }

  /** Where a popup hides least of the snakes and of a crash; of such rows, the most central. */
  clearestRow(height: number, screenRows: number, { board, scale, trim }: Layout): number {
    const scene = this.#scene;
    const tops = Math.max(1, screenRows - height + 1);
    const costs = Array.from({ length: tops }, (_, top) => Math.abs(top - ((tops - 1) >> 1)) / 100);
    for (let cell = 0; cell < scene.width * scene.height; cell++) {
      const { kind, hit, owner } = scene.look(cell);
      const worth = WORTH_SEEING[hit ? "head" : kind];
      if (!worth) continue;
      const row = board.y + Math.floor((pointOf(scene, cell)[1] - trim) * SCALES[scale].rows);
      for (let top = Math.max(0, row - height + 1); top <= row && top < tops; top++) {
        costs[top] += owner === 0 || hit ? worth : worth / 5;
      }
    }
    return costs.indexOf(Math.min(...costs));
  }

  /** With a way out's arrow, or a battle's coordinate. Half a character has no room for either. */
  #spanOf(cell: Cell, brush: Brush): Span {
    const look = this.#scene.look(cell);
    const heading = this.#route.get(cell);
    const span = brush.cell(look);
    const { columns } = SCALES[brush.scale];
    const number = this.#coordinates.get(cell);
    const isBare = (look.kind === "wall" || look.kind === "empty") && !look.hit;
    if (number && isBare) return { ...span, text: number.padStart(columns).slice(-columns) };
    if (heading === undefined || look.kind === "food") return span;
    return { ...span, text: ARROWS[heading].repeat(columns) };
  }

  #paint(cell: Cell, screen: Screen, { board, scale, trim }: Layout, brush: Brush): void {
    const scene = this.#scene;
    const { width } = scene;
    const rows = scene.height - 2 * trim;
    const x = cell % width;
    const y = (cell - x) / width - trim;
    if (y < 0 || y >= rows) return;
    const upper = cell - (y % 2) * width;
    const hasLower = (y | 1) < rows;
    const { text, style } = scale === "half"
      ? brush.pair(scene.look(upper), hasLower ? scene.look(upper + width) : null)
      : this.#spanOf(cell, brush);
    const size = SCALES[scale];
    screen.put(board.x + x * size.columns, board.y + Math.floor(y * size.rows), text, style);
  }
}
