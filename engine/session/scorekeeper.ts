import { stageAfter } from "../levels/campaign/route.ts";
import { settingsOf } from "../levels/stars.ts";
import type { Clock } from "../match/clock.ts";
import { countsFor } from "../match/purpose.ts";
import { bestOf, markOf, type SeatResult, type Verdict, verdictOn } from "../match/result.ts";
import { challengeCode } from "../options/challenge.ts";
import type { Options } from "../options/options.ts";
import { MAX_TIER } from "../run/names.ts";
import { type Played, PLAYED_FORMAT } from "../store/played.ts";
import type { Progress, StageBest } from "../store/progress.ts";
import { type Entry, withGame } from "../store/record/journal.ts";
import type { AchievementId } from "../store/record/names.ts";
import { entryOf, type PlayerRecord } from "../store/record/record.ts";
import { earnedBetween } from "../store/record/summary.ts";
import { type NewScore, tableName } from "../store/scores.ts";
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

/** What a game adds to its table, to the campaign's map and to the record. */
interface Earnings {
  readonly score: NewScore;
  readonly entersTable: boolean;
  readonly stageBest: StageBest | null;
  readonly entry: Entry;
}

interface Filing {
  readonly played: Played;
  /** Null if the game leaves no mark. */
  readonly earnings: Earnings | null;
  onWritten(): void;
}

/** What could not be written is tried again after this long. */
export const RETRY_MS = 5000;
/** Where a room's match waits while it runs. */
const MATCHES = "matches";

/** Files results: the one place that says who is credited, and enters it in table, record and map. */
export class Scorekeeper {
  /** By the game's id. They count for this run, even if the disk never takes them. */
  readonly #unwritten = new Map<string, Filing>();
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
      .flatMap(({ earnings }) => earnings?.score ?? []);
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
    this.filed++;
    this.#held.delete(played.id);
    this.#newestScore = null;
    const seat = creditedSeat(played);
    if (!seat) {
      this.#write({ played, earnings: null, onWritten });
      return null;
    }
    // The map and its achievements can change only by a level of the campaign.
    const progress = options.stage === undefined ? {} : this.store.progress();
    const verdict = verdictOf(played, seat);
    const earnings = earningsOf(played, seat, verdict, progress);
    const before = { games: this.record.games(), progress };
    const score = this.#newestScore = this.#write({ played, earnings, onWritten });
    const isOnMap = Boolean(earnings?.stageBest);
    const games = earnings ? withGame(before.games, earnings.entry) : before.games;
    const after = { games, progress: isOnMap ? this.store.progress() : progress };
    const player = own.findIndex((one) => one.seat === seat.seat);
    const opensTier = result.run && result.outcome === "won" && !options.date &&
      !purpose.toBeat && options.tier < MAX_TIER;
    const hasCode = !purpose.isTrial && played.recording !== null;
    return {
      seat: seat.seat,
      player,
      name: own[player].name,
      rank: this.store.scores.of(options).findIndex(({ id }) => id === score) + 1 || null,
      achievements: earnedBetween(before, after),
      played: { games: games.length, modes: [...new Set(games.map(({ mode }) => mode))] },
      isOnMap,
      nextStage: isOnMap ? stageAfter(options.stage!) : null,
      ...opensTier && { nextTier: options.tier + 1 },
      verdict,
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

  /** Gives the id of its score in the table. */
  #write(filing: Filing): string | null {
    const { played, earnings, onWritten } = filing;
    const { score, isWritten } = earnings
      ? this.#enter(played, earnings)
      : { score: null, isWritten: true };
    this.#unwritten.delete(played.id);
    if (isWritten) {
      this.store.folder.remove(matchFile(played));
      onWritten();
    } else {
      this.#unwritten.set(played.id, filing);
      this.#cancelRetry();
      this.#cancelRetry = this.clock.after(RETRY_MS, () => this.#retry());
    }
    return score;
  }

  #retry(): void {
    for (const filing of [...this.#unwritten.values()]) this.#write(filing);
  }

  /** Doing it twice changes nothing. */
  #enter(
    { id, options, recording }: Played,
    { score, entersTable, stageBest, entry }: Earnings,
  ): { score: string | null; isWritten: boolean } {
    const entered = entersTable ? this.store.scores.add(score, recording, id) : null;
    const isMapWritten = !stageBest || this.store.clearStage(options.stage!, stageBest);
    const isRecorded = this.record.add(entry);
    return { score: entered || null, isWritten: entered !== false && isMapWritten && isRecorded };
  }
}

function earningsOf(
  played: Played,
  credited: SeatResult,
  verdict: Verdict | null,
  progress: Progress,
): Earnings | null {
  const { id, date, options, purpose, result, own, ghostScore = Infinity } = played;
  const counts = countsFor(purpose, options, progress);
  if (!counts.scores) return null;
  const { name } = own.find(({ seat }) => seat === credited.seat)!;
  const { score, splits, kills } = credited;
  const beaten = {
    ghost: score > ghostScore ? ghostScore : undefined,
    challenge: verdict === "beaten" ? purpose.toBeat?.score : undefined,
  };
  const parts = own.map(({ seat }) => ({ options, result, seat: result.seats[seat], beaten }));
  const daily = counts.streak ? options.date : undefined;
  return {
    score: { name, score, date, options, splits, kills },
    entersTable: credited.hasScored && !played.partial,
    stageBest: counts.map && result.clearing ? { ...result.clearing, score } : null,
    entry: { ...entryOf(parts, id, new Date(date)), daily },
  };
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
