import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { groundsDrawing } from "../art/grounds.ts";
import { CELL } from "../art/drawing.ts";
import type { Theme } from "../art/themes/theme.ts";
import { freshPen, paintDrawing } from "./board/canvas.ts";

/** The picture is dim and soft, so more pixels than this would cost time and add nothing. */
const MOST_PIXELS = 2000;
/** Its squares are those of the board, unless these are smaller than so many pixels. */
const MIN_CELL = 22;

/** The land that goes on past the wall, behind the board and the panel. It is painted once for a size. */
export function Grounds({ theme, columns }: { theme: Theme; columns: number }): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current!;
    const playfield = canvas.parentElement!.querySelector(".playfield")!;
    const observer = new ResizeObserver(() => paint(canvas, theme, columns));
    observer.observe(canvas);
    observer.observe(playfield);
    return () => observer.disconnect();
  }, [theme, columns]);
  return <canvas ref={ref} class="grounds" aria-hidden="true" />;
}

function paint(canvas: HTMLCanvasElement, theme: Theme, columns: number): void {
  const { clientWidth: width, clientHeight: height, parentElement: app } = canvas;
  const board = app!.querySelector(".viewport.following, .board")?.getBoundingClientRect();
  const panel = app!.querySelector(".panel")!.getBoundingClientRect();
  if (!board?.width || width === 0) return;
  const cell = board.width / columns * Math.ceil(MIN_CELL / (board.width / columns));
  const inCells = ({ left, top, right, bottom }: DOMRect) => ({
    left: (left - board.left) / cell,
    top: (top - board.top) / cell,
    right: (right - board.left) / cell,
    bottom: (bottom - board.top) / cell,
  });
  const whole = inCells(new DOMRect(0, 0, width, height));
  const pen = freshPen(canvas, MOST_PIXELS);
  pen.transform(cell / CELL, 0, 0, cell / CELL, board.left, board.top);
  paintDrawing(pen, groundsDrawing(theme, whole, inCells(board), inCells(panel)));
}
