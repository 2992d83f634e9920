import { TOOLS } from "../../../engine/levels/drawing.ts";
import type { Workbench } from "./workbench.ts";

/** What a key asks of the editor beyond the bench. */
export type Request = "open" | "save" | "try" | "close";

type Key = Pick<KeyboardEvent, "code" | "key" | "shiftKey" | "repeat">;

const STEPS: Record<string, [right: number, down: number]> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

/** The key of each mirror. */
export const MIRROR_KEYS = { across: "H", down: "V" } as const;

/** The letter of a Ctrl chord: the one on the key, or its position where that is not Latin. */
export function chordLetter({ code, key }: Key): string {
  return (/^[a-z]$/i.test(key) ? key : code.replace("Key", "")).toUpperCase();
}

export function isArrow({ code }: Key): boolean {
  return code in STEPS;
}

/** Acts on a key with no Ctrl. Returns what it asks for, or whether it meant anything. */
export function pressKey(bench: Workbench, key: Key): Request | boolean {
  if (isArrow(key)) {
    if (key.shiftKey && !bench.stroke) bench.beginStroke();
    bench.moveBy(...STEPS[key.code]);
    return true;
  }
  const tool = TOOLS[Number(key.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1]) - 1];
  if (tool) {
    bench.endStroke();
    bench.tool = tool;
    return true;
  }
  switch (key.code) {
    case "Space":
    case "Enter":
    case "NumpadEnter":
      if (!key.repeat) applyTool(bench);
      return true;
    case "Delete":
    case "Backspace":
      bench.beginStroke("erase");
      bench.endStroke();
      return true;
    case `Key${MIRROR_KEYS.across}`:
    case `Key${MIRROR_KEYS.down}`: {
      const way = key.code.endsWith(MIRROR_KEYS.across) ? "across" : "down";
      if (!key.repeat) bench.mirror = { ...bench.mirror, [way]: !bench.mirror[way] };
      return true;
    }
    case "KeyT":
      return key.repeat || "try";
    case "Escape":
      // A held Esc is the one that ended a trial: it must not close the editor as well.
      if (!bench.stroke) return key.repeat || "close";
      bench.stroke = null;
      return true;
  }
  return false;
}

/** A line and a box take two presses, one at each end. Other tools take one. */
function applyTool(bench: Workbench): void {
  const begun = bench.stroke !== null;
  if (!begun) bench.beginStroke();
  if (begun || (bench.tool !== "line" && bench.tool !== "box")) bench.endStroke();
}
