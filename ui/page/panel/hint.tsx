import type { JSX } from "preact";
import { pointOf } from "../../../engine/grid/cells.ts";
import { steeringOf } from "../../model/input/keys.ts";
import { labelOf } from "../../model/panel/key_help.ts";
import { ownSeats } from "../../model/seats.ts";
import type { Link } from "../link.ts";
import { Keys } from "./key_help.tsx";

/** A head below this share of the board's height sends the hint to the top. */
const LOW = 0.75;

/** What to do to begin, at the edge of the board. A player alone also sees the keys for it. */
export function Hint({ link, words }: { link: Link; words: string }): JSX.Element {
  const { status, frame: { view }, state, text } = link;
  const own = ownSeats(status).map(({ snakes }) => snakes[0]);
  const isLow = view.kind === "grid" && own.length === 1 &&
    pointOf(view, view.snakes[own[0]].head)[1] > LOW * view.height;
  const showsKeys = own.length === 1 && words === text.game.pressToStart;
  return (
    <p class={isLow ? "hint high" : "hint"} role="status">
      {words}
      {showsKeys && <Keys labels={steeringOf(0).map((action) => labelOf(state, action))} />}
    </p>
  );
}
