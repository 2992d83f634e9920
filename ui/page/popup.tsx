import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export type Place = "top" | "bottom";

interface Props {
  title: string;
  place: Place;
  children: ComponentChildren;
}

/** A dialog over the board. Its first button takes the focus. */
export function Popup({ title, place, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current!.querySelector("button")?.focus(), [title]);
  return (
    <dialog open ref={dialog} class={`popup ${place}`} aria-labelledby="popup-title">
      <h2 id="popup-title">{title}</h2>
      {children}
    </dialog>
  );
}
