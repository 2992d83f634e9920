import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { LATE_TURN_MS } from "../model/keys.ts";
import type { Link } from "./link.ts";
import { placePopup } from "./popup_place.ts";

interface Props {
  kind: string;
  title: string;
  link: Link;
  children: ComponentChildren;
}

/** A dialog over the board, where it hides the least. Its main button takes the focus. */
export function Popup({ kind, title, link, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const place = (): void => {
    if (dialog.current) placePopup(dialog.current, link.frame.view, link.status);
  };

  useLayoutEffect(place);
  useLayoutEffect(() => {
    // A camera follows the new size too, perhaps after this.
    const observer = new ResizeObserver(() => {
      place();
      requestAnimationFrame(place);
    });
    observer.observe(document.querySelector(".stage")!);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => dialog.current!.querySelector<HTMLElement>(".primary")?.focus(), [
    title,
  ]);
  // Until it has settled, an arrow was still meant for the snake.
  useEffect(() => {
    const timer = setTimeout(
      () => dialog.current?.toggleAttribute("data-settled", true),
      LATE_TURN_MS,
    );
    return () => clearTimeout(timer);
  }, []);
  return (
    <dialog open ref={dialog} class={`popup ${kind}`} aria-labelledby="popup-title">
      <h2 id="popup-title">{title}</h2>
      {children}
    </dialog>
  );
}
