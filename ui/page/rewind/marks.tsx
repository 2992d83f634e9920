import type { JSX } from "preact";
import { neighbour, pointOf, type Size } from "../../../engine/grid/cells.ts";
import type { Route } from "../../../engine/match/frame.ts";
import { stepsToDraw } from "../../model/practice.ts";
import type { Link } from "../link.ts";
import { addStyles } from "../styles.ts";
import styles from "./marks.css" with { type: "text" };

addStyles(styles);

/** What looking back lays over the board: the tint of a game that runs backwards, and a way out. */
export function RewindMarks({ link }: { link: Link }): JSX.Element {
  const { frame: { practice, route, phase }, scene } = link;
  return (
    <>
      {practice?.isWinding && (
        <div class="winding" aria-hidden="true">
          <svg viewBox="0 0 24 24">
            <path d="M11.5 6v12L3 12zM21 6v12l-8.5-6z" />
          </svg>
        </div>
      )}
      {route && <RouteLine route={route} board={scene} isStill={phase !== "playing"} />}
    </>
  );
}

/** One unit is a cell. Each step is a piece of its own, so that the line can unroll, and cross a warp. */
function RouteLine(
  { route, board, isStill }: { route: Route; board: Size; isStill: boolean },
): JSX.Element {
  const steps = stepsToDraw(route);
  const pieces = steps.map(({ cell, heading }, at) => {
    const [x, y] = pointOf(board, cell);
    const from = steps[at - 1]?.cell ?? route.head;
    const isJoined = at > 0 && neighbour(board, from, heading) === cell &&
      [1, board.width].includes(Math.abs(cell - from));
    return {
      key: route.steps.length - at,
      transform: `translate(${x + 0.5} ${y + 0.5}) rotate(${90 * heading})`,
      style: { "--step": at },
      line: isJoined ? "M0 1V0" : "M0 .25V0",
    };
  });
  return (
    <svg
      class={isStill ? "route still" : "route"}
      viewBox={`0 0 ${board.width} ${board.height}`}
      aria-hidden="true"
    >
      {["rim", "ribbon"].map((layer) => (
        <g key={layer} class={layer}>
          {pieces.map(({ key, line, ...place }) => (
            <path key={key} {...place} d={line} pathLength={1} />
          ))}
        </g>
      ))}
      <g class="arrows">
        {pieces.map(({ key, line: _, ...place }) => (
          <path key={key} {...place} d="M-.14 .08L0-.08l.14 .16" />
        ))}
      </g>
    </svg>
  );
}
