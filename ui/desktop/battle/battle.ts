import {
  type ApiGame,
  apiGame,
  type ApiResult,
  type ApiSnake,
  type ApiTurn,
  MOVE_WORDS,
  type SnakeCard,
  type TurnLine,
} from "../../../engine/battle/api.ts";
import { describeBoard, describeResult, describeSnake } from "../../../engine/battle/describe.ts";
import { Field } from "../../../engine/battle/field.ts";
import { layOutBattle } from "../../../engine/battle/lay_out.ts";
import type { BattlePlan, BotAnswer } from "../../../engine/battle/messages.ts";
import { type BattleRules, wraps } from "../../../engine/battle/settings.ts";
import type { Grid } from "../../../engine/grid/state.ts";
import { Game, type Recording } from "../../../engine/match/game.ts";
import type { Driver, Seat } from "../../../engine/match/seats.ts";
import type { GridWorld } from "../../../engine/match/worlds/grid_world.ts";
import { defaultsOf } from "../../../engine/options/modes.ts";
import type { Options } from "../../../engine/options/options.ts";
import type { Contestant } from "./lineup.ts";

export interface BattleSetup {
  readonly plan: BattlePlan;
  readonly lineup: readonly Contestant[];
  /** How many games of the plan came before it. */
  readonly index: number;
  readonly onAnswer?: (snake: number, answer: BotAnswer, turn: number) => void;
}

/** One game, and what its bots are told of it. Whoever advances the game calls `noteTurn` after. */
export class Battle {
  readonly seed: bigint;
  readonly game: Game;
  readonly grid: Grid;
  /** The turn that the snakes are to move from. */
  turn: ApiTurn;
  readonly #layOut: () => Grid;
  readonly #field: Field;
  readonly #about: ApiGame;
  readonly #cards: SnakeCard[];
  #started: Promise<unknown> | null = null;
  #hasEnded = false;
  #answers: Promise<Map<number, number>> | null = null;

