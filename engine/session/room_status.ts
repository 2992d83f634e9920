/** What a front end says and hears about playing together. The room itself is in engine/room. */
import * as v from "valibot";
import type { Result } from "../match/result.ts";
import { type Choices, LIMITS, wholeNumber } from "../options/options.ts";
import { MAX_AT_KEYBOARD } from "../options/table.ts";
import type { SnakeLook } from "../store/looks.ts";

export const RoomCommandSchema = v.variant("type", [
  // Opens a room. In one that is open already, moves it to another address of this machine.
  v.object({ type: v.literal("hostRoom"), address: v.optional(v.string()) }),
  v.object({ type: v.literal("joinRoom"), link: v.string() }),
  // How many people play at this keyboard. With none, the screen only watches.
  v.object({ type: v.literal("people"), count: wholeNumber([0, MAX_AT_KEYBOARD]) }),
  v.object({ type: v.picklist(["ready", "lockRoom"]), isOn: v.boolean() }),
  v.object({ type: v.literal("rivals"), count: wholeNumber(LIMITS.rivals) }),
  v.object({ type: v.literal("removeGuest"), member: v.number() }),
  v.object({ type: v.picklist(["startMatch", "endMatch", "saveReplay", "leaveRoom"]) }),
]);

export interface HostRequest {
  readonly kind: "host";
  readonly choices: Choices;
  /** The version of the rules, for a challenge's game. */
  readonly rules?: number;
  /** By default, the address at which friends most likely reach this machine. */
  readonly bind?: string;
  readonly port?: number;
}

/** A room to open or to join, and how many `people` then play at this keyboard. By default, one. */
export type RoomRequest =
  & { readonly people?: number }
  & (HostRequest | { readonly kind: "join"; readonly link: string });

export interface Person {
  readonly name: string;
  readonly look: SnakeLook;
}

/** A person as the room knows them: by a name that nobody else has, or else by their number. */
export interface Attendee extends Person {
  /** From 1. It is theirs for as long as they stay, and so are the colours that go with it. */
  readonly number: number;
}

/** One screen in the room, and the people at it. */
export interface MemberView {
  readonly id: number;
  readonly people: readonly Attendee[];
  /** Their places among the present game's seats. The last of them may have none. */
  readonly seats: readonly number[];
  readonly isReady: boolean;
  /** Its line is down, and a pilot takes over its snake. */
  readonly isAway: boolean;
}

export const ROOM_PHASES = ["lobby", "playing", "standings"] as const;

/** The room, as the host tells it to one member. */
export interface RoomView {
  readonly phase: typeof ROOM_PHASES[number];
  /** The ids of this member, and of the one who picks the game and starts it. */
  readonly you: number;
  readonly leader: number;
  readonly members: readonly MemberView[];
  /** The numbers of the people in the present game's first seats, even of those who have left. */
  readonly numbers: readonly number[];
  readonly isLocked: boolean;
  /** What the leader has picked, without seed or level text. */
  readonly choices: Choices;
  /** Whether the board has room for all its snakes. If not, the match cannot start. */
  readonly fits: boolean;
  /** Whether this screen can draw the game. If not, its frames show an empty board. */
  readonly canDraw: boolean;
  /** A pilot has this member's snakes, until they steer again. */
  readonly hasStandIn: boolean;
  /** Null until the match has ended. */
  readonly result: Result | null;
  /** The campaign's levels that have been cleared in this room. */
  readonly cleared: readonly number[];
  /** Whether the next match is the campaign's next level, and no rematch. */
  readonly hasNextLevel: boolean;
}

/** Why a host sends a guest away. */
export const DISMISSALS = ["closed", "removed", "locked", "full", "replaced", "version"] as const;
export type Dismissal = typeof DISMISSALS[number];

/** Why a guest is no longer in the room, or never got in. */
export type DisconnectReason = Dismissal | "gone" | "nonsense" | "left";

/** The room as a front end shows it: the host's view, and what only this end knows. */
export interface RoomStatus extends RoomView {
  /** A guest in a `browser` has no game of their own to go back to. */
  readonly role: "host" | "guest" | "browser";
  readonly link: string;
  /** The link's QR code with its margin, in rows of 0 for light and 1 for dark. */
  readonly code: readonly string[];
  /** The addresses that the host can move the room to. */
  readonly addresses: readonly string[];
  /** A line that is `lost` is being tried again. */
  readonly line: "open" | "lost" | DisconnectReason;
  /** Milliseconds to the host and back. Null for the host, and until it has been measured. */
  readonly delay: number | null;
}

export type RoomProblem =
  | { code: "notALink"; found: string }
  | { code: "noRoomThere"; host: string }
  | { code: "wrongSecret" | "tooManyTries" | "replayTooLong" | "noRewindInRoom" }
  | { code: "turnedAway"; cause: DisconnectReason }
  | { code: "notOurAddress"; address: string; known: readonly string[] }
  | { code: "portInUse"; port: number }
  | { code: "cannotListen"; port: number; reason: string }
  | { code: "replaySaved"; file: string };
