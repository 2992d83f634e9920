import type { Warp } from "../../engine/grid/board.ts";
import type { Frame } from "../../engine/match/frame.ts";
import type { RunView } from "../../engine/run/names.ts";
import type { Command, Status } from "../../engine/session/protocol.ts";
import type { Text } from "../text/mod.ts";
import type { Bindings } from "./input/keys.ts";

/** All that the screen is made from: what the session last said, and what it is shown on. */
export interface State {
  readonly status: Status;
  readonly frame: Frame;
  readonly text: Text;
  readonly bindings: Bindings;
  readonly device: Device;
  /** Those of the board, which only a whole view lists. */
  readonly warps?: readonly Warp[];
  /** Whether the box for a score's name is open, and has the letters. */
  readonly isNaming?: boolean;
}

/** How a run stands, if the frame is of one. */
export function runOf({ view }: Frame): RunView | undefined {
  return view.kind === "grid" ? view.run : undefined;
}

export interface Device {
  /** A terminal has no sound, pointer, arena or editor, and needs a key to quit by. */
  readonly kind: "desktop" | "touch" | "terminal";
  /** In the web game, its own address. That has no rooms, no bots and nothing to quit. */
  readonly site?: string;
  /** Whether the keys are going to another window. */
  readonly lacksFocus?: boolean;
  /** Whether the letters have steered in the arena, so that A turns left and locks no boost. */
  readonly steersByLetters?: boolean;
  /** Absent where there is none. */
  readonly fullScreen?: { readonly isOn: boolean; set(isOn: boolean): void };
  /** What is printed on the key with this code. */
  keyLabel(code: string): string;
}

/** What a key or a button asks for: a command for the session, the menu, or the box for a name. */
export type Intent = Command | "menu" | "name";

export interface Button {
  readonly label: string;
  /** What is printed on the key that does the same. */
  readonly key: string | null;
  readonly intent: Intent;
}
