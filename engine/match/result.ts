/** What came of a game. It is made once, and all that shows or stores an outcome only reads it. */
import type { Death } from "../grid/snake.ts";
import type { Ending, Outcome } from "../grid/state.ts";
import type { Clearing } from "../levels/stars.ts";
import type { RunResult } from "../run/names.ts";
import type { Tally } from "./tally.ts";

/** What one snake has achieved, by the rules. */
export interface Standing {
  readonly score: number;
  /** Whether any of the score was earned. An arena's snake has one from the start. */
  readonly hasScored: boolean;
  /** Why it is dead. Null if it is alive. */
  readonly death: Death | null;
  readonly roundsWon?: number;
  readonly kills?: number;
  /** Of a sprint that it finished: the seconds at each split, the last at its end. */
  readonly splits?: readonly number[];
}

/** How the rules see a game that has ended, or is broken off. */
export interface Judgement {
  /** `playing` if it was broken off. */
  readonly outcome: Outcome;
  readonly ending: Ending | null;
  /** The snake that comes first whatever the scores, as by finishing a sprint. */
  readonly first: number | null;
  /** Whether its people play together for a level's goal, and not against each other. */
  readonly isTeam: boolean;
  readonly clearing: Clearing | null;
  /** One for each snake that is ranked, by its id. */
  readonly standings: readonly Standing[];
  readonly run?: RunResult;
}

/** Who sat at a seat, and how they played. */
export interface Sitter {
  /** Null for a seat that was the computer's from the start. */
  readonly tally: Tally | null;
  /** Whether the autopilot, or a pilot that took over from an absent person, had a hand in it. */
  readonly isPiloted: boolean;
}

export interface SeatResult extends Standing, Sitter {
  readonly seat: number;
  /** From 1. Equals share a place. */
  readonly place: number;
}

export interface Result extends Pick<Judgement, "outcome" | "ending" | "run"> {
  readonly seats: readonly SeatResult[];
  /** The seat that has beaten the others, where there was a contest. */
  readonly winner: number | null;
  /** Whether a contest has ended with several in the first place. */
  readonly isTie: boolean;
  /** How well a level was cleared, if people did that by themselves. */
  readonly clearing: Clearing | null;
}

/** What a challenge asks a player to beat. */
export interface Mark {
  readonly score: number;
  /** Of a sprint that was finished, or a level that was cleared: the time, to a hundredth. */
  readonly seconds?: number;
}

export type Verdict = "beaten" | "tied" | "missed";

/** `sitters` has one for each of the seats that are meant for people. */
export function resultOf(judgement: Judgement, sitters: readonly Sitter[]): Result {
  const { outcome, ending, first, isTeam, standings } = judgement;
  const places = placesOf(standings, first);
  const seats = standings.map((standing, seat): SeatResult => (
    {
      ...standing,
      ...sitters[seat] ?? { tally: null, isPiloted: false },
      seat,
      place: places[seat],
    }
  ));
  // Rivals are obstacles to the people's contest: they can spoil it, but win only by the rules.
  const leaders = seats.filter(({ place, seat }) => place === 1 && seat < sitters.length);
  const isContest = sitters.length > 1 && !isTeam;
  const leader = isContest && leaders.length === 1 ? leaders[0].seat : null;
  const winner = first ?? leader;
  // A person's seat wins no contest by what a pilot has done for it.
  const isPilotsWin = winner !== null && sitters.length > 1 && seats[winner].isPiloted;
  const isByHand = sitters.length > 0 && sitters.every((one) => one.tally && !one.isPiloted);
  const clearing = isByHand ? judgement.clearing : null;
  return {
    outcome,
    ending,
    seats,
    winner: isPilotsWin ? null : winner,
    isTie: isContest && leaders.filter(({ isPiloted }) => !isPiloted).length > 1,
    clearing,
    ...judgement.run && { run: judgement.run },
  };
}

/** The place of each snake: by rounds won, and then by score. The panel ranks by it in play too. */
export function placesOf(
  standings: readonly Pick<Standing, "score" | "roundsWon">[],
  first: number | null = null,
): number[] {
  const lead = (one: number, other: number): number =>
    Number(one === first) - Number(other === first) ||
    (standings[one].roundsWon ?? 0) - (standings[other].roundsWon ?? 0) ||
    standings[one].score - standings[other].score;
  const ids = [...standings.keys()];
  return ids.map((id) => 1 + ids.filter((other) => lead(other, id) > 0).length);
}

/** Of these seats, the one whose score stands for them: a finished sprint, or else the highest. */
export function bestOf({ seats }: Result, among: readonly number[]): SeatResult | undefined {
  return among.flatMap((seat) => seats[seat] ?? []).toSorted((a, b) =>
    Number(!a.splits) - Number(!b.splits) || b.score - a.score || a.place - b.place
  )[0];
}

export function markOf({ clearing }: Result, { score, splits }: SeatResult): Mark {
  return { score, seconds: splits?.at(-1) ?? clearing?.seconds };
}

/**
 * Times are compared where both have one, and to finish beats not to. The second release's codes
 * have no time for a level, but one whose score meets the level's `quota` may have cleared it.
 */
export function verdictOn(own: Mark, toBeat: Mark, quota = Infinity): Verdict {
  const hundredths = ({ seconds = 1e9 }: Mark): number => Math.round(100 * seconds);
  const isByScore = toBeat.seconds === undefined &&
    (own.seconds === undefined || toBeat.score >= quota);
  const lead = isByScore ? own.score - toBeat.score : hundredths(toBeat) - hundredths(own);
  return lead > 0 ? "beaten" : lead < 0 ? "missed" : "tied";
}
