import type { JSX } from "preact";
import { pointOf, type Size } from "../../../engine/grid/cells.ts";
import type { Route } from "../../../engine/match/frame.ts";
import { stepsToDraw } from "../../model/practice.ts";
import { Icon } from "../controls/icon.tsx";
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
          <Icon name="rewind" />
        </div>
      )}
      {route && <RouteLine route={route} board={scene} isStill={phase !== "playing"} />}
    </>
  );
}

/** The line through a cell that is entered from below, by the quarter turns that it makes there. */
const BENDS = ["M0 .5V-.5", "M0 .5Q0 0 .5 0", "M0 .5V0", "M0 .5Q0 0-.5 0"];
const ARROWHEAD = "M0 .5V.1M-.07 .06L0-.02l.07 .08z";

/** One unit is a cell. Each step is a piece of its own, so that the line can unroll, and cross a warp. */
function RouteLine(
  { route, board, isStill }: { route: Route; board: Size; isStill: boolean },
): JSX.Element {
  const steps = stepsToDraw(route);
  const pieces = steps.map(({ cell, heading }, at) => {
    const [x, y] = pointOf(board, cell);
    const onward = steps[at + 1]?.heading;
    const line = onward === undefined ? ARROWHEAD : BENDS[(onward - heading) & 3];
    return {
      key: route.steps.length - at,
      transform: `translate(${x + 0.5} ${y + 0.5}) rotate(${90 * heading})`,
      style: { "--step": at },
      // A head is wider than its cell.
      line: at === 0 ? line.replace("M0 .5", "M0 .25") : line,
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
        {pieces.slice(1).map(({ key, line: _, ...place }) => (
          <path key={key} {...place} d="M-.09 .52L0 .41l.09 .11" />
        ))}
      </g>
    </svg>
  );
}
