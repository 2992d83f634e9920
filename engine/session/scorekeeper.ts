import { stageAfter } from "../levels/campaign/route.ts";
import { settingsOf } from "../levels/stars.ts";
import type { Clock } from "../match/clock.ts";
import { countsFor } from "../match/purpose.ts";
import { bestOf, markOf, type SeatResult, type Verdict, verdictOn } from "../match/result.ts";
import { challengeCode } from "../options/challenge.ts";
import { utcDate } from "../options/daily.ts";
import type { Options } from "../options/options.ts";
import { MAX_TIER } from "../run/names.ts";
import { type Played, PLAYED_FORMAT } from "../store/played.ts";
import type { AchievementId } from "../store/record/names.ts";
import { entryOf, type PlayerRecord } from "../store/record/record.ts";
import { tableName } from "../store/scores.ts";
import type { Store } from "../store/store.ts";

/** What a result has earned the people at this machine. */
export interface Credit {
  /** The seat whose score stands for them, which of the players that is, and their name. */
  readonly seat: number;
  readonly player: number;
  readonly name: string;
  /** The score's place in its table, from 1. */
  readonly rank: number | null;
  /** Those that it was the first to earn. */
  readonly achievements: readonly AchievementId[];
  /** How many games they have finished, this one included, and in which modes. */
  readonly played: { readonly games: number; readonly modes: readonly string[] };
  /** Whether it has put stars on the campaign's map, and the level that comes next. */
  readonly isOnMap: boolean;
  readonly nextStage: number | null;
  /** The tier that a run which was won has opened. */
  readonly nextTier?: number;
  /** How it compares with its challenge. */
  readonly verdict: Verdict | null;
  /** The code with which a friend plays the same game, against this score. */
  readonly challenge: string | null;
}

/** What could not be written is tried again after this long. */
export const RETRY_MS = 5000;
/** Where a room's match waits while it runs. */
const MATCHES = "matches";

/** Files results: the one place that says who is credited, and enters it in table, record and map. */
export class Scorekeeper {
  /** By the game's id. They count for this run, even if the disk never takes them. */
  readonly #unwritten = new Map<string, { played: Played; onWritten(): void }>();
  readonly #held = new Set<string>();
  #cancelRetry = (): void => {};
  #newestScore: string | null = null;
  /** Goes up with each game that is filed. */
  filed = 0;

  constructor(
    private readonly store: Store,
    private readonly record: PlayerRecord,
    private readonly clock: Clock,
  ) {
    // A match that is still running in another copy takes this one's place when it ends.
    for (const file of store.folder.list(MATCHES).filter((name) => name.endsWith(".json"))) {
      const played = store.folder.read(`${MATCHES}/${file}`, PLAYED_FORMAT);
      if (played) this.file(played);
    }
  }

