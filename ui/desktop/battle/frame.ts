import { type ApiTurn, MOVE_WORDS, type MoveWord } from "../../../engine/battle/api.ts";
import { describeSnake } from "../../../engine/battle/describe.ts";
import { Field } from "../../../engine/battle/field.ts";
import type { BattleSnake } from "../../../engine/battle/messages.ts";
import { rulesOf } from "../../../engine/battle/retrace.ts";
import type { Transcript } from "../../../engine/battle/transcript.ts";
import type { Grid } from "../../../engine/grid/state.ts";
import type { Recording } from "../../../engine/match/game.ts";
import { MoveReader } from "../../../engine/match/move_log.ts";

/** The turn that a grid shows, as bots were told it, and each snake there, the dead too. */
export interface ShownTurn {
  readonly turn: ApiTurn;
  readonly snakes: readonly Pick<BattleSnake, "snake" | "death">[];
}

/** The bodies come from the grid, and all else from the transcript. */
export function turnAt({ opening, turns, fallen }: Transcript, grid: Grid): ShownTurn {
  const field = new Field(rulesOf(opening));
  const snakes = grid.snakes.map((played) => {
    const { crash } = played;
    const { id } = opening.board.snakes[played.id];
    const lastLiving = turns[crash ? crash.tick - 1 : grid.tick].snakes.find((one) =>
      one.id === id
    )!;
    const noted = (crash && fallen.get(id)) ?? lastLiving;
    const snake = { ...describeSnake(played, field, noted), squad: noted.squad };
    return { snake, death: crash && { cause: crash.cause, turn: crash.tick } };
  });
  const { food, hazards } = turns[grid.tick];
  const living = snakes.filter(({ death }) => !death).map(({ snake }) => snake);
  const board = { ...opening.board, snakes: living, food, hazards };
  return { turn: { game: opening.game, turn: opening.turn + grid.tick, board }, snakes };
}

/** The way that each living snake goes from the turn that `grid` shows. */
export function nextMoves(recording: Recording, grid: Grid): (MoveWord | null)[] {
  if (grid.tick >= recording.ticks) return [];
  const reader = new MoveReader(recording);
  while (reader.tick < grid.tick) reader.next();
  const told = reader.next();
  return grid.snakes.map(({ id, heading, crash }) =>
    crash ? null : MOVE_WORDS[told[id]] ?? MOVE_WORDS[heading ?? 0]
  );
}
