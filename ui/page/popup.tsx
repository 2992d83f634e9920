import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { pointOf } from "../../engine/grid/cells.ts";
import type { View } from "../../engine/match/world.ts";

export type Place = "top" | "bottom" | "side";

/** A popup reaches no further than this into the stage, from its top or from its bottom. */
const REACH = 0.47;

/** Where a popup hides no crash, or while there is none, no person's head. */
export function placeFor(view: View, players: number): Place {
  const spans = view.kind === "arena" ? [[view.focusY - 0.02, view.focusY + 0.02]] : (() => {
    const people = view.snakes.slice(0, players || undefined);
    const hits = people.flatMap(({ wreck }) => wreck ? [wreck.hit] : []);
    const cells = hits.length > 0 ? hits : people.slice(0, players).map(({ head }) => head);
    // A board that is wider than the stage leaves room above and below, so its rows lie nearer the middle.
    const shrink = Math.min(1, view.height / view.width);
    const onStage = (y: number): number => 0.5 + (y / view.height - 0.5) * shrink;
    return cells.map((cell) => pointOf(view, cell)[1]).map((y) => [onStage(y), onStage(y + 1)]);
  })();
  if (spans.every(([, bottom]) => bottom <= 1 - REACH)) return "bottom";
  return spans.every(([top]) => top >= REACH) ? "top" : "side";
}

interface Props {
  title: string;
  place: Place;
  children: ComponentChildren;
}

/** A dialog over the board. Its primary button takes the focus. */
export function Popup({ title, place, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current!.querySelector<HTMLElement>(".primary")?.focus(), [title]);
  return (
    <dialog open ref={dialog} class={`popup ${place}`} aria-labelledby="popup-title">
      <h2 id="popup-title">{title}</h2>
      {children}
    </dialog>
  );
}
