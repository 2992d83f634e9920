import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Tool, TOOLS } from "../../../engine/levels/drawing.ts";
import type { Workbench } from "./workbench.ts";

/** What a key asks of the editor beyond the bench. */
export type Request = "open" | "save" | "copy" | "undo" | "redo" | "try" | "tryTwo" | "close";

type Key = Pick<KeyboardEvent, "code" | "key" | "shiftKey" | "repeat">;

const STEPS: Record<string, [right: number, down: number]> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

/** The key of each mirror. */
export const MIRROR_KEYS = { across: "H", down: "V" } as const;

export const TOOL_KEYS: Readonly<Record<Tool, string>> = {
  wall: "1",
  erase: "2",
  fill: "3",
  line: "4",
  box: "5",
  start: "6",
  twoWay: "7",
  oneWay: "8",
  random: "9",
  food: "F",
  exit: "E",
};

const CHORDS: Record<string, Request> = { O: "open", S: "save", C: "copy", Z: "undo", Y: "redo" };

/** A Latin letter counts as it is typed, a digit or another script's letter by its key's position. */
function nameOf({ code, key }: Key): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  if (/^\p{L}$/u.test(key) && code.startsWith("Key")) return code.slice("Key".length);
  return code.replace(/^(Digit|Numpad)/, "");
}

/** What a key asks for together with Ctrl or Cmd. */
export function chordRequest(key: Key): Request | undefined {
  const request = CHORDS[nameOf(key)];
  return request === "undo" && key.shiftKey ? "redo" : request;
}

function isArrow({ code }: Key): boolean {
  return code in STEPS;
}

/** Acts on a key with no Ctrl. Returns what it asks for, or whether it meant anything. */
export function pressKey(bench: Workbench, key: Key): Request | boolean {
  if (isArrow(key)) {
    if (key.shiftKey && !bench.stroke) bench.beginStroke();
    bench.moveBy(...STEPS[key.code]);
    return true;
  }
  const name = nameOf(key);
  const tool = TOOLS.find((one) => TOOL_KEYS[one] === name);
  if (tool) {
    bench.endStroke();
    bench.tool = tool;
    return true;
  }
  switch (name) {
    case "Space":
    case "Enter":
      if (!key.repeat) applyTool(bench);
      return true;
    case "Delete":
    case "Backspace":
      bench.beginStroke("erase");
      bench.endStroke();
      return true;
    case MIRROR_KEYS.across:
    case MIRROR_KEYS.down: {
      const way = name === MIRROR_KEYS.across ? "across" : "down";
      if (!key.repeat) bench.mirror = { ...bench.mirror, [way]: !bench.mirror[way] };
      return true;
    }
    case "T":
      return key.repeat || (key.shiftKey ? "tryTwo" : "try");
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

interface Hands {
  readonly bench: Workbench;
  readonly board: RefObject<HTMLElement | null>;
  /** A dialog has the keys. */
  readonly covered: boolean;
  request(what: Request): void;
  onChange(): void;
}

/** The chords that a text field does not use itself. */
const WHILE_TYPING: readonly Request[] = ["save", "open"];

/** Gives the editor the window's keys. */
export function useEditorKeys({ bench, board, covered, request, onChange }: Hands): void {
  /** Whether the key was the editor's. */
  function take(event: KeyboardEvent): boolean {
    const target = event.target as HTMLElement;
    const typing = target.matches("input:not([type=checkbox]), select");
    if (event.ctrlKey || event.metaKey) {
      const chord = chordRequest(event);
      if (!chord || (typing && !WHILE_TYPING.includes(chord))) return false;
      request(chord);
      return true;
    }
    if (typing) {
      const leaves = event.key === "Escape" || (event.key === "Enter" && target.matches("input"));
      if (leaves) board.current!.focus();
      return leaves;
    }
    if (target.matches("button, input") && /Space|Enter/.test(event.code)) return false;
    if (isArrow(event)) board.current!.focus();
    const outcome = pressKey(bench, event);
    if (outcome) onChange();
    if (typeof outcome === "string") request(outcome);
    return outcome !== false;
  }

  function onKeyDown(event: KeyboardEvent): void {
    // The Esc that ends a trial is still on its way when the editor appears.
    if (covered || event.defaultPrevented || event.isComposing || event.altKey) return;
    if (take(event)) event.preventDefault();
  }

  function onKeyUp({ key }: KeyboardEvent): void {
    if (key !== "Shift" || !bench.stroke) return;
    bench.endStroke();
    onChange();
  }

  /** A button that kept the focus after a click would be pressed again by the Space that draws. */
  function onClick({ detail, target }: MouseEvent): void {
    const pressed = (target as Element).closest("button, .tick");
    if (pressed && detail > 0 && !covered) board.current?.focus();
  }

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("keydown", onKeyDown, { signal });
    addEventListener("keyup", onKeyUp, { signal });
    addEventListener("click", onClick, { signal });
    return () => listening.abort();
  });
}
