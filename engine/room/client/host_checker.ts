import * as v from "valibot";
import { TWIST_NAMES } from "../../grid/twists/names.ts";
import { parseLevel } from "../../levels/formats/level_file.ts";
import { GOALS } from "../../levels/level.ts";
import type { Frame, Phase } from "../../match/frame.ts";
import type { View } from "../../match/world.ts";
import { abilitiesOf } from "../../options/modes.ts";
import { ChoicesSchema, LIMITS, OptionsSchema, wholeNumber } from "../../options/options.ts";
import { MAX_AT_KEYBOARD } from "../../options/table.ts";
import { DISMISSALS, ROOM_PHASES, type RoomView } from "../../session/room_status.ts";
import { ResultSchema } from "../../store/played.ts";
import { RecordingSchema } from "../../store/replay_file.ts";
import { SAVE_ID } from "../../store/saves/save_files.ts";
import { HOST_MESSAGES, MAX_HOST_MESSAGE_BYTES, MAX_MEMBERS, TokenBucket } from "../limits.ts";
import {
  type GameFacts,
  type HostMessage,
  LookSchema,
  NameSchema,
  parseJson,
  type Part,
  PersonSchema,
  plainText,
} from "../messages.ts";
import {
  arenaViewSchema,
  between,
  count,
  gridViewSchema,
  listOf,
  nameIn,
  type Schema,
  SizeSchema,
} from "./view_schemas.ts";

const MAX_SEATS = LIMITS.players[1] + LIMITS.rivals[1];
const MAX_LEVEL_NAME = 200;
/** A message counts as one for each so many characters. */
const CHARACTERS_A_COST = 8192;

const levelName = v.pipe(v.string(), v.maxLength(MAX_LEVEL_NAME), v.transform(plainText));
const seat = wholeNumber([0, MAX_SEATS - 1]);
/** As many members as are in a room may have a number kept for them. */
const number = wholeNumber([1, 2 * MAX_MEMBERS * MAX_AT_KEYBOARD]);

const RoomSchema: Schema<RoomView> = v.object({
  phase: v.picklist(ROOM_PHASES),
  you: count,
  leader: count,
  members: listOf(
    v.object({
      id: count,
      people: listOf(v.object({ ...PersonSchema.entries, number }), MAX_AT_KEYBOARD),
      seats: v.array(seat),
      isReady: v.boolean(),
      isAway: v.boolean(),
    }),
    MAX_MEMBERS,
  ),
  numbers: listOf(number, MAX_SEATS),
  isLocked: v.boolean(),
  choices: v.omit(ChoicesSchema, ["level"]),
  fits: v.boolean(),
  canDraw: v.boolean(),
  hasStandIn: v.boolean(),
  result: v.nullable(ResultSchema),
  cleared: listOf(wholeNumber(LIMITS.stage), LIMITS.stage[1]),
  hasNextLevel: v.boolean(),
});

const GameSchema: Schema<GameFacts> = v.object({
  options: v.pipe(OptionsSchema, v.check(({ level }) => level === undefined)),
  levelName: v.nullable(levelName),
  level: v.nullable(v.object({
    name: levelName,
    goal: v.optional(v.picklist(GOALS)),
    quota: v.optional(count),
    speed: v.optional(count),
    seconds: v.optional(count),
    rivals: v.optional(count),
    twists: v.optional(listOf(v.picklist(TWIST_NAMES), TWIST_NAMES.length)),
    par: v.optional(count),
  })),
  seats: listOf(
    v.object({
      name: NameSchema,
      snakes: listOf(seat, 1, 1),
      driver: v.picklist(["guest", "pilot"]),
      look: v.optional(LookSchema),
      own: v.boolean(),
    }),
    MAX_SEATS,
    1,
  ),
  activityId: count,
});

