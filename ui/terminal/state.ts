import type { GridView } from "../../engine/match/grid_view.ts";
import type { Frame } from "../../engine/match/match.ts";
import type { Status } from "../../engine/session/protocol.ts";
import type { Bindings } from "../keys.ts";
import type { Text } from "../text/mod.ts";

/** What the session last said, and what follows from that. */
export interface State {
  readonly status: Status;
  readonly frame: Frame;
  readonly view: GridView;
  readonly text: Text;
  readonly bindings: Bindings;
}

/** Whether the snakes are moving, or are about to with no key pressed. */
export function isRunning({ phase }: Frame): boolean {
  return phase === "playing" || phase === "resuming" || phase === "between";
}
