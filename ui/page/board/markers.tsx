import type { JSX } from "preact";
import { pointOf } from "../../../engine/grid/cells.ts";
import { nameOfSnake, ownSeats } from "../../model/seats.ts";
import type { Link } from "../link.ts";

/** On a larger board the cells are too small to spot a head at a glance. */
const EASY_SIDE = 40;

/**
 * Rings round the heads that are steered from this screen: while the game stands still, and for
 * whoever comes back to a room's match.
 */
export function Markers({ link }: { link: Link }): JSX.Element | null {
  const { status, frame: { phase, replay, view }, text } = link;
  if (view.kind !== "grid" || replay) return null;
  const isCrowded = view.snakes.length + view.twins.length > 1;
  const isPlainStart = !isCrowded && status.options.level === undefined && view.tick === 0 &&
    Math.max(view.width, view.height) <= EASY_SIDE;
  const isHardToFind = (phase === "waiting" && !isPlainStart) || status.room?.isMinded;
  if (phase !== "paused" && phase !== "resuming" && !isHardToFind) return null;
  const markers = ownSeats(status).flatMap(({ snakes }) => snakes).map((id) => {
    const snake = view.snakes[id];
    if (!snake || snake.death) return null;
    const [x, y] = pointOf(view, snake.head);
    const names = ["marker here", phase === "resuming" && "closing", y < view.height / 6 && "high"];
    return (
      <div
        key={id}
        class={names.filter(Boolean).join(" ")}
        data-label={isCrowded ? nameOfSnake(status, id, text) : undefined}
        style={{ "--x": x, "--y": y }}
      />
    );
  });
  return <>{markers}</>;
}
