import type { Clock } from "../../match/clock.ts";
import { Watching } from "../../session/commands/overlays.ts";
import { encodeFile } from "../../store/format.ts";
import { REPLAY_FORMAT } from "../../store/replay_file.ts";
import { MAX_REPLAY_BYTES } from "../limits.ts";
import type { GuestMessage } from "../messages.ts";
import type { Matches } from "./matches.ts";
import type { Member } from "./member.ts";
import { canDraw } from "./seating.ts";

/**
 * Each member watches the last match at their own pace, and may have its file. The next match ends
 * all watching, so no replay competes with a tick. False if the message is not about the replay.
 */
export function handleReplay(
  member: Member,
  message: GuestMessage,
  { finished }: Matches,
  clock: Clock,
): boolean {
  if (!finished) return false;
  const { game } = finished;
  switch (message.type) {
    case "watch": {
      if (member.watching || !canDraw(member, game.options)) return true;
      const watching: Watching = new Watching(
        game.recording(),
        clock,
        (whole) => member.sendFrame(watching, whole),
      );
      member.watching = watching;
      watching.start();
      return true;
    }
    case "stopWatching":
      member.stopWatching();
      return true;
    case "saveReplay": {
      const recording = game.recording();
      const fits = recording.moves.length <= MAX_REPLAY_BYTES;
      member.send({ type: "replay", text: fits ? encodeFile(REPLAY_FORMAT, recording) : null });
      return true;
    }
    case "toggle":
    case "confirm":
    case "leave":
    case "restart":
    case "seek":
    case "step":
    case "pace":
      member.watching?.handle(message, []);
      return member.watching !== null;
    default:
      return false;
  }
}
