import type { Size } from "../../engine/grid/cells.ts";
import type { GridView } from "../../engine/grid/view.ts";
import type { Frame } from "../../engine/match/frame.ts";
import type { Panel } from "../model/panel/panel.ts";
import { themeOf } from "../model/scene/theme.ts";
import { runOf } from "../model/state.ts";
import { Board } from "./draw/board.ts";
import { Brush } from "./draw/brush.ts";
import type { Depth } from "./draw/colour.ts";
import {
  BOX_COLUMNS,
  BOX_ROWS,
  boxed,
  centred,
  type Line,
  lineWidth,
  strong,
} from "./draw/lines.ts";
import { Screen } from "./draw/screen.ts";
import { type Layout, layOut, sizeNeeded } from "./layout.ts";
import { panelLines } from "./panel.ts";
import { LATE_RUN, needsWidePanel, terminalPanel } from "./panel_content.ts";
import { popupLines, tooSmallLines } from "./popup.ts";
import type { State } from "./state.ts";

/** What lies in a box over the board and takes the keys: its lines, for the room that there is. */
export interface Overlay {
  /** A box that asks for a width of its own has the screen to itself. */
  readonly width?: number;
  lines(width: number, height: number, brush: Brush): Line[];
}

const MIN_BOX_WIDTH = 28;
const MAX_POPUP_WIDTH = 40;
const MAX_MENU_WIDTH = 56;

/** Composes the picture: the board, the panel, and a popup or the menu over them. */
export class Display {
  readonly #board = new Board();
  #screen = new Screen(0, 0);
  #layout: Layout | null = null;
  /** Null when the board or the screen has changed, so that they must be fitted anew. */
  #brush: Brush | null = null;
  /** The panel on the screen, as JSON. Null if something may lie over the board. */
  #shownPanel: string | null = null;

  constructor(readonly depth: Depth) {}

  /** Whether the board was on the screen at the last `draw`. */
  get fits(): boolean {
    return this.#layout !== null;
  }

  /** Starts again on a blank screen. */
  resize({ width, height }: Size): void {
    this.#screen = new Screen(width, height);
    this.#brush = null;
  }

  /** Takes in a new frame. Each must be followed by a `draw`. */
  advance(frame: Frame, view: GridView): void {
    this.#board.advance(frame, view);
    if (view.whole) this.#brush = null;
  }

  /** Takes in a new status, which may name another theme. */
  restyle(): void {
    this.#brush = null;
  }

  /** What to write to the terminal. In most ticks only a few cells need to be looked at. */
  draw(state: State, overlay: Overlay | null): string {
    const panel = terminalPanel(state);
    const isClear = state.frame.phase === "playing" && !state.status.task && !overlay &&
      !runOf(state.frame)?.offer;
    const shownPanel = isClear ? JSON.stringify(panel) : null;
    if (this.#layout && this.#brush && isClear && shownPanel === this.#shownPanel) {
      this.#board.paintChanges(this.#screen, this.#layout, this.#brush);
    } else this.#drawAll(state, panel, overlay);
    this.#shownPanel = shownPanel;
    return this.#screen.flush();
  }

