import { moveRequest } from "../../../engine/battle/api.ts";
import type { BattleFrame, BattleSnake } from "../../../engine/battle/messages.ts";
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
  /** Its length and latency, and its next move or its death. */
  readonly facts: string;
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
  return frame.battle!.snakes.map((known, index) => {
    const { snake, death } = known;
    const facts = factsOf(known, words);
    const shout = snake.shout && `“${snake.shout}”`;
    const fault = known.fault ? words.fault(known.fault) : "";
    const answer = answerOf(known, words);
    return {
      snake: index,
      name: status.seats[index]?.own ? text.game.you : snake.name,
      health: death ? 0 : snake.health,
      isOut: death !== null,
      facts,
      shout,
      fault,
      answer,
      lines: [death ? facts : `♥ ${snake.health} · ${facts}`, shout, fault, answer].filter(Boolean),
    };
  });
}

/** The JSON that a living snake is sent on the turn in the picture. */
export function requestText(battle: BattleFrame, snake: number): string {
  return JSON.stringify(moveRequest(battle, battle.snakes[snake].snake));
}

function factsOf({ snake, death, move }: BattleSnake, words: Words): string {
  const latency = Number(snake.latency) > 0 && `${Number(snake.latency)} ms`;
  const facts = death
    ? [words.fell(words.death(death.cause), death.turn), latency]
    : [words.length(snake.length), latency, move && words.goes(words.moves[move])];
  return facts.filter(Boolean).join(" · ");
}

function answerOf({ asked }: BattleSnake, words: Words): string {
  if (asked === null) return "";
  if (asked === "waiting") return words.asking;
  if (asked.fault) return words.fault(asked.fault);
  const shout = asked.shout && ` “${asked.shout}”`;
  return words.answers(words.moves[asked.move!], asked.ms) + shout;
}
