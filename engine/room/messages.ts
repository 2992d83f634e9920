/** What passes between a room and a member, and the check of what a guest sends. */
import * as v from "valibot";
import type { Frame } from "../match/frame.ts";
import type { Recording } from "../match/game.ts";
import type { Result } from "../match/result.ts";
import type { Options } from "../options/options.ts";
import { MAX_AT_KEYBOARD } from "../options/table.ts";
import { type Command, parseCommand, type Status } from "../session/protocol.ts";
import type { Dismissal, RoomView } from "../session/room_status.ts";
import { SnakeLookSchema } from "../store/looks.ts";
import { MOST_NAME_LENGTH } from "../store/settings.ts";

/** Raise it when a message changes, so that another release's `snake join` is told so. */
export const PROTOCOL_VERSION = 2;

/** Without the characters that a terminal obeys, or that turn the rest of a line round. */
export function plainText(text: string): string {
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, "").trim();
}

export const NameSchema = v.pipe(v.string(), v.maxLength(MOST_NAME_LENGTH), v.transform(plainText));

export const LookSchema = v.omit(SnakeLookSchema, ["name"]);

export const PersonSchema = v.object({ name: NameSchema, look: LookSchema });

const PeopleSchema = v.pipe(v.array(PersonSchema), v.maxLength(MAX_AT_KEYBOARD));

export const KeySchema = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));

const HelloSchema = v.object({
  type: v.literal("hello"),
  version: v.literal(PROTOCOL_VERSION),
  key: KeySchema,
  /** The same for all tabs of a browser, and all runs of a Snake. It takes over an absent one. */
  device: v.optional(KeySchema),
  people: PeopleSchema,
  gridOnly: v.boolean(),
  /** Whether it has tables and a record of its own, as a browser has not. */
  keepsScores: v.optional(v.boolean()),
});

const GuestMessageSchema = v.variant("type", [
  HelloSchema,
  v.object({ type: v.literal("profile"), people: PeopleSchema }),
  v.object({ type: v.literal("pong"), nonce: v.number() }),
  // Asks for a whole frame.
  v.object({ type: v.literal("refresh") }),
]);

const OtherVersionSchema = v.object({
  type: v.literal("hello"),
  version: v.pipe(v.number(), v.notValue(PROTOCOL_VERSION)),
});

export type Hello = v.InferOutput<typeof HelloSchema>;

/** A guest may send any command. The room carries out the few that are theirs to give. */
export type GuestMessage = v.InferOutput<typeof GuestMessageSchema> | Command;

/** All that a guest is told of the game, beside its frames. */
export type GameFacts = Pick<Status, "options" | "levelName" | "level" | "seats" | "activityId">;

/** A member's part in a match, for their own tables and record. It comes in play too, against a kill. */
export interface Part {
  readonly id: string;
  readonly hasEnded: boolean;
  readonly result: Result;
  /** Which of the member's people have steered, and their seats. */
  readonly own: readonly { readonly player: number; readonly seat: number }[];
  /** Null while they are secret. */
  readonly options: Options | null;
  /** Null in play, and if it is too long to send. */
  readonly recording: Recording | null;
}

export type HostMessage =
  | { readonly type: "part"; readonly part: Part }
  | { readonly type: "room"; readonly room: RoomView; readonly game: GameFacts }
  | { readonly type: "frame"; readonly frame: Frame }
  | { readonly type: "ping"; readonly nonce: number; readonly delay: number | null }
  /** The text of a replay file. Null if it is too long to send. */
  | { readonly type: "replay"; readonly text: string | null }
  | { readonly type: "dismissal"; readonly cause: Dismissal };

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Null if the text holds no message. */
export function parseGuestMessage(text: string): GuestMessage | "otherVersion" | null {
  const data = parseJson(text);
  if (v.is(OtherVersionSchema, data)) return "otherVersion";
  const result = v.safeParse(GuestMessageSchema, data, { abortEarly: true });
  return result.success ? result.output : parseCommand(text);
}
