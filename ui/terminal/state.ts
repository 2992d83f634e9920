import type { GridView } from "../../engine/grid/view.ts";
import type { Frame } from "../../engine/match/frame.ts";
import type { State as ModelState } from "../model/state.ts";

/** What the screen is made from. A terminal only ever shows a grid. */
export interface State extends ModelState {
  readonly view: GridView;
  /** What is in the box for a score's name, while it is open. */
  readonly typedName: string | null;
  /** Whether that box has refused a blank name. */
  readonly isNameRefused: boolean;
  /** Whether a key has done something yet. Until then, faults in the settings are shown. */
  readonly hasPlayed: boolean;
  /** 3, 2 or 1 before a round, and else 0. */
  readonly countdown: number;
}

/** Whether the snakes are moving, or are about to with no key pressed. */
export function isRunning({ phase }: Frame): boolean {
  return phase === "playing" || phase === "resuming" || phase === "between";
}

/** A part of the terminal that the first picture does not need. */
export class Late<Module> {
  /** Null until it has been loaded. */
  module: Module | null = null;

  constructor(private readonly fetch: () => Promise<Module>) {}

  async load(): Promise<void> {
    this.module = await this.fetch();
  }
}