  constructor(readonly setup: BattleSetup) {
    const { plan, lineup, index } = setup;
    this.seed = BigInt(plan.seed) + BigInt(index);
    const seed = foldSeed(this.seed);
    const players = lineup.filter(({ entrant }) => entrant.kind === "human").length;
    const speed = plan.turnMs ?? (players > 0 ? STEERING_MS : WATCHING_MS);
    const company = { players, rivals: lineup.length - players };
    const seats = lineup.map((contestant, snake): Seat => ({
      name: snake < players ? "" : contestant.name,
      snakes: [snake],
      driver: driverOf(contestant),
    }));
    const layOut = this.#layOut = () => layOutBattle(plan.rules, lineup.length, seed);
    const hasBots = lineup.some(({ bot }) => bot);
    const askBots = hasBots ? () => this.answers() : undefined;
    this.game = new Game(battleOptions(plan.rules, company, seed, speed), {
      seats,
      layOut,
      askBots,
    });
    this.grid = (this.game.world as GridWorld).grid;
    this.#field = new Field(plan.rules);
    this.#about = apiGame(crypto.randomUUID(), plan.rules, plan.timeout);
    this.#cards = lineup.map(({ name, customizations }) => (
      { id: crypto.randomUUID(), name, latency: "0", shout: "", customizations }
    ));
    this.turn = this.#describeTurn();
  }

  /** Null until the game has ended. */
  get result(): ApiResult | null {
    return this.grid.outcome === "playing" ? null : describeResult(this.grid, this.#cards);
  }

  /** This turn in a game's file. A snake that has just died is there too, to show its last move. */
  get line(): TurnLine {
    const { turn, grid } = this;
    const [you = turn.board.snakes[0], ...alsoEliminated] = grid.snakes
      .filter(({ crash }) => crash?.tick === grid.tick)
      .map(({ id }) => this.#describe(id));
    return { ...turn, you, ...alsoEliminated.length > 0 && { alsoEliminated } };
  }

  get recording(): Recording {
    return { ...this.game.recording(), layOut: this.#layOut };
  }

  /** The moves of the living bots for this turn. However often it is called, they are asked once. */
  answers(): Promise<Map<number, number>> {
    return this.#answers ??= this.#ask();
  }

  noteTurn(): void {
    if (this.grid.tick === this.turn.turn) return;
    this.turn = this.#describeTurn();
    this.#answers = null;
  }

  /** Tells every bot, the dead too, that the game is over, if they were told that it began. */
  async end(): Promise<void> {
    if (!this.#started || this.#hasEnded) return;
    this.#hasEnded = true;
    await this.#answers;
    await this.#tellAll("end");
  }

  async #ask(): Promise<Map<number, number>> {
    const { plan, lineup, onAnswer } = this.setup;
    const { turn } = this;
    await (this.#started ??= this.#tellAll("start"));
    const moves = new Map<number, number>();
    const requests = moveRequests(turn);
    const asking: Promise<void>[] = [];
    for (const [snake, { bot }] of lineup.entries()) {
      const request = requests.get(this.#cards[snake].id);
      if (!bot || !request) continue;
      const asked = bot.move(request).then((answer) => {
        this.#cards[snake] = {
          ...this.#cards[snake],
          latency: `${answer.ms}`,
          shout: answer.shout,
        };
        if (answer.move) moves.set(snake, MOVE_WORDS.indexOf(answer.move));
        onAnswer?.(snake, answer, turn.turn);
      });
      if (plan.sequential) await asked;
      else asking.push(asked);
    }
    await Promise.all(asking);
    return moves;
  }

  #tellAll(route: "start" | "end"): Promise<unknown> {
    return Promise.all(
      this.setup.lineup.map(({ bot }, snake) =>
        bot?.tell(route, JSON.stringify({ ...this.turn, you: this.#describe(snake) }))
      ),
    );
  }

  #describeTurn(): ApiTurn {
    const { grid } = this;
    const board = describeBoard(grid, this.#field, this.#cards);
    return { game: this.#about, turn: grid.tick, board };
  }

  #describe(snake: number): ApiSnake {
    return describeSnake(this.grid.snakes[snake], this.#field, this.#cards[snake]);
  }
}

function driverOf({ entrant }: Contestant): Driver {
  if (entrant.kind === "rival") return { kind: "pilot", difficulty: entrant.difficulty };
  return { kind: entrant.kind === "human" ? "keys" : "bot" };
}

/** The milliseconds of a turn on the screen: for watching, and for a person on so small a board. */
const WATCHING_MS = 150;
const STEERING_MS = 300;

/** What the match and the screen need to know of a battle. Its grid is laid out apart from them. */
export function battleOptions(
  { width, height, ruleset }: BattleRules,
  company: Pick<Options, "players" | "rivals">,
  seed = 0,
  speed = WATCHING_MS,
): Options {
  const walls = !wraps(ruleset);
  return { ...defaultsOf("battle"), width, height, walls, ...company, seed, speed };
}

/** Our seeds have 32 bits, into which Battlesnake's 64 are folded. Small ones stay as they are. */
export function foldSeed(seed: bigint): number {
  const high = Number(BigInt.asUintN(32, seed >> 32n));
  return (Number(BigInt.asUintN(32, seed)) ^ Math.imul(high, 0x9e3779b1)) >>> 0;
}

const gameTexts = new WeakMap<ApiGame, string>();

/**
 * The JSON of `moveRequest` for each living snake, by its id. Writing it takes longer than playing
 * the turn, so each part is written once.
 */
function moveRequests({ game, turn, board }: ApiTurn): Map<string, string> {
  if (!gameTexts.has(game)) gameTexts.set(game, JSON.stringify(game));
  const snakes = board.snakes.map((snake) => JSON.stringify(snake));
  const boardText = `{"height":${board.height},"width":${board.width},"snakes":[${snakes}],` +
    `"food":${JSON.stringify(board.food)},"hazards":${JSON.stringify(board.hazards)}}`;
  const shared = `{"game":${gameTexts.get(game)},"turn":${turn},"board":${boardText}`;
  return new Map(board.snakes.map(({ id, latency }, index) => {
    const you = snakes[index].replace(`"latency":"${latency}"`, `"latency":"0"`);
    return [id, `${shared},"you":${you}}`];
  }));
}
