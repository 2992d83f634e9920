import { useLayoutEffect, useReducer } from "preact/hooks";
import { panelOf } from "../model/panel/panel.ts";
import type { State } from "../model/state.ts";
import type { Link } from "./link.ts";

/** The rest of the page follows a running arena on every so many steps. */
const ARENA_REDRAW_STEPS = 12;

/** Renders the component again when the link has news. The board and the arena draw themselves. */
export function useRedraws(link: Link): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    const needsRedraw = watchForChanges(link.state);
    let { phase } = link.frame;
    return link.listen(() => {
      const setsOff = phase === "waiting" && link.frame.phase === "playing";
      phase = link.frame.phase;
      if (!needsRedraw(link.state)) return;
      // The snake answers the first key at once. The hint and the panel follow a picture later.
      if (setsOff) afterNextPicture(() => redraw(0));
      else redraw(0);
    });
  }, []);
}

function afterNextPicture(action: () => void): void {
  requestAnimationFrame(() => setTimeout(action));
}

/** Says of each new state whether the page around the board would look any different. */
export function watchForChanges(first: State): (state: State) => boolean {
  let last = first;
  let shown = gistOf(first);
  return (state) => {
    const gist = gistOf(state);
    const isTick = state.frame !== last.frame && state.status === last.status;
    const hasChanged = !isTick || gist === null || gist !== shown;
    last = state;
    shown = gist;
    return hasChanged;
  };
}

/** What the page shows of a running game, beside the moving snakes. Null if it may show anything. */
function gistOf(state: State): string | null {
  const { phase, view, replay, battle } = state.frame;
  if (phase !== "playing" || battle || state.frame.route) return null;
  if (view.kind === "arena") return `${Math.floor(view.tick / ARENA_REDRAW_STEPS)}`;
  // A ring follows the snake of whoever has come back.
  if (state.status.room?.hasStandIn) return null;
  return view.whole || replay || view.events.length > 0
    ? null
    : JSON.stringify([panelOf(state), view.run && [view.run, view.gauges]]);
}
