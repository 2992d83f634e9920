import { type ApiPoint, moveRequest } from "../../../engine/battle/api.ts";
import type { BattleFrame, BattleSnake } from "../../../engine/battle/messages.ts";
import { type Cell, cellAt } from "../../../engine/grid/cells.ts";
import type { Frame } from "../../../engine/match/frame.ts";
import type { Text } from "../../text/mod.ts";
import type { State } from "../state.ts";

type Words = Text["battle"];

/** One snake of a battle, beside the board. */
export interface BattleRow {
  readonly snake: number;
  readonly name: string;
  /** From 0 to 100. */
  readonly health: number;
  readonly isOut: boolean;
  /** Its place, length and latency, and its next move; or its death. */
  readonly facts: string;
  /** Where it dies in this game: its last safe move, and the turn of that if there was one. */
  readonly chance: string;
  readonly chanceTurn: number | null;
  readonly shout: string;
  /** Why its last answer was of no use. */
  readonly fault: string;
  /** What came of asking its bot again. */
  readonly answer: string;
  /** All that there is to say, for a painter that shows only lines. */
  readonly lines: readonly string[];
}

export function battleRows({ frame, status, text }: State): BattleRow[] {
  const words = text.battle;
  const { snakes } = frame.battle!;
  return snakes.map((known, index) => {
    const { snake, death, finding } = known;
    const facts = factsOf(known, snakes, words);
    const chance = chanceOf(known, words);
    const shout = snake.shout && `“${snake.shout}”`;
    const fault = known.fault ? words.fault(known.fault) : "";
    const answer = answerOf(known, words);
    return {
      snake: index,
      name: status.seats[index]?.own ? text.game.you : snake.name,
      health: death ? 0 : snake.health,
      isOut: death !== null,
      facts,
      chance,
      chanceTurn: finding?.lastChance?.turn ?? null,
      shout,
      fault,
      answer,
      lines: [death ? facts : `♥ ${snake.health} · ${facts}`, chance, shout, fault, answer].filter(
        Boolean,
      ),
    };
  });
}

/** The JSON that a living snake is sent on the turn in the picture. */
export function requestText(battle: BattleFrame, snake: number): string {
  return JSON.stringify(moveRequest(battle, battle.snakes[snake].snake));
}

/** Beyond so many cells a side, only every fifth line is numbered; and beyond three times that, every tenth. */
const FULLY_NUMBERED = 20;

/** The cells that show a column's or a row's number in the viewer: the ring of wall, or else the edge. */
export function coordinatesOf({ battle, view, replay, phase }: Frame): Map<Cell, string> {
  const labels = new Map<Cell, string>();
  if (!battle || view.kind !== "grid" || !(replay || phase === "paused" || phase === "over")) {
    return labels;
  }
  const { width, height } = battle.board;
  const ring = (view.width - width) / 2;
  const side = Math.max(width, height);
  const every = side <= FULLY_NUMBERED ? 1 : side <= 3 * FULLY_NUMBERED ? 5 : 10;
  for (let x = 0; x < width; x += every) {
    labels.set(cellAt(view, x + ring, view.height - 1), `${x}`);
  }
  for (let y = 0; y < height; y += every) {
    labels.set(cellAt(view, 0, view.height - 1 - ring - y), `${y}`);
  }
  return labels;
}

function factsOf(known: BattleSnake, all: readonly BattleSnake[], words: Words): string {
  const { snake, death, move } = known;
  const latency = Number(snake.latency) > 0 && `${Number(snake.latency)} ms`;
  const facts = death
    ? [words.fell(causeOf(known, all, words), death.turn), placeOf(snake.head), latency]
    : [
      placeOf(snake.head),
      words.length(snake.length),
      latency,
      move && words.goes(words.moves[move]),
    ];
  return facts.filter(Boolean).join(" · ");
}

function placeOf({ x, y }: ApiPoint): string {
  return `(${x},${y})`;
}

function causeOf(
  { death, finding }: BattleSnake,
  all: readonly BattleSnake[],
  words: Words,
): string {
  const { cause } = death!;
  const killer = all[finding?.killer ?? -1]?.snake.name;
  const isKill = killer !== undefined && (cause === "head" || cause === "body");
  return isKill ? words.killedBy[cause](killer) : words.death(cause);
}

function chanceOf({ finding }: BattleSnake, words: Words): string {
  const chance = finding?.lastChance;
  if (!chance) return finding ? words.noSafeMove : "";
  return words.safeMove(chance.turn, words.moves[chance.move]);
}

function answerOf({ asked }: BattleSnake, words: Words): string {
  if (asked === null) return "";
  if (asked === "waiting") return words.asking;
  if (asked.fault) return words.fault(asked.fault);
  const shout = asked.shout && ` “${asked.shout}”`;
  return words.answers(words.moves[asked.move!], asked.ms) + shout;
}
