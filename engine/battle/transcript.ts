/** A game in the format of `battlesnake play --output`, which is JSON Lines; or one saved request. */
import * as v from "valibot";
import { refuse } from "../refusal.ts";
import type { ApiPoint, ApiRequest, ApiResult, ApiSnake, TurnLine } from "./api.ts";
import type { BattleProblem } from "./problems.ts";
import { MAX_SNAKES, SIDES, STANDARD_RULES } from "./settings.ts";

/** Far more than a turn on the largest board takes. */
export const MAX_LINE_LENGTH = 16_000_000;

/** So much of a file's beginning tells what kind it is. */
export const SNIFFED_LENGTH = 4096;

export type NotedSnake = Omit<ApiSnake, "body">;

export interface NotedBoard {
  /** Only the living. */
  readonly snakes: readonly NotedSnake[];
  readonly food: readonly ApiPoint[];
  readonly hazards: readonly ApiPoint[];
}

/** A game's file without the bodies, which follow from the moves and would take gigabytes. */
export interface Transcript {
  /** The first turn, whole. It is turn 0, unless it is a saved request and the only one. */
  readonly opening: ApiRequest;
  /** One for each turn, from the first. */
  readonly turns: readonly NotedBoard[];
  /** By their ids: the dead that the file shows after their last move. */
  readonly fallen: ReadonlyMap<string, NotedSnake>;
  /** Null for a game that has not ended. */
  readonly result: ApiResult | null;
}

/** Makes a transcript turn by turn. */
export class TranscriptBuilder {
  readonly #opening: ApiRequest;
  readonly #turns: NotedBoard[] = [];
  readonly #fallen = new Map<string, NotedSnake>();
  /** Food and hazards lie for many turns, so each point is kept once. */
  readonly #points = new Map<string, ApiPoint>();

  constructor(first: TurnLine) {
    this.#opening = first;
    this.add(first);
  }

  get firstTurn(): number {
    return this.#opening.turn;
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
  latency: v.optional(v.pipe(v.union([v.string(), v.number()]), v.transform(String)), ""),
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
    // A request that was written by hand for a bot's test often has none.
    settings: v.optional(
      v.looseObject({
        foodSpawnChance: v.optional(whole, STANDARD_RULES.foodSpawnChance),
        minimumFood: v.optional(whole, STANDARD_RULES.minimumFood),
        hazardDamagePerTurn: v.optional(whole, STANDARD_RULES.hazardDamagePerTurn),
        hazardMap: words,
        hazardMapAuthor: words,
        royale: v.optional(
          v.object({ shrinkEveryNTurns: v.optional(whole, STANDARD_RULES.shrinkEveryNTurns) }),
          {},
        ),
      }),
      {},
    ),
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
    hazards: v.optional(v.array(point), []),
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
  return /^\s*\{[^]*"(ruleset|board|you)"\s*:/.test(text.slice(0, SNIFFED_LENGTH));
}

/** The turns repeat the first line, so that one may be missing. So may the last. */
export function readTranscript(lines: Iterable<string>): Transcript {
  let builder: TranscriptBuilder | undefined;
  let result: ApiResult | null = null;
  let firstLine = 0;
  for (const [line, fields] of objectsIn(lines)) {
    const refuseTurn = (line: number): never =>
      refuse<BattleProblem>({ code: "battleFileField", line, field: "turn" });
    if (builder && builder.firstTurn !== 0) refuseTurn(firstLine);
    const isFirst = firstLine === 0;
    firstLine ||= line;
    if ("isDraw" in fields && !result) result = check(ResultSchema, fields, line);
    else if (builder || !("ruleset" in fields)) {
      const turn = check(TurnSchema, fields, line);
      const mayBeRequest = isFirst && turn.turn > 0;
      if (turn.turn !== (builder?.nextTurn ?? 0) && !mayBeRequest) refuseTurn(line);
      if (!builder) check(FirstBodiesSchema, fields, line);
      if (builder) builder.add(turn);
      else builder = new TranscriptBuilder(turn);
    }
  }
  return builder?.transcript(result) ?? refuse<BattleProblem>({ code: "battleFileTurn", turn: 0 });
}

/** Each line's object, with the line's number. If the first is none by itself, the whole text may be one. */
function* objectsIn(lines: Iterable<string>): Generator<[line: number, fields: object]> {
  let indented: { line: number; text: string } | undefined;
  let isFirst = true;
  let line = 0;
  for (const words of lines) {
    line++;
    if (indented) {
      indented.text += `\n${words}`;
      if (indented.text.length > MAX_LINE_LENGTH) break;
    } else if (words.trim() !== "") {
      const fields = parsed(words);
      if (fields || !isFirst) yield [line, fields ?? refuseLine(line)];
      else indented = { line, text: words };
      isFirst = false;
    }
  }
  if (indented) yield [indented.line, parsed(indented.text) ?? refuseLine(indented.line)];
}

function parsed(text: string): object | null {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return null;
  }
}

function refuseLine(line: number): never {
  refuse<BattleProblem>({ code: "battleFileLine", line });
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
