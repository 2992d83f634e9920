import { Field } from "../../../../engine/battle/field.ts";
import { rulesOf } from "../../../../engine/battle/retrace.ts";
import type { Transcript } from "../../../../engine/battle/transcript.ts";
import { HEADING_LETTERS, pointOf } from "../../../../engine/grid/cells.ts";
import type { Recording } from "../../../../engine/match/game.ts";
import { gridOf, inquest } from "../../../../engine/match/hindsight.ts";
import { Replay } from "../../../../engine/match/replay.ts";
import type { Task } from "../../../../engine/match/task.ts";

/** The JSON of `snake replay FILE --why`. A battle has names, and the coordinates that its bots know. */
export function* whyLine(recording: Recording, transcript?: Transcript): Task<string> {
  const map = gridOf(new Replay(recording));
  const field = transcript && new Field(rulesOf(transcript.opening));
  const { players, rivals } = recording.options;
  // A boss that loses a heart has no seat, and no moves that could have saved it.
  const findings = (yield* inquest(recording)).filter(({ snake }) => snake < players + rivals);
  const deaths = findings.map(({ snake, tick, cause, cell, killer, lastChance }) => {
    const point = field?.point(cell);
    return {
      snake,
      name: transcript?.opening.board.snakes[snake].name,
      tick,
      cause,
      at: point ? [point.x, point.y] : pointOf(map, cell),
      killer,
      lastChance: lastChance && {
        tick: lastChance.tick,
        moves: lastChance.route.map(({ heading }) => HEADING_LETTERS[heading]).join(""),
      },
    };
  });
  return JSON.stringify({ deaths });
}
