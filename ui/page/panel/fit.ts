/** Makes the panel fit its room, whatever the game, the language and the window. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * What a panel that is too full gives up, the least missed first; short.css says how. `room` moves
 * controls, so it is settled before a game starts.
 */
const SAVINGS = [
  "room",
  "space",
  "motto",
  "ranks",
  "figures",
  "meanings",
  "rivals",
  "task",
  "legend",
];
/** Letters may stand out of a tight line by so many pixels. */
const SLACK = 2;

/** `setting` changes with the game, the window or the language. */
export function useFit(
  panel: RefObject<HTMLElement | null>,
  setting: string,
  isAtStart: boolean,
): void {
  const last = useRef({ setting: "", content: "" }).current;
  useLayoutEffect(() => {
    const element = panel.current!;
    // To measure costs a layout, which a figure that only counts on is not worth.
    const content = `${element.textContent!.length} ${element.className}`;
    if (setting === last.setting && content === last.content) return;
    fit(element, setting !== last.setting || isAtStart);
    Object.assign(last, { setting, content });
  });
  useLayoutEffect(() => void document.fonts.ready.then(() => fit(panel.current!, true)), []);
}

function fit(panel: HTMLElement, mayMoveControls: boolean): void {
  const [room, ...others] = SAVINGS;
  const saved = !mayMoveControls && panel.dataset.short?.includes(room) ? [room] : [];
  const parts = [panel, ...panel.querySelectorAll(".subtitle, .details")];
  panel.dataset.short = saved.join(" ");
  for (const saving of mayMoveControls ? SAVINGS : others) {
    if (!parts.some(overflows)) return;
    saved.push(saving);
    panel.dataset.short = saved.join(" ");
  }
}

function overflows({ scrollWidth, clientWidth, scrollHeight, clientHeight }: Element): boolean {
  return scrollWidth > clientWidth + SLACK || scrollHeight > clientHeight + SLACK;
}
