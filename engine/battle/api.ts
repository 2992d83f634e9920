/** What bots are sent, in the shapes of Battlesnake's HTTP protocol. */
import type { BattleRules } from "./settings.ts";

/** The words for the moves, in the order of `HEADINGS`. */
export const MOVE_WORDS = ["up", "right", "down", "left"] as const;
export type MoveWord = typeof MOVE_WORDS[number];

/** `y` grows upwards, from 0 at the bottom. */
export interface ApiPoint {
  readonly x: number;
  readonly y: number;
}

export interface Customizations {
  readonly color: string;
  readonly head: string;
  readonly tail: string;
}

/** What a request says of a snake beyond the rules' part. */
export interface SnakeCard {
  readonly id: string;
  readonly name: string;
  /** The milliseconds that its last move took. */
  readonly latency: string;
  readonly shout: string;
  readonly customizations: Customizations;
}

export interface ApiSnake extends SnakeCard {
  readonly health: number;
  /** Head first. A snake that has yet to grow repeats its last cell. */
  readonly body: readonly ApiPoint[];
  readonly head: ApiPoint;
  readonly length: number;
  readonly squad: string;
}

export interface ApiBoard {
  readonly height: number;
  readonly width: number;
  /** Only the living. */
  readonly snakes: readonly ApiSnake[];
  readonly food: readonly ApiPoint[];
  readonly hazards: readonly ApiPoint[];
}

export interface ApiGame {
  readonly id: string;
  readonly ruleset: {
    readonly name: string;
    readonly version: string;
    readonly settings: {
      readonly foodSpawnChance: number;
      readonly minimumFood: number;
      readonly hazardDamagePerTurn: number;
      readonly royale: { readonly shrinkEveryNTurns: number };
      readonly [other: string]: unknown;
    };
  };
  readonly map: string;
  readonly timeout: number;
  readonly source: string;
}

/** What all snakes are told on a turn. */
export interface ApiTurn {
  readonly game: ApiGame;
  readonly turn: number;
  readonly board: ApiBoard;
}

export interface ApiRequest extends ApiTurn {
  readonly you: ApiSnake;
}

/** A turn in a game's file. Its `you` may be any snake, and in our files is one that has just died. */
export interface TurnLine extends ApiRequest {
  /** Our one addition to the format: the others that died with `you`, where there are any. */
  readonly alsoEliminated?: readonly ApiSnake[];
}

export interface ApiResult {
  readonly winnerId: string;
  readonly winnerName: string;
  readonly isDraw: boolean;
}

export function apiGame(id: string, rules: BattleRules, timeout: number): ApiGame {
  const { foodSpawnChance, minimumFood, hazardDamagePerTurn, shrinkEveryNTurns } = rules;
  const settings = {
    foodSpawnChance,
    minimumFood,
    hazardDamagePerTurn,
    hazardMap: "",
    hazardMapAuthor: "",
    royale: { shrinkEveryNTurns },
    squad: {
      allowBodyCollisions: false,
      sharedElimination: false,
      sharedHealth: false,
      sharedLength: false,
    },
  };
  const ruleset = { name: rules.ruleset, version: "cli", settings };
  return { id, ruleset, map: rules.map, timeout, source: "" };
}

/** What a snake is asked for its move. As in Battlesnake's own tool, `you` has no latency there. */
export function moveRequest({ game, turn, board }: ApiTurn, you: ApiSnake): ApiRequest {
  return { game, turn, board, you: { ...you, latency: "0" } };
}
