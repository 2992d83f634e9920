/** What passes between the front ends and a battle. */
import * as v from "valibot";
import type { Death } from "../grid/snake.ts";
import { DIFFICULTIES, type Difficulty } from "../pilots/rival/skills.ts";
import type { ApiResult, ApiSnake, ApiTurn, MoveWord } from "./api.ts";
import type { BotFault } from "./problems.ts";
import {
  type BattleRules,
  MAX_NAME_LENGTH,
  MAX_SNAKES,
  MAX_URL_LENGTH,
  RULESETS,
  SIDES,
} from "./settings.ts";
import type { Transcript } from "./transcript.ts";

/** Who steers a snake. An entrant with an empty name is given one. */
export type Entrant =
  | { readonly kind: "bot"; readonly name: string; readonly url: string }
  | { readonly kind: "rival"; readonly name: string; readonly difficulty: Difficulty }
  | { readonly kind: "human"; readonly name: string };

/** All that it takes to play a battle, or many. */
export interface BattlePlan {
  readonly rules: BattleRules;
  /** A person comes first. */
  readonly entrants: readonly Entrant[];
  /** A whole number of up to 64 bits, in decimal. Each game after the first takes the next. */
  readonly seed: string;
  readonly timeout: number;
  /** Whether the bots are asked one after the other. */
  readonly sequential: boolean;
  /** The milliseconds of a turn on the screen, if not the usual. */
  readonly turnMs?: number;
  /** The file to which each finished game is written. */
  readonly output?: string;
}

const url = v.pipe(v.string(), v.maxLength(MAX_URL_LENGTH));
const name = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

/** Starts a battle from the menu. */
export const BattleCommandSchema = v.object({
  type: v.literal("battle"),
  bots: v.pipe(v.array(v.object({ name, url })), v.maxLength(MAX_SNAKES)),
  rivals: v.pipe(v.array(v.picklist(DIFFICULTIES)), v.maxLength(MAX_SNAKES)),
  human: v.boolean(),
  ruleset: v.picklist(RULESETS),
  side: v.pipe(v.number(), v.integer(), v.minValue(SIDES[0]), v.maxValue(SIDES[1])),
});
export type BattleCommand = v.InferOutput<typeof BattleCommandSchema>;

/** What was last chosen on the menu's page, beside the bots. What is left out is as at first. */
export const BattleChoicesSchema = v.partial(v.object({
  ...v.pick(BattleCommandSchema, ["human", "ruleset", "side"]).entries,
  rivals: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SNAKES)),
  difficulty: v.picklist(DIFFICULTIES),
}));
export type BattleChoices = Required<v.InferOutput<typeof BattleChoicesSchema>>;

/** Sends a snake's request of the turn in the picture to a URL. */
export const AskBotSchema = v.object({
  type: v.literal("askBot"),
  snake: v.pipe(v.number(), v.integer(), v.minValue(0)),
  url,
});

/** What a battle on the stage begins with: a plan, the menu's choices, or a file, as text or read. */
export type BattleOpening =
  | { readonly plan: BattlePlan }
  | { readonly menu: BattleCommand }
  | { readonly file: string }
  | { readonly transcript: Transcript };

/** How a bot answered a request for its move. */
export interface BotAnswer {
  readonly move: MoveWord | null;
  readonly shout: string;
  readonly ms: number;
  /** Why there is no move. */
  readonly fault: BotFault | null;
}

/** What came of looking into a snake's death. */
export interface BattleFinding {
  /** The snake that it ran into, or lost to head-on. */
  readonly killer: number | null;
  /** The last turn on which a safe move was found. */
  readonly lastChance: { readonly turn: number; readonly move: MoveWord } | null;
}

/** One snake of a battle, on the turn in the picture. */
export interface BattleSnake {
  /** As bots are told it, or were last told it while it lived. */
  readonly snake: ApiSnake;
  readonly death: { readonly cause: Death; readonly turn: number } | null;
  /** On any turn of a game in which it dies, once that has been worked out. */
  readonly finding: BattleFinding | null;
  /** The move that it makes from here, where that is known. */
  readonly move: MoveWord | null;
  /** Why its last answer was of no use. */
  readonly fault: BotFault | null;
  /** Where its bot runs, if the player has said so in this run. */
  readonly url: string;
  /** What came of asking again on this turn. */
  readonly asked: BotAnswer | "waiting" | null;
}

/** What a battle adds to a frame. */
export interface BattleFrame extends ApiTurn {
  /** By their ids in the view, the dead too. */
  readonly snakes: readonly BattleSnake[];
  /** Of a saved request: the snake that it was sent to. */
  readonly you?: number;
  /** On the last turn of a finished game. */
  readonly result: ApiResult | null;
  /** Whether the same snakes can play another game. */
  readonly canRematch: boolean;
  /** Whether this is the review of a live battle, to which `stopWatching` leads back. */
  readonly canGoBack: boolean;
}
