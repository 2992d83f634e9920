import type { Heading } from "../engine/grid/cells.ts";
import type { Command } from "../engine/session/protocol.ts";

/** For each player, the keys for up, right, down and left, by their physical place. */
export const STEERING_KEYS = [
  ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"],
  ["KeyW", "KeyD", "KeyS", "KeyA"],
];

export const COMMAND_KEYS = { toggle: "Space", confirm: "Enter", restart: "KeyR" } as const;

export function commandOfKey(code: string): Command | null {
  for (const keys of STEERING_KEYS) {
    const heading = keys.indexOf(code);
    if (heading >= 0) return { type: "steer", player: 0, heading: heading as Heading };
  }
  const types = Object.keys(COMMAND_KEYS) as (keyof typeof COMMAND_KEYS)[];
  const type = types.find((type) => COMMAND_KEYS[type] === code.replace("NumpadEnter", "Enter"));
  return type ? { type } : null;
}

const ARROWS: Record<string, string> = { Up: "↑", Right: "→", Down: "↓", Left: "←" };

/** What is printed on a key. */
export function keyLabel(code: string): string {
  return code.startsWith("Arrow") ? ARROWS[code.slice(5)] : code.replace(/^Key/, "");
}
