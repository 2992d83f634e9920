import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { ArenaView } from "../../../engine/arena/view.ts";
import { type Cell, pointOf } from "../../../engine/grid/cells.ts";
import type { GridView } from "../../../engine/grid/view.ts";
import type { View } from "../../../engine/match/world.ts";
import type { Status } from "../../../engine/session/protocol.ts";
import { LATE_TURN_MS } from "../../model/input/keys.ts";
import { ownSeats } from "../../model/seats.ts";
import type { Link } from "../link.ts";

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

  // After the panel has found its size.
  useLayoutEffect(() => queueMicrotask(place));
  useLayoutEffect(() => {
    // A camera follows the new size too, perhaps after this.
    const observer = new ResizeObserver(() => {
      place();
      requestAnimationFrame(place);
    });
    observer.observe(document.querySelector(".playfield")!);
    observer.observe(document.body);
    // A popup grows when it shows a code, and stays where it is under the finger.
    const growth = new ResizeObserver(() => hideUnder(dialog.current));
    growth.observe(dialog.current!);
    return () => {
      growth.disconnect();
      observer.disconnect();
      hideUnder(null);
    };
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

/** Places on the stage that popup.css knows, the nicest first. The last resort is the side panel. */
const PLACES = ["bottom", "top", "bottom left", "bottom right", "top left", "top right"];

const RIM = 0.06;
const MARGIN_PX = 8;
const LEAST_HEIGHT_PX = 130;

/** Moves a popup to where it hides no crash and no person's head, and if it can, no wreck. */
function placePopup(popup: HTMLElement, view: View, status: Status): void {
  const { musts, wishes } = view.kind === "grid"
    ? gridSights(view, status)
    : { musts: [arenaSight(view)], wishes: [] };
  // Under the board there is room for it, and nothing to see. A full board is all worth seeing.
  const isFull = view.kind === "grid" && view.ending === "full";
  const places = isFull || popup.closest(".tall") ? ["side", ...PLACES] : PLACES;
  popup.style.setProperty("--inset", `${insetOf(popup)}px`);
  const panel = document.querySelector(".panel")!.getBoundingClientRect();
  popup.style.setProperty("--panel-right", `${innerWidth - panel.right}px`);
  const table = popup.parentElement!.getBoundingClientRect();
  const clearOf = (sights: DOMRect[]): string | undefined =>
    places.find((place) => {
      popup.dataset.place = place;
      const box = popup.getBoundingClientRect();
      const isInside = box.top >= table.top - 1 && box.bottom <= table.bottom + 1;
      return (isInside || place === "side") && !sights.some((sight) => overlap(box, sight));
    });
  popup.style.maxHeight = popup.style.inset = "";
  const place = clearOf([...musts, ...wishes]) ?? clearOf(musts);
  popup.dataset.place = place ?? "side";
  if (!place && !popup.closest(".beside")) squeeze(popup, musts);
  hideUnder(popup);
}

/** In a small window a popup scrolls in the room above or under what must be seen, if that is enough. */
function squeeze(popup: HTMLElement, sights: readonly DOMRect[]): void {
  const above = Math.min(...sights.map(({ top }) => top));
  const under = innerHeight - Math.max(...sights.map(({ bottom }) => bottom));
  const room = Math.max(above, under) - MARGIN_PX;
  if (room < LEAST_HEIGHT_PX) return;
  popup.style.maxHeight = `${room}px`;
  if (above > under) popup.style.inset = `${MARGIN_PX}px 0 auto`;
}

/** No part of the panel shows by half from under a popup. If its button goes, the popup has one. */
function hideUnder(popup: HTMLElement | null): void {
  const parts = [...document.querySelectorAll(".panel > :not(.notices)")];
  const isUnder = (part: Element): boolean =>
    popup !== null && overlap(popup.getBoundingClientRect(), part.getBoundingClientRect());
  popup?.removeAttribute("data-hides-menu");
  popup?.toggleAttribute(
    "data-hides-menu",
    parts.some((part) => part.matches("footer") && isUnder(part)),
  );
  for (const part of parts) part.toggleAttribute("data-covered", isUnder(part));
}

/** How far from the stage's top or bottom a popup is within the board, or else beside a low one. */
function insetOf(popup: HTMLElement): number {
  const room = popup.parentElement!.clientHeight;
  const board = Math.min(room, document.querySelector(".board")?.clientHeight ?? room);
  return board > room / 2 ? (room - board) / 2 + RIM * board : RIM * room;
}

/** What must stay in view, and what had better. */
function gridSights(view: GridView, status: Status): { musts: DOMRect[]; wishes: DOMRect[] } {
  const board = document.querySelector(".board")!.getBoundingClientRect();
  const side = board.width / view.width;
  const around = (cell: Cell, margin: number): DOMRect => {
    const [x, y] = pointOf(view, cell);
    const size = (1 + 2 * margin) * side;
    return new DOMRect(board.x + (x - margin) * side, board.y + (y - margin) * side, size, size);
  };
  const people = ownSeats(status).flatMap(({ snakes }) => snakes.map((id) => view.snakes[id]));
  const contenders = people.length === 0 || view.rounds ? view.snakes : people;
  const heads = people.filter(({ death }) => !death).map(({ head }) => head);
  const wrecks = contenders.flatMap(({ wreck }) => wreck ?? []);
  return {
    musts: [...heads, ...wrecks.map(({ hit }) => hit)].map((cell) => around(cell, 1)),
    wishes: wrecks.flatMap(({ body }) => body).map((cell) => around(cell, 0)),
  };
}

/** A band across the stage, at the height of the player's head. */
function arenaSight({ focusY }: ArenaView): DOMRect {
  const { x, y, width, height } = document.querySelector(".playfield")!.getBoundingClientRect();
  return new DOMRect(x, y + (focusY - 0.04) * height, width, 0.08 * height);
}

function overlap(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
