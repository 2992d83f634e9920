/** What a room adds to the screen during a match. Every start loads this, so it stays small. */
import type { DisconnectReason, RoomStatus } from "../../../engine/session/room_status.ts";
import { ownSeats } from "../seats.ts";
import type { State } from "../state.ts";

/** Whether this screen is out of the room for good. */
export function isDisconnected(room: RoomStatus): room is RoomStatus & { line: DisconnectReason } {
  return room.line !== "open" && room.line !== "lost";
}

/** Whether another try could get in. */
export function mayRejoin(cause: DisconnectReason): boolean {
  return !["closed", "removed", "version", "nonsense"].includes(cause);
}

/** Whether this screen picks the room's game, starts it, and can pause it. */
export function leadsRoom({ status: { room } }: State): boolean {
  return room !== undefined && room.you === room.leader;
}

/** Which page the menu must be open at, as there is no match to look at. Null if none. */
export function roomPageDue({ status: { room }, frame }: State): "room" | "disconnected" | null {
  if (!room) return null;
  if (isDisconnected(room)) return "disconnected";
  return !frame.replay && (room.phase !== "playing" || !room.canDraw) ? "room" : null;
}

/** Whether all this screen's snakes have died, and the room's match goes on without them. */
export function isOutOfMatch({ status, frame: { view, phase, replay } }: State): boolean {
  const own = ownSeats(status).flatMap(({ snakes }) => snakes);
  if (!status.room || own.length === 0 || replay || phase !== "playing") return false;
  return view.kind === "grid"
    ? own.every((id) => view.snakes[id]?.lives === 0)
    : !view.snakes.some(({ id, dead }) => own.includes(id) && !dead);
}

/** Why this player is not steering, if they may wonder. */
export function roomHint(state: State): string | null {
  const { status: { room }, frame, text: { together: words } } = state;
  if (!room) return null;
  if (room.line === "lost") return words.lost;
  if (room.phase !== "playing" || frame.phase === "over" || frame.replay) return null;
  if (room.result) return words.ended;
  if (isOutOfMatch(state)) return words.out;
  if (room.hasStandIn) return words.takenOver;
  const { people, seats } = room.members.find(({ id }) => id === room.you)!;
  return people.length > 0 && seats.length === 0 ? words.latecomer : null;
}

/** The time to the host and back, for a guest. */
export function delayOf({ status: { room }, text }: State): string | null {
  return room && room.delay !== null ? text.together.delay(room.delay) : null;
}
