import type { JSX } from "preact";
import { pointOf } from "../../../engine/grid/cells.ts";
import type { Frame } from "../../../engine/match/frame.ts";
import { coordinatesOf } from "../../model/panel/battle.ts";

/** The numbers of a battle's columns and rows, as its bots know them. */
export function Coordinates({ frame }: { frame: Frame }): JSX.Element | null {
  const { view } = frame;
  if (view.kind !== "grid") return null;
  const { width, height } = view;
  // On a large board a label is wider than a cell, and only some cells have one.
  const size = Math.max(0.42, Math.max(width, height) / 45);
  return (
    <svg
      class="coordinates"
      viewBox={`0 0 ${width} ${height}`}
      style={{ fontSize: `${size}px` }}
      aria-hidden="true"
    >
      {[...coordinatesOf(frame)].map(([cell, label]) => {
        const [x, y] = pointOf(view, cell);
        return <text key={cell} x={x + 0.5} y={y + 0.5}>{label}</text>;
      })}
    </svg>
  );
}
