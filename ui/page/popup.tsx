import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Link } from "./link.ts";
import { placePopup } from "./popup_place.ts";

interface Props {
  title: string;
  link: Link;
  children: ComponentChildren;
}

/** A dialog over the board, where it hides the least. Its primary button takes the focus. */
export function Popup({ title, link, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const place = (): void =>
    placePopup(dialog.current!, link.frame.view, link.status.options.players);

  useLayoutEffect(place);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(place);
    observer.observe(document.querySelector(".stage")!);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => dialog.current!.querySelector<HTMLElement>(".primary")?.focus(), [title]);
  return (
    <dialog open ref={dialog} class="popup" aria-labelledby="popup-title">
      <h2 id="popup-title">{title}</h2>
      {children}
    </dialog>
  );
}
