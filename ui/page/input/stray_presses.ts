import { PressGuard } from "../../model/press_guard.ts";
import { roomPageDue } from "../../model/together/in_room.ts";
import type { Link } from "../link.ts";

/** Keeps from the whole page each click or tap that was aimed at something which has gone since. */
export function dropStrayPresses(link: Link): void {
  const guard = new PressGuard(({ x, y }) =>
    document.elementFromPoint(x, y)?.closest("button, .title-screen") ?? null
  );

  let wasPlaying = false;
  link.listen(() => {
    const { phase, replay } = link.frame;
    const hasEnded = phase === "over" || roomPageDue(link.state) !== null;
    if (wasPlaying && hasEnded) guard.gameEnded(performance.now());
    wasPlaying = !hasEnded && !replay && phase === "playing";
  });

  addEventListener("pointermove", ({ clientX: x, clientY: y }) => guard.hover({ x, y }), true);
  addEventListener("pointerdown", (event) => {
    const { clientX: x, clientY: y, timeStamp, pointerType } = event;
    if (!guard.press({ x, y }, timeStamp, pointerType !== "mouse")) event.stopPropagation();
  }, true);
  addEventListener("click", (event) => {
    const { clientX: x, clientY: y, detail } = event;
    if (guard.click({ x, y }, detail)) return;
    event.preventDefault();
    event.stopPropagation();
  }, true);
}
