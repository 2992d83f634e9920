import * as v from "valibot";
import { AskBotSchema, BattleCommandSchema, type BattleOpening } from "../battle/messages.ts";
import { HEADINGS } from "../grid/cells.ts";
import type { LevelSettings } from "../levels/level.ts";
import { ArenaInputSchema } from "../match/aim.ts";
import type { Frame } from "../match/frame.ts";
import type { Recording } from "../match/game.ts";
import type { Mark, Result } from "../match/result.ts";
import type { Driver } from "../match/seats.ts";
import type { View } from "../match/world.ts";
import type { Abilities } from "../options/kinds.ts";
import { type Choices, ChoicesSchema, type Options, wholeNumber } from "../options/options.ts";
import type { Problem } from "../refusal.ts";
import { OFFERED } from "../run/names.ts";
import { LevelFilesCommandSchema, type LevelFilesView } from "../store/levels/protocol.ts";
import type { SnakeLook } from "../store/looks.ts";
import type { Progress } from "../store/progress.ts";
import type { RecordSummary } from "../store/record/summary.ts";
import { PurposeSchema, SAVE_ID } from "../store/saves/save_files.ts";
import { SCORE_ID, type ScoreTable } from "../store/scores.ts";
import {
  NameSchema,
  type Settings,
  type SettingsPatch,
  SettingsPatchSchema,
} from "../store/settings.ts";
import { RoomCommandSchema, type RoomRequest, type RoomStatus } from "./room_status.ts";
import type { Credit } from "./scorekeeper.ts";

/** How the program was started. What it holds lasts for this run, and is not stored. */
export interface Launch {
  /** The language to speak where the settings name none. */
  readonly language: string;
  readonly choices: Choices;
  readonly settings?: SettingsPatch;
  /** This front end's own defaults, which stored and given choices override. */
  readonly defaults?: Choices;
  /** The front end cannot draw the arena. */
  readonly gridOnly?: boolean;
  /** There is nothing to play sound on. */
  readonly silent?: boolean;
  readonly autopilot?: boolean;
  /** A challenge, and the version of the rules that it was played by. */
  readonly toBeat?: Mark;
  readonly rules?: number;
  /** A battle of bots to open on. */
  readonly battle?: BattleOpening;
  /** A room to open or to join at once. */
  readonly room?: RoomRequest;
  /** A recording to open on. */
  readonly replay?: Recording;
}

const count = wholeNumber([0, Number.MAX_SAFE_INTEGER]);
/** A high score's id. Without it or a replay file's `text`, the game just played is meant, or else the last one kept. */
const scoreId = v.optional(v.pipe(v.string(), v.regex(SCORE_ID)));

const CommandSchema = v.variant("type", [
  v.object({
    type: v.literal("steer"),
    /** Which of the sender's own seats. */
    player: wholeNumber([0, 3]),
    heading: v.picklist(HEADINGS),
  }),
  // Takes one of the cards that a run offers.
  v.object({ type: v.literal("pick"), card: wholeNumber([0, OFFERED - 1]) }),
  ArenaInputSchema,
  RoomCommandSchema,
  LevelFilesCommandSchema,
  BattleCommandSchema,
  AskBotSchema,
  v.object({
    type: v.picklist([
      // The pause key: pauses, resumes, or goes on after the end.
      "toggle",
      // The player has looked away: stops a running game.
      "leave",
      // The obvious next thing: continue the saved game, start, resume, or play the next game.
      "confirm",
      // In an arcade mode: leaves the title screen, or starts again after the end.
      "anyKey",
      "restart",
      // Ends a paused game where it stands, with a result.
      "finish",
      // In a battle: another game between the same snakes.
      "rematch",
      "autopilot",
      // After a crash, winds the game back as practice. In a replay, practises from the present move.
      // In a battle, goes to a dead snake's last chance.
      "rewind",
      "endPractice",
      // Ends practice for a new game of the kind that waits behind it.
      "newGame",
      // Closes the offer. Its game stays in the list.
      "discard",
      "undoGiveUp",
      // Brings back the game that made way for the editor's level.
      "endTrial",
      // Breaks off the long work that the status shows.
      "cancel",
      "stopWatching",
      "exportGif",
      "saveBackup",
      // Clears the notices.
      "dismiss",
      "quit",
    ]),
  }),
  v.object({
    type: v.literal("play"),
    choices: ChoicesSchema,
    /** They were chosen in the menu, and are stored for later runs. */
    remember: v.optional(v.boolean()),
    /** A trial, from the editor, leaves no trace in the settings or the scores. */
    trial: v.optional(v.boolean()),
    /** A challenge, and the version of the rules that it was played by. */
    toBeat: PurposeSchema.entries.toBeat,
    rules: PurposeSchema.entries.rules,
  }),
  v.object({ type: v.picklist(["continue", "giveUp"]), id: v.pipe(v.string(), v.regex(SAVE_ID)) }),
  // A piece of a backup to take in, and where it begins: the whole may be too long for a message.
  v.object({ type: v.literal("restore"), text: v.string(), at: count, isLast: v.boolean() }),
  // Asks for the `Library`.
  v.object({ type: v.literal("browse"), scores: v.optional(v.boolean()) }),
  // Names the score just made, and those to come.
  v.object({ type: v.literal("sign"), name: NameSchema }),
  v.object({ type: v.literal("set"), settings: SettingsPatchSchema }),
  v.object({ type: v.literal("pace"), by: v.picklist([1, -1]) }),
  v.object({ type: v.picklist(["watch", "race"]), id: scoreId, text: v.optional(v.string()) }),
  v.object({ type: v.literal("seek"), tick: count }),
  v.object({ type: v.literal("step"), by: v.picklist([1, -1]) }),
]);