  #drawAll(state: State, panel: Panel, overlay: Overlay | null): void {
    const brush = this.#brush ??= this.#arrange(state);
    const layout = this.#layout;
    this.#screen.clear();
    if (layout && !overlay?.width) {
      this.#board.paintAll(this.#screen, layout, brush);
      // The panel's keys do not hold while the menu or a name has them.
      const shown = overlay || state.isNaming
        ? { ...panel, hint: null, keys: [], buttons: [] }
        : panel;
      this.#drawLines(layout.panel.x, layout.panel.y, panelLines(shown, brush, layout));
    }
    if (overlay) this.#drawOverlay(overlay, brush);
    else if (layout) this.#drawPopup(state, layout, brush);
    else this.#drawTooSmall(state);
  }

  get #size(): Size {
    return { width: this.#screen.columns, height: this.#screen.rows };
  }

  #arrange(state: State): Brush {
    const { shape } = this.#board;
    this.#layout = layOut(shape, this.#size, this.depth === "none", needsWidePanel(state));
    const run = runOf(state.frame);
    const theme = run
      ? LATE_RUN.module!.themeOfRun(state.status.settings, run)
      : themeOf(state.status);
    return new Brush(theme, this.depth, this.#layout?.scale ?? "wide", shape.walled);
  }

  /** The menu has a set width, and is in the middle. */
  #drawOverlay(overlay: Overlay, brush: Brush): void {
    const { rows, columns } = this.#screen;
    const free = Math.max(0, columns - BOX_COLUMNS);
    const width = overlay.width ? Math.min(overlay.width, free) : this.#roomInBox(MAX_MENU_WIDTH);
    const box = boxed(overlay.lines(width, rows - BOX_ROWS, brush), width, brush.popup);
    const column = overlay.width ? (free - width) >> 1 : this.#boxColumn(width);
    this.#drawLines(column, Math.max(0, (rows - box.length) >> 1), box);
  }

  /** A popup is as wide as its words, and keeps out of the snakes' way. */
  #drawPopup(state: State, layout: Layout, brush: Brush): void {
    const { rows } = this.#screen;
    const lines = popupLines(state, brush, layout, this.#roomInBox(MAX_POPUP_WIDTH));
    if (lines.length === 0) return;
    const width = Math.max(...lines.map(lineWidth));
    const kept = lines.length + BOX_ROWS > rows ? lines.filter((line) => line.length > 0) : lines;
    const box = boxed(kept.map((line) => centred(line, width)), width, brush.popup);
    this.#drawLines(this.#boxColumn(width), this.#board.clearestRow(box.length, rows, layout), box);
  }

  #drawTooSmall(state: State): void {
    const { width, height } = this.#size;
    const size = sizeNeeded(this.#board.shape, this.#size, this.depth === "none");
    const needed = `${size.width}×${size.height}`;
    const full = tooSmallLines(state, needed, `${width}×${height}`, width);
    const lines = full.length > height ? [[strong(needed)]] : full;
    this.#drawLines(0, (height - lines.length) >> 1, lines.map((line) => centred(line, width)));
  }

  /** The columns, from the left, that a box may use. It keeps off the panel if it can. */
  get #boxColumns(): number {
    const left = (this.#layout?.panel.x ?? 0) - 1;
    return left >= MIN_BOX_WIDTH + BOX_COLUMNS ? left : this.#screen.columns;
  }

  #roomInBox(most: number): number {
    return Math.max(0, Math.min(most, this.#boxColumns - BOX_COLUMNS));
  }

  /** Where a box begins so as to be as near the middle of the board as it can. */
  #boxColumn(width: number): number {
    const outer = width + BOX_COLUMNS;
    const board = this.#layout?.board ?? { x: 0, width: this.#boxColumns };
    return Math.max(0, Math.min(board.x + ((board.width - outer) >> 1), this.#boxColumns - outer));
  }

  #drawLines(x: number, y: number, lines: readonly Line[]): void {
    for (const [row, line] of lines.entries()) {
      let column = x;
      for (const { text, style } of line) {
        column = this.#screen.put(
          column,
          y + row,
          this.depth === "none" ? inAscii(text) : text,
          style,
        );
      }
    }
  }
}

/** Each sign on the left has its plain stand-in at the same place on the right. */
const PAIRS = [
  ["─━│╭╮╰╯", "-=|++++"],
  ["↑↓←→‹›", "^v<><>"],
  ["·−–—…’“”×", '----.\'""x'],
  ["●○★☆♥✓", "*.*.++"],
  ["▁▂▃▄▅▆▇█░▒▓", "_.-:=+*#:+%"],
];
const SIGNS = PAIRS.map(([signs]) => signs).join("");
const PLAIN = PAIRS.map(([, plain]) => plain).join("");

/** The text with the game's own signs in ASCII. Letters of any script stay. */
function inAscii(text: string): string {
  return text.replace(/[^ -~]/g, (sign) => PLAIN[SIGNS.indexOf(sign)] ?? sign);
}
