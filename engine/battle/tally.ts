import type { Death } from "../grid/snake.ts";
import type { Grid } from "../grid/state.ts";
import type { BotAnswer } from "./messages.ts";

/** Chance may pass for a lead this often, over all the pairs of a series together. */
const FALSE_LEAD = 0.05;

export interface Share {
  readonly count: number;
  readonly interval: Interval;
}

export interface Spread {
  readonly median: number;
  readonly p95: number;
  readonly max: number;
}

export interface SnakeSummary {
  readonly name: string;
  readonly wins: Share;
  /** The games that nobody won, and that it was in to the last turn. */
  readonly draws: Share;
  readonly deaths: Partial<Record<Death, number>>;
  /** How many turns it lived. */
  readonly turns: Spread;
  /** The moves that it was asked for, those that came too late, and those that failed otherwise. */
  readonly moves: number;
  readonly timeouts: number;
  readonly errors: number;
  /** In milliseconds. Null for a snake that is no bot. */
  readonly latency: Spread | null;
}

/** Two snakes, the one with more wins first. */
export interface Comparison {
  readonly names: readonly [string, string];
  readonly wins: readonly [number, number];
  /** The chance of such a lead between equals. */
  readonly p: number;
  /** Null while it cannot be told. */
  readonly better: string | null;
}

export interface Summary {
  readonly games: number;
  readonly draws: Share;
  readonly snakes: readonly SnakeSummary[];
  readonly comparisons: readonly Comparison[];
}

class Account {
  wins = 0;
  draws = 0;
  timeouts = 0;
  errors = 0;
  readonly deaths: Partial<Record<Death, number>> = {};
  readonly turns = new Histogram();
  readonly latency = new Histogram();

  constructor(readonly name: string) {}
}

/** Adds up a series of games, in memory that does not grow with their number. */
export class Tally {
  games = 0;
  #draws = 0;
  readonly #accounts: readonly Account[];

  constructor(names: readonly string[]) {
    this.#accounts = names.map((name) => new Account(name));
  }

  addAnswer(snake: number, { ms, fault }: BotAnswer): void {
    const account = this.#accounts[snake];
    account.latency.add(ms);
    if (fault?.kind === "timeout") account.timeouts++;
    else if (fault) account.errors++;
  }

  addGame({ snakes, tick }: Grid): void {
    const isDraw = snakes.length > 1 && snakes.every(({ crash }) => crash);
    this.games++;
    if (isDraw) this.#draws++;
    for (const { id, crash } of snakes) {
      const account = this.#accounts[id];
      account.turns.add(crash?.tick ?? tick);
      if (crash) account.deaths[crash.cause] = (account.deaths[crash.cause] ?? 0) + 1;
      else account.wins++;
      if (isDraw && crash?.tick === tick) account.draws++;
    }
  }

  summary(): Summary {
    const { games } = this;
    const share = (count: number): Share => ({ count, interval: shareInterval(count, games) });
    const snakes = this.#accounts.map((account): SnakeSummary => ({
      name: account.name,
      wins: share(account.wins),
      draws: share(account.draws),
      deaths: account.deaths,
      turns: spreadOf(account.turns),
      moves: account.latency.count,
      timeouts: account.timeouts,
      errors: account.errors,
      latency: account.latency.count > 0 ? spreadOf(account.latency) : null,
    }));
    return { games, draws: share(this.#draws), snakes, comparisons: this.#comparisons() };
  }

  #comparisons(): Comparison[] {
    const ranked = this.#accounts.toSorted((a, b) => b.wins - a.wins);
    const pairs = ranked.flatMap((first, at) => ranked.slice(at + 1).map((next) => [first, next]));
    return pairs.map(([first, second]) => {
      const p = chanceOfLead(first.wins, second.wins);
      const better = p < FALSE_LEAD / pairs.length ? first.name : null;
      return { names: [first.name, second.name], wins: [first.wins, second.wins], p, better };
    });
  }
}

function spreadOf(values: Histogram): Spread {
  return { median: values.quantile(0.5), p95: values.quantile(0.95), max: values.quantile(1) };
}

/** A range that holds the true value 95 times in 100. */
export type Interval = readonly [low: number, high: number];

const Z_95 = 1.959964;

/** For a share of `count` in `total`, by Wilson's score, which holds near 0 and 1 too. */
export function shareInterval(count: number, total: number): Interval {
  if (total === 0) return [0, 1];
  const centre = count + Z_95 ** 2 / 2;
  const reach = Z_95 * Math.sqrt(count * (total - count) / total + Z_95 ** 2 / 4);
  const scale = total + Z_95 ** 2;
  return [Math.max(0, (centre - reach) / scale), Math.min(1, (centre + reach) / scale)];
}

/** The chance that two equal players share their wins this unevenly or more: the sign test. */
export function chanceOfLead(wins: number, losses: number): number {
  const games = wins + losses;
  // In logarithms, since a half to the power of a few thousand is no number.
  let term = games * Math.log(0.5);
  let tail = 0;
  for (let count = 0; count <= Math.min(wins, losses); count++) {
    tail += Math.exp(term);
    term += Math.log((games - count) / (count + 1));
  }
  return Math.min(1, 2 * tail);
}

/** Whole numbers, counted by value, so that a million of them take no more room than their range. */
export class Histogram {
  count = 0;
  readonly #counts = new Map<number, number>();

  add(value: number): void {
    this.count++;
    this.#counts.set(value, (this.#counts.get(value) ?? 0) + 1);
  }

  /** The least value that this share of all does not exceed. */
  quantile(share: number): number {
    let seen = 0;
    for (const [value, count] of [...this.#counts].sort(([a], [b]) => a - b)) {
      seen += count;
      if (seen >= share * this.count) return value;
    }
    return 0;
  }
}