const MessageSchema = v.variant("type", [
  v.object({ type: v.literal("room"), room: RoomSchema, game: GameSchema }),
  v.object({
    type: v.literal("frame"),
    frame: v.object({
      phase: nameIn<Phase>({ waiting: 1, playing: 1, paused: 1, resuming: 1, between: 1, over: 1 }),
      interval: v.optional(between(0, 60_000)),
      pace: v.nullable(between(0, 1e6)),
      plan: v.null(),
      assisted: v.boolean(),
      replay: v.optional(v.object({ tick: count, ticks: count })),
      view: v.looseObject({ whole: v.boolean() }),
    }),
  }),
  v.object({
    type: v.literal("ping"),
    nonce: v.number(),
    delay: v.nullable(wholeNumber([0, 60_000])),
  }),
  v.object({
    type: v.literal("part"),
    part: v.object({
      id: v.pipe(v.string(), v.regex(SAVE_ID)),
      hasEnded: v.boolean(),
      result: ResultSchema,
      own: listOf(
        v.object({ player: wholeNumber([0, MAX_AT_KEYBOARD - 1]), seat }),
        MAX_AT_KEYBOARD,
      ),
      options: v.nullable(OptionsSchema),
      recording: v.nullable(RecordingSchema),
    }),
  }),
  v.object({ type: v.literal("replay"), text: v.nullable(v.string()) }),
  v.object({ type: v.literal("dismissal"), cause: v.picklist(DISMISSALS) }),
]);

/** Checks all that a host sends to `snake join`: its form, its rate, and that it hangs together. */
export class HostChecker {
  readonly #bucket: TokenBucket;
  #game: GameFacts | null = null;
  /** What the present game's views must fit. Null until it has had a whole one. */
  #viewSchema: Schema<View> | null = null;

  constructor(private readonly gridOnly: boolean, now: () => number) {
    this.#bucket = new TokenBucket(HOST_MESSAGES, now);
  }

  /** The message, with nothing in it that was not checked. Null if it is nonsense. */
  read(data: unknown): HostMessage | null {
    if (typeof data !== "string" || data.length > MAX_HOST_MESSAGE_BYTES) return null;
    if (!this.#bucket.spend(1 + data.length / CHARACTERS_A_COST)) return null;
    const message = checked(MessageSchema, parseJson(data));
    if (message?.type === "room") {
      return this.#takeRoom(message.room, message.game) ? message : null;
    }
    if (message?.type === "part") return isPlayable(message.part) ? message : null;
    if (message?.type !== "frame") return message;
    const view = this.#checkView(message.frame.view);
    const frame: Frame | null = view && { ...message.frame, view };
    return frame && { type: "frame", frame };
  }

  #takeRoom(room: RoomView, game: GameFacts): boolean {
    const isSameGame = game.activityId === this.#game?.activityId;
    const isSound = hangsTogether(room, game) &&
      (abilitiesOf(game.options).cells || !this.gridOnly) &&
      (!isSameGame || undressed(game) === undressed(this.#game!));
    if (!isSameGame) this.#viewSchema = null;
    this.#game = game;
    return isSound;
  }

  #checkView(view: { whole: boolean }): View | null {
    if (!this.#game) return null;
    const { options, seats } = this.#game;
    if (!this.#viewSchema && view.whole) {
      const size = checked(SizeSchema, view);
      this.#viewSchema = abilitiesOf(options).cells
        ? size && gridViewSchema(size, seats.length)
        : arenaViewSchema(seats.length);
    }
    return this.#viewSchema && checked(this.#viewSchema, view);
  }
}

/** A level that cannot be read would spoil the list of the guest's own tables. */
function isPlayable({ options }: Part): boolean {
  try {
    if (options?.level !== undefined) parseLevel(options.level);
    return true;
  } catch {
    return false;
  }
}

/** What cannot change in one game. Names and looks can, in the lobby. */
function undressed({ seats, ...game }: GameFacts): string {
  return JSON.stringify([game, seats.map(({ name: _name, look: _look, ...seat }) => seat)]);
}

/** Whether every member and seat that is named exists. */
function hangsTogether(room: RoomView, { options, seats }: GameFacts): boolean {
  const { members, result, you, leader, canDraw } = room;
  const named = [
    ...members.flatMap((member) => canDraw ? member.seats : []),
    ...result?.seats.keys() ?? [],
  ];
  return [you, leader].every((id) => members.some((member) => member.id === id)) &&
    seats.length === options.players + options.rivals &&
    seats.every(({ snakes }, at) => snakes[0] === at) &&
    seats.filter(({ own }) => own).length <= MAX_AT_KEYBOARD &&
    named.every((seat) => seat < seats.length);
}

function checked<T>(schema: Schema<T>, data: unknown): T | null {
  const result = v.safeParse(schema, data, { abortEarly: true });
  return result.success ? result.output : null;
}