  /** The best score so far with these options, and the splits of the best sprint. */
  best(options: Options): { best: number; bestSplits?: readonly number[] } {
    const scores = this.store.scores.of(options);
    const unwritten = [...this.#unwritten.values()]
      .filter(({ played }) => tableName(played.options) === tableName(options))
      .flatMap(({ played }) => creditedSeat(played) ?? []);
    const best = Math.max(0, ...[...scores, ...unwritten].map(({ score }) => score));
    return { best, bestSplits: scores[0]?.splits };
  }

  /** Keeps a running match in the background, so that the next start files it after a kill. */
  hold(played: Played): void {
    const isWanted = (): boolean => this.#held.has(played.id);
    this.#held.add(played.id);
    this.store.folder.writeSoon(matchFile(played), PLAYED_FORMAT, played, isWanted);
  }

  /**
   * Files a game that has ended or been given up. Null if nobody here has earned anything by it.
   * `onWritten` is called once nothing of it can be lost, which on a full disk is later.
   */
  file(played: Played, onWritten: () => void = () => {}): Credit | null {
    const { options, purpose, result, own } = played;
    const seat = creditedSeat(played);
    const today = utcDate(this.clock.date());
    const earnedBefore = seat ? this.record.summary(today).earned : [];
    this.filed++;
    this.#held.delete(played.id);
    const { score, isOnMap } = this.#write(played, onWritten);
    this.#newestScore = score;
    if (!seat) return null;
    const player = own.findIndex((one) => one.seat === seat.seat);
    const { earned, games, bests } = this.record.summary(today);
    const opensTier = result.run && result.outcome === "won" && !options.date &&
      !purpose.toBeat && options.tier < MAX_TIER;
    const hasCode = !purpose.isTrial && played.recording !== null;
    return {
      seat: seat.seat,
      player,
      name: own[player].name,
      rank: this.store.scores.of(options).findIndex(({ id }) => id === score) + 1 || null,
      achievements: earned.filter((id) => !earnedBefore.includes(id)),
      played: { games, modes: Object.keys(bests) },
      isOnMap,
      nextStage: isOnMap ? stageAfter(options.stage!) : null,
      ...opensTier && { nextTier: options.tier + 1 },
      verdict: verdictOf(played, seat),
      challenge: hasCode
        ? challengeCode({ options, rules: played.recording!.rules, ...markOf(result, seat) })
        : null,
    };
  }

  /** Puts a name on the score that the last game entered. */
  sign(name: string): void {
    if (this.#newestScore) this.store.scores.rename(this.#newestScore, name);
  }

  /** Tries once more to write what is waiting. */
  close(): void {
    this.#retry();
    this.#cancelRetry();
  }

  #write(played: Played, onWritten: () => void): Entered {
    const entered = this.#enter(played);
    this.#unwritten.delete(played.id);
    if (entered.isWritten) {
      this.store.folder.remove(matchFile(played));
      onWritten();
    } else {
      this.#unwritten.set(played.id, { played, onWritten });
      this.#cancelRetry();
      this.#cancelRetry = this.clock.after(RETRY_MS, () => this.#retry());
    }
    return entered;
  }

  #retry(): void {
    for (const { played, onWritten } of [...this.#unwritten.values()]) {
      this.#write(played, onWritten);
    }
  }

  /** Doing it twice changes nothing. */
  #enter(played: Played): Entered {
    const { id, date, options, purpose, result, own, recording, ghostScore = Infinity } = played;
    const best = creditedSeat(played);
    const counts = countsFor(purpose, options, this.store.progress());
    if (!best || !counts.scores) return { score: null, isOnMap: false, isWritten: true };

    const { name } = own.find(({ seat }) => seat === best.seat)!;
    const { score, splits, kills } = best;
    const entered = best.hasScored && !played.partial
      ? this.store.scores.add({ name, score, date, options, splits, kills }, recording, id)
      : null;
    const { clearing } = result;
    const isOnMap = counts.map && clearing !== null;
    const isMapWritten = !isOnMap || this.store.clearStage(options.stage!, { ...clearing, score });
    const beaten = {
      ghost: score > ghostScore ? ghostScore : undefined,
      challenge: verdictOf(played, best) === "beaten" ? purpose.toBeat?.score : undefined,
    };
    const parts = own.map(({ seat }) => ({ options, result, seat: result.seats[seat], beaten }));
    const daily = counts.streak ? options.date : undefined;
    const isRecorded = this.record.add({ ...entryOf(parts, id, new Date(date)), daily });
    return {
      score: entered || null,
      isOnMap,
      isWritten: entered !== false && isMapWritten && isRecorded,
    };
  }
}

interface Entered {
  /** The id of its score in the table. */
  readonly score: string | null;
  readonly isOnMap: boolean;
  readonly isWritten: boolean;
}

/** The best of the people at this machine, unless a pilot had a hand in their game. */
function creditedSeat({ result, own }: Played): SeatResult | undefined {
  const seats = own.map(({ seat }) => seat);
  const isByHand = seats.every((seat) =>
    result.seats[seat]?.tally && !result.seats[seat].isPiloted
  );
  return isByHand ? bestOf(result, seats) : undefined;
}

function verdictOf(
  { options, result, purpose: { toBeat } }: Played,
  seat: SeatResult,
): Verdict | null {
  return toBeat ? verdictOn(markOf(result, seat), toBeat, settingsOf(options)?.quota) : null;
}

function matchFile({ id }: Played): string {
  return `${MATCHES}/${id}.json`;
}