/** What a front end asks of the session. */
export type Command = v.InferOutput<typeof CommandSchema>;

/** A game that has been begun, and has not ended. */
export interface UnfinishedGame {
  readonly id: string;
  readonly options: Options;
  readonly score: number;
  /** The challenge that it answers. */
  readonly toBeat?: Mark;
  /** In ISO 8601. */
  readonly savedAt: string;
  /** False where this front end cannot draw it. */
  readonly playable: boolean;
  /** Whether it is the game in the foreground. */
  readonly current: boolean;
  /** Null until it has been worked out. */
  readonly thumbnail: View | null;
}

/** A long task, and the share of it that is done. */
export interface TaskProgress {
  readonly kind: "continue" | "seek" | "rewind" | "gif";
  readonly done: number;
}

/** Whose game a ghost is: the player's best on this seed, the autopilot's, or any other. */
export type GhostKind = "best" | "autopilot" | "other";

/** A seat, as one connection sees it. */
export interface SeatView {
  /** Where it is empty, the screen names the seat: "You", "Player 2", or a rival's name. */
  readonly name: string;
  readonly snakes: readonly number[];
  readonly driver: Driver["kind"];
  readonly look?: SnakeLook;
  /** Whether it is steered from this connection. A command's `player` counts these seats. */
  readonly own: boolean;
}

/** All that a front end shows, other than the game's picture. */
export interface Status {
  /** In a room everybody is a guest, the host too. */
  readonly rights: "owner" | "guest";
  readonly seats: readonly SeatView[];
  readonly language: string;
  readonly settings: Settings;
  /** Those of the game in the picture: a replay's, while one is watched. */
  readonly options: Options;
  readonly can: Abilities;
  /** What was asked for, from which the next game is made. */
  readonly choices: Choices;
  /** Whether the mode opens on a title screen, and any key starts it. */
  readonly arcade: boolean;
  readonly trial: boolean;
  readonly silent: boolean;
  readonly levelName: string | null;
  /** What the level asks for, so that the page need not read its file. */
  readonly level?: LevelSettings | null;
  /** The best score so far with these options, among the games that have ended. */
  readonly best: number;
  /** In a race against the clock: the seconds at each split of the best finished game. */
  readonly bestSplits?: readonly number[];
  /** The UTC date. */
  readonly today: string;
  readonly toBeat: Mark | null;
  readonly ghost: GhostKind | null;
  /** The game that `confirm` would continue. */
  readonly offer: UnfinishedGame | null;
  readonly result: Result | null;
  readonly credit: Credit | null;
  /** Goes up whenever a game or a replay is put in the foreground. */
  readonly activityId: number;
  readonly task: TaskProgress | null;
  /** Present while playing together. */
  readonly room?: RoomStatus;
  readonly notices: readonly Problem[];
}

/** The part of a status that is not about the seats. */
export type SessionStatus = Omit<Status, "seats">;

/** What the menu lists. It is read from disk only when asked for. */
export interface Library {
  /** The latest first. */
  readonly unfinished: readonly UnfinishedGame[];
  /** The game that `undoGiveUp` would bring back. */
  readonly givenUp: UnfinishedGame | null;
  /** Empty unless they were asked for. */
  readonly tables: readonly ScoreTable[];
  /** Absent until it has been read. */
  readonly record?: RecordSummary;
  /** Whether another library, with more in it, is to follow. */
  readonly loading: boolean;
  readonly progress: Progress;
  readonly hasLastGame: boolean;
}

/** What the session tells a front end. A status that changes the options comes before their frame. */
export type Update =
  | { readonly type: "status"; readonly status: Status }
  | { readonly type: "frame"; readonly frame: Frame }
  | { readonly type: "library"; readonly library: Library }
  | { readonly type: "levelFiles"; readonly levelFiles: LevelFilesView };

/** A front end's end of its connection to a session. */
export interface Line {
  send(command: Command): void;
  close(): void;
}

/** What a front end connects to: a session, or something that stands before one. */
export interface Endpoint {
  /** Sends everything there is to show at once, and from then on what changes. */
  connect(send: (update: Update) => void): Line;
}

/** The command in a message, or null if it holds none. Each server limits its messages' size. */
export function parseCommand(text: string): Command | null {
  try {
    return v.parse(CommandSchema, JSON.parse(text));
  } catch {
    return null;
  }
}
