import type { GridView } from "../../../engine/grid/view.ts";
import { placesOf } from "../../../engine/match/result.ts";
import { contendersOf } from "../seats.ts";
import type { State } from "../state.ts";
import { hasLives } from "./figures.ts";
import { type Keycaps, steeringKeycaps } from "./key_help.ts";

export interface Standings {
  readonly heading: string;
  readonly rows: readonly Standing[];
}

export interface Standing {
  readonly snake: number;
  /** From 1. Null in a game of rounds, whose rows keep their order. */
  readonly place: number | null;
  readonly name: string;
  readonly isPerson: boolean;
  readonly isOut: boolean;
  readonly lives: number | null;
  /** In a game of rounds: the score, which is what enters the table. */
  readonly meals: number | null;
  /** The score, or a dot for each round that is needed. */
  readonly value: string;
  /** The keys that steer it, where several people share the keyboard. */
  readonly keys: Keycaps | null;
}

/** Every snake by rank, or in a game of rounds by number. Null for a snake alone. */
export function standingsOf(state: State, view: GridView): Standings | null {
  const { status: { options }, frame, text: { game: words } } = state;
  const { snakes, rounds } = view;
  const contenders = contendersOf(state.status, state.text);
  if (contenders.length === 1) return null;
  const sharesKeyboard = !frame.replay && contenders.some(({ player }) => player === 1);
  const places = state.status.result?.seats.map(({ place }) => place) ??
    placesOf(snakes, view.winner);
  const order = rounds
    ? contenders
    : contenders.toSorted((a, b) => places[a.snake] - places[b.snake]);
  const rows = order.map(({ snake, name, isPerson, player }): Standing => {
    const { lives, score } = snakes[snake];
    return {
      snake,
      place: rounds ? null : places[snake],
      name,
      isPerson,
      isOut: lives === 0,
      lives: hasLives(options) ? lives : null,
      meals: rounds ? score : null,
      value: rounds ? "●".repeat(rounds.wins[snake]).padEnd(rounds.toWin, "○") : String(score),
      keys: sharesKeyboard && player !== null ? steeringKeycaps(state, player) : null,
    };
  });
  return { heading: rounds ? words.round(rounds.number) : words.ranking, rows };
}

/** The rows for a room of `most`: every person however far behind, and the best of the others. */
export function rowsThatFit({ rows }: Standings, most: number): Standing[] {
  const others = rows.filter(({ isPerson }) => !isPerson);
  const kept = others.slice(0, Math.max(0, most - (rows.length - others.length)));
  return rows.filter((row) => row.isPerson || kept.includes(row));
}
