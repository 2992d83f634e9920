import { stageAfter } from "../levels/campaign/route.ts";
import { type Clearing, judgeLevel } from "../levels/stars.ts";
import type { Game, Recording } from "../match/game.ts";
import { Ghost } from "../match/ghost.ts";
import { GridWorld } from "../match/grid_world.ts";
import { utcDate } from "../options/daily.ts";
import { canHaveGhost } from "../options/modes.ts";
import type { Options } from "../options/options.ts";
import type { Rivalry } from "../record/achievements.ts";
import type { PlayerRecord } from "../record/record.ts";
import { tableName } from "../store/scores.ts";
import type { Store } from "../store/store.ts";
import type { GhostKind, Result, Status } from "./protocol.ts";

/** What a finished game is filed with. */
export interface Filing {
  readonly name: string;
  readonly date: Date;
  /** Its name among the unfinished games, so that it is not filed twice after a kill. */
  readonly id?: string;
  readonly against?: Rivalry;
}

/** What finished games leave behind: scores, progress, replays and the player's record. */
export class Records {
  /** Each table's best in this run, which holds even where nothing can be stored. */
  readonly #bests = new Map<string, number>();
  #newestScore: string | null = null;

  constructor(private readonly store: Store, private readonly record: PlayerRecord) {}

  best(options: Options): Pick<Status, "best" | "bestSplits"> {
    const scores = this.store.scores.of(options);
    const own = this.#bests.get(tableName(options)) ?? 0;
    return {
      best: Math.max(own, ...scores.map(({ score }) => score)),
      bestSplits: scores[0]?.splits,
    };
  }

  /** The game that was asked for as a rival, or else the best one kept on this very seed. */
  ghostFor(options: Options, raced?: Recording): { ghost: Ghost; kind: GhostKind } | null {
    if (!canHaveGhost(options)) return null;
    const best = this.store.scores.of(options).find(({ seed }) => seed === options.seed);
    const kept = best ? this.store.scores.replay(best.id) : null;
    const recording = raced ?? kept;
    if (!recording) return null;
    const isBest = recording.moves === kept?.moves;
    const kind = recording.assisted ? "autopilot" : isBest ? "best" : "other";
    return { ghost: new Ghost(recording), kind };
  }

  /** A high score's game, or with no id, the last game. */
  replay(id: string | undefined): Recording | null {
    return id ? this.store.scores.replay(id) : this.store.lastGame();
  }

  /**
   * Files a game that has ended or been given up. `isKept` is false if its score belongs in its
   * table, but could not be written there.
   */
  conclude(
    game: Game,
    { name, date, id = crypto.randomUUID(), against }: Filing,
  ): Omit<Result, "challenge"> & { isKept: boolean } {
    const earnedBefore = this.record.summary(utcDate(date.getTime())).earned;
    const recording = { ...game.recording(), splits: game.world.splits?.() };
    const { options, score, assisted } = recording;
    const { scores } = this.store;
    const belongs = game.counts && scores.isGoodEnough(recording);
    const entered = belongs ? scores.add(recording, name, date, id) : null;
    this.#newestScore = entered;
    if (game.counts) this.#bests.set(tableName(options), Math.max(score, this.best(options).best));
    const clearing = clearingOf(game);
    const nextStage = this.#clearStage(game, clearing);
    this.store.keepLastGame(recording);
    this.record.add(game, id, date, against);
    const achievements = this.record.summary(utcDate(date.getTime())).earned
      .filter((earned) => !earnedBefore.includes(earned));
    const rank = entered ? scores.of(options).findIndex(({ id }) => id === entered) + 1 : 0;
    return {
      score,
      name,
      rank: rank || null,
      assisted,
      clearing,
      nextStage,
      achievements,
      isKept: !belongs || !!entered,
    };
  }

  /** Puts a name on the score that the last game entered. */
  sign(name: string): void {
    if (this.#newestScore) this.store.scores.rename(this.#newestScore, name);
  }

  /** Gives the campaign level that comes next. */
  #clearStage({ options: { stage }, score }: Game, clearing: Clearing | null): number | null {
    if (stage === undefined || !clearing) return null;
    const { ticks, flawless, par } = clearing;
    this.store.clearStage(stage, { score, ticks, flawless, par });
    return stageAfter(stage);
  }
}

/** How well a game has cleared its level, if people did that by themselves. */
export function clearingOf({ world, options, assisted }: Game): Clearing | null {
  const isEarned = world instanceof GridWorld && options.players > 0 && !assisted;
  return isEarned ? judgeLevel(options, world.grid) : null;
}
