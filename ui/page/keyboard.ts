import { commandOfKey, gameKey } from "../keys.ts";
import type { Link } from "./link.ts";

/** Hands a key press to the game, or to the button that has the focus. */
export function handleGameKey(event: KeyboardEvent, link: Link, onMenu: () => void): void {
  const code = gameKey(event), { target, repeat } = event;
  if (code === null) return;
  // A button reached with Tab takes Space and Enter. The primary one does what these keys do anyway.
  const button = target instanceof HTMLButtonElement && !target.matches(".primary") ? target : null;
  const presses = button && ["Space", "Enter", "NumpadEnter"].includes(code) &&
    link.frame.phase !== "playing";
  const command = commandOfKey(code, link.status, link.frame);
  if (!presses && !command && code !== "Space") return;
  event.preventDefault();
  // A held key changes nothing, except that it winds through a replay.
  if (repeat && (command === "menu" || command?.type !== "step")) return;
  if (presses) button.click();
  else if (command === "menu") onMenu();
  else if (command) link.send(command);
}
