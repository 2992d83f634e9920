import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { cellAt } from "../../../engine/grid/cells.ts";
import type { Route } from "../../../engine/match/frame.ts";
import { steeringOf } from "../../model/input/keys.ts";
import { labelOf } from "../../model/panel/key_help.ts";
import type { Scene } from "../../model/scene/scene.ts";
import { ownSeats } from "../../model/seats.ts";
import type { Link } from "../link.ts";
import { Keys } from "./key_help.tsx";

/** The heights at which the hint may lie, as shares of the board's, the nicest first. */
const HEIGHTS = [0.72, 0.28, 0.8, 0.2, 0.88, 0.12, 0.62, 0.38];
/** How much of the board it covers, at most. */
const ACROSS = 0.6;
const DOWN = 0.1;
/** How sorely each kind of thing is missed under it. Anything else counts as food does. */
const WEIGHTS: Partial<Record<string, number>> = { empty: 0, dark: 0, wall: 1, head: 200 };
const FOOD_WEIGHT = 30;
const ROUTE_WEIGHT = 1000;

/** What to do to begin, where it hides the least. A player alone also sees the keys for it. */
export function Hint({ link, words }: { link: Link; words: string }): JSX.Element {
  const { status, frame: { view, route }, scene, state, text } = link;
  const isOnGrid = view.kind === "grid" && link.frame.phase === "waiting";
  const height = useMemo(() => isOnGrid ? emptiestHeight(scene, route) : 0.88, [
    status.activityId,
    words,
  ]);
  const showsKeys = ownSeats(status).length === 1 && words === text.game.pressToStart;
  return (
    <p class="hint" role="status" style={{ "--height": height }}>
      {words}
      {showsKeys && <Keys labels={steeringOf(0).map((action) => labelOf(state, action))} />}
    </p>
  );
}

function emptiestHeight(scene: Scene, route?: Route): number {
  const weightOf = (cell: number): number =>
    route?.steps.some((step) => step.cell === cell)
      ? ROUTE_WEIGHT
      : WEIGHTS[scene.look(cell).kind] ?? FOOD_WEIGHT;
  const span = (middle: number, share: number, cells: number): number[] =>
    [...Array(cells).keys()].filter((at) =>
      Math.abs(at + 0.5 - middle * cells) < share * cells / 2 + 0.5
    );
  const costs = HEIGHTS.map((height) =>
    span(height, DOWN, scene.height)
      .flatMap((y) => span(0.5, ACROSS, scene.width).map((x) => cellAt(scene, x, y)))
      .reduce((sum, cell) => sum + weightOf(cell), 0)
  );
  return HEIGHTS[costs.indexOf(Math.min(...costs))];
}
