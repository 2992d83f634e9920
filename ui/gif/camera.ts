import { type Cell, isChecked, pointOf } from "../../engine/grid/cells.ts";
import type { GridView } from "../../engine/grid/view.ts";
import { box, CELL, fill, place, square } from "../art/drawing.ts";
import type { Theme } from "../art/themes/themes.ts";
import { numberDrawing, NUMERAL_WIDTH } from "../art/things/numerals.ts";
import { cellDrawing, sampleDrawing } from "../art/things/things.ts";
import { Scene } from "../model/scene/scene.ts";
import { figuresDrawing } from "../model/scene/still.ts";
import { Canvas } from "./canvas.ts";
import { Film } from "./film.ts";
import { type Area, Masks } from "./masks.ts";

/** The board's longer side is near to this many pixels, as far as the size of a cell allows. */
const BOARD_PIXELS = 560;
const MIN_CELL = 5;
const MAX_CELL = 32;
/** A cell smaller than this has no pixel to spare for a gap. */
const MIN_CELL_WITH_GAP = 8;
const MIN_CELL_TO_GLIDE = 10;

/** Lays out the score strip and the board, and puts views on film. */
export class Camera {
  readonly film: Film;
  readonly #canvas: Canvas;
  /** The board without what glides, and with it. */
  readonly #cells: Canvas;
  readonly #board: Canvas;
  /** Where the board has something that glides. */
  #covered: Area[] = [];
  readonly #scene = new Scene();
  readonly #cell: number;
  readonly #strip: ScoreStrip;
  readonly #masks = new Masks();
  readonly #tiles = new Map<string, Canvas>();

  constructor({ width, height, snakes }: GridView, private theme: Theme, score: number) {
    const fitting = Math.floor(BOARD_PIXELS / Math.max(width, height));
    const cell = this.#cell = Math.max(MIN_CELL, Math.min(fitting, MAX_CELL));
    const digits = String(Math.max(score, width * height)).length;
    this.#strip = new ScoreStrip(width * cell, snakes.length, digits, theme);
    const filmWidth = Math.max(width * cell, this.#strip.entryWidth);
    this.#canvas = new Canvas(
      filmWidth,
      this.#strip.height + height * cell,
      theme.paper,
      this.#masks,
    );
    this.#cells = new Canvas(width * cell, height * cell, theme.empty);
    this.#board = new Canvas(width * cell, height * cell, theme.empty, this.#masks);
    this.film = new Film(this.#canvas);
  }

  /** Changes the theme for the views to come. The next must be a whole one, unless only a head differs. */
  restyle(theme: Theme): void {
    if (theme !== this.theme) this.#tiles.clear();
    if (theme.empty !== this.theme.empty) this.film.startPalette();
    this.theme = theme;
  }

  /** Takes in a view. True if it can be glided to from the one before. */
  take(view: GridView, scores: readonly number[]): boolean {
    const size = this.#cell;
    const whole = { left: 0, top: 0, width: size, height: size };
    for (const cell of this.#scene.apply(view)) {
      const [x, y] = pointOf(view, cell);
      this.#cells.copy(this.#tileOf(cell), whole, x * size, y * size);
    }
    this.#strip.draw(this.#canvas, scores);
    return this.#scene.follows && this.theme.style === "tubes" && size >= MIN_CELL_TO_GLIDE;
  }

  /** Adds a frame, with the snakes at a `time` from 0 to 1 on their way to the view last taken. */
  shoot(time: number, delay: number): void {
    const board = this.#board;
    for (const area of [...this.#cells.takeTouched(), ...this.#covered]) {
      board.copy(this.#cells, area);
    }
    const renewed = board.takeTouched();
    const figures = figuresDrawing(this.#scene, this.theme, time);
    board.paint(figures, { x: 0, y: 0, scale: this.#cell / CELL });
    this.#covered = board.takeTouched();
    for (const area of [...renewed, ...this.#covered]) {
      this.#canvas.copy(board, area, area.left, this.#strip.height + area.top);
    }
    this.film.shoot(delay);
  }

  #tileOf(cell: Cell): Canvas {
    const { theme } = this;
    const looks = this.#scene.layers(cell);
    const floor = isChecked(this.#scene, cell) ? theme.checker : theme.empty;
    const key = JSON.stringify([floor, looks]);
    if (!this.#tiles.has(key)) {
      const inner = this.#cell - (theme.lines && this.#cell >= MIN_CELL_WITH_GAP ? 1 : 0);
      const tile = new Canvas(this.#cell, this.#cell, theme.gap, this.#masks);
      const drawing = [fill(square(CELL), floor), ...cellDrawing(looks, theme)];
      tile.paint(drawing, { x: inner / 2, y: inner / 2, scale: inner / CELL });
      this.#tiles.set(key, tile);
    }
    return this.#tiles.get(key)!;
  }
}

/** In pixels. */
const MARGIN = 6;
const LINE = 22;

/** The band above the board: for each snake, a piece of it and its score. */
class ScoreStrip {
  readonly height: number;
  readonly entryWidth: number;
  readonly #columns: number;
  readonly #drawn: number[] = [];

  constructor(width: number, snakes: number, private digits: number, private theme: Theme) {
    this.entryWidth = LINE + 3 * MARGIN + Math.ceil(digits * NUMERAL_WIDTH * LINE / CELL);
    this.#columns = Math.max(1, Math.floor(width / this.entryWidth));
    this.height = MARGIN + Math.ceil(snakes / this.#columns) * (LINE + MARGIN);
  }

  draw(canvas: Canvas, scores: readonly number[]): void {
    const { theme } = this;
    for (const [owner, score] of scores.entries()) {
      if (this.#drawn[owner] === score) continue;
      this.#drawn[owner] = score;
      const left = owner % this.#columns * this.entryWidth;
      const top = MARGIN + Math.floor(owner / this.#columns) * (LINE + MARGIN);
      const blank = fill(box(left, top - 2, this.entryWidth, LINE + 4), theme.paper);
      canvas.paint([blank], { x: 0, y: 0, scale: 1 });
      const shown = Math.min(score, 10 ** this.digits - 1);
      const x = 0.75 * CELL + String(shown).length * NUMERAL_WIDTH / 2;
      const digits = place(numberDrawing(shown, theme.ink, 0.9), { x });
      const origin = { x: left + MARGIN + LINE / 2, y: top + LINE / 2, scale: LINE / CELL };
      canvas.paint([
        ...sampleDrawing({ kind: theme.style === "tubes" ? "head" : "body", owner }, theme),
        ...digits,
      ], origin);
    }
  }
}
