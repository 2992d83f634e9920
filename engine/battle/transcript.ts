/** A game in the format of `battlesnake play --output`: JSON Lines. */
import * as v from "valibot";
import { refuse } from "../refusal.ts";
import type { ApiPoint, ApiResult, ApiSnake, ApiTurn, TurnLine } from "./api.ts";
import type { BattleProblem } from "./problems.ts";
import { MAX_SNAKES, SIDES } from "./settings.ts";

/** Far more than a turn on the largest board takes. */
export const MAX_LINE_LENGTH = 16_000_000;

export type NotedSnake = Omit<ApiSnake, "body">;

export interface NotedBoard {
  /** Only the living. */
  readonly snakes: readonly NotedSnake[];
  readonly food: readonly ApiPoint[];
  readonly hazards: readonly ApiPoint[];
}

/** A game's file without the bodies, which follow from the moves and would take gigabytes. */
export interface Transcript {
  /** Turn 0, whole. */
  readonly opening: ApiTurn;
  /** One for each turn, from 0. */
  readonly turns: readonly NotedBoard[];
  /** By their ids: the dead that the file shows after their last move. */
  readonly fallen: ReadonlyMap<string, NotedSnake>;
  /** Null for a game that has not ended. */
  readonly result: ApiResult | null;
}

/** Makes a transcript turn by turn. */
export class TranscriptBuilder {
  readonly #opening: ApiTurn;
  readonly #turns: NotedBoard[] = [];
  readonly #fallen = new Map<string, NotedSnake>();
  /** Food and hazards lie for many turns, so each point is kept once. */
  readonly #points = new Map<string, ApiPoint>();

  constructor(first: TurnLine) {
    this.#opening = first;
    this.add(first);
  }

  get nextTurn(): number {
    return this.#turns.length;
  }

  add({ board, you, alsoEliminated = [] }: TurnLine): void {
    const last = this.#turns.at(-1);
    this.#turns.push({
      snakes: board.snakes.map(withoutBody),
      food: this.#shared(board.food, last?.food),
      hazards: this.#shared(board.hazards, last?.hazards),
    });
    for (const snake of [you, ...alsoEliminated]) {
      const isNews = !this.#fallen.has(snake.id) && !board.snakes.some(({ id }) => id === snake.id);
      if (isNews) this.#fallen.set(snake.id, withoutBody(snake));
    }
  }

  transcript(result: ApiResult | null): Transcript {
    return { opening: this.#opening, turns: this.#turns, fallen: this.#fallen, result };
  }

  #shared(points: readonly ApiPoint[], before: readonly ApiPoint[] = []): readonly ApiPoint[] {
    const isSame = points.length === before.length &&
      points.every(({ x, y }, at) => x === before[at].x && y === before[at].y);
    return isSame ? before : points.map((point) => {
      const key = `${point.x},${point.y}`;
      if (!this.#points.has(key)) this.#points.set(key, point);
      return this.#points.get(key)!;
    });
  }
}

function withoutBody({ body: _body, ...snake }: ApiSnake): NotedSnake {
  return snake;
}

const whole = v.pipe(v.number(), v.integer());
const side = v.pipe(whole, v.minValue(SIDES[0]), v.maxValue(SIDES[1]));
const words = v.optional(v.string(), "");
const point = v.object({ x: whole, y: whole });

const SnakeSchema = v.object({
  id: v.string(),
  name: words,
  latency: words,
  health: whole,
  // Only the first turn's bodies are used, and checking the rest would take most of the time.
  body: v.custom<ApiPoint[]>(Array.isArray),
  head: point,
  length: whole,
  shout: words,
  squad: words,
  customizations: v.optional(v.object({ color: words, head: words, tail: words }), {}),
});

const GameSchema = v.object({
  id: v.string(),
  ruleset: v.object({
    name: v.string(),
    version: words,
    settings: v.looseObject({
      foodSpawnChance: whole,
      minimumFood: whole,
      hazardDamagePerTurn: whole,
      hazardMap: words,
      hazardMapAuthor: words,
      royale: v.object({ shrinkEveryNTurns: whole }),
    }),
  }),
  map: words,
  timeout: whole,
  source: words,
});

const TurnSchema = v.object({
  game: GameSchema,
  turn: whole,
  board: v.object({
    height: side,
    width: side,
    snakes: v.pipe(v.array(SnakeSchema), v.maxLength(MAX_SNAKES)),
    food: v.array(point),
    hazards: v.array(point),
  }),
  you: SnakeSchema,
  alsoEliminated: v.optional(v.array(SnakeSchema)),
});

const FirstBodiesSchema = v.object({
  board: v.object({ snakes: v.array(v.object({ body: v.pipe(v.array(point), v.nonEmpty()) })) }),
});

const ResultSchema = v.object({ winnerId: words, winnerName: words, isDraw: v.boolean() });

/** Whether a file's text is meant as a transcript, and not as one of our other files. */
export function isTranscript(text: string): boolean {
  return /^\s*\{[^\n]*"ruleset"\s*:/.test(text.slice(0, 4096));
}

/** The turns repeat the first line, so that one may be missing. So may the last. */
export function readTranscript(lines: Iterable<string>): Transcript {
  let builder: TranscriptBuilder | undefined;
  let result: ApiResult | null = null;
  let line = 0;
  for (const words of lines) {
    line++;
    if (words.trim() === "") continue;
    const fields = parseLine(words, line);
    if ("isDraw" in fields && !result) result = check(ResultSchema, fields, line);
    else if (builder || !("ruleset" in fields)) {
      const turn = check(TurnSchema, fields, line);
      if (turn.turn !== (builder?.nextTurn ?? 0)) {
        refuse<BattleProblem>({ code: "battleFileField", line, field: "turn" });
      }
      if (!builder) check(FirstBodiesSchema, fields, line);
      if (builder) builder.add(turn);
      else builder = new TranscriptBuilder(turn);
    }
  }
  return builder?.transcript(result) ?? refuse<BattleProblem>({ code: "battleFileTurn", turn: 0 });
}

function parseLine(words: string, line: number): object {
  try {
    return { ...JSON.parse(words) };
  } catch {
    refuse<BattleProblem>({ code: "battleFileLine", line });
  }
}

function check<T>(schema: v.GenericSchema<unknown, T>, fields: unknown, line: number): T {
  const checked = v.safeParse(schema, fields, { abortEarly: true });
  if (checked.success) return checked.output;
  refuse<BattleProblem>({
    code: "battleFileField",
    line,
    field: v.getDotPath(checked.issues[0]) ?? "",
  });
}
