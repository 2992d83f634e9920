import type { GridView } from "../../../engine/grid/view.ts";
import type { Options } from "../../../engine/options/options.ts";
import { markInWords, scoreInWords } from "../score.ts";
import { soleSnakeOf } from "../seats.ts";
import type { State } from "../state.ts";

/** A number of the panel, with its name. */
export interface Figure {
  readonly id: string;
  readonly name: string;
  readonly value: string;
  /** How much of a goal has been reached, from 0 to 1. */
  readonly share?: number;
}

/** The gauges that count seconds down. */
const CLOCKS = ["clock", "survive", "timed"];

export function hasLives({ lives, bonuses }: Options): boolean {
  return lives > 1 || bonuses;
}

/** The goal first. Where there are several snakes, the standings give each one's lives. */
export function figuresOf(state: State, view: GridView): Figure[] {
  const {
    status: { options, best, bestSplits, today, toBeat, level },
    frame,
    text: { game: words },
  } = state;
  const own = soleSnakeOf(state.status);
  const { score, lives } = view.snakes[own ?? 0];
  const { quota } = view;
  const isAlone = view.snakes.length === 1;
  const figures: Figure[] = [];
  const add = (id: string, name: string, value: number | string, share?: number): void =>
    void figures.push({ id, name, value: String(value), share });

  if (quota) {
    add("quota", words.quota, `${quota.eaten}/${quota.needed}`, quota.eaten / quota.needed);
  }
  for (const { name, value, max = 1 } of view.gauges) {
    if (CLOCKS.includes(name)) add("time", words.time, Math.ceil(value), value / max);
    else if (name === "exit" && value < max) {
      add("quota", words.quota, `${value}/${max}`, value / max);
    } else if (name === "exit") add("quota", words.exit, words.open, 1);
  }
  // The food that a level counts is its score too, but for a bonus.
  const countsFood = figures.some(({ id }) => id === "quota") || level?.par !== undefined;
  if ((isAlone || own !== null) && !(level && countsFood)) add("score", words.score, score);
  if (level?.par) {
    const meals = view.gauges.find(({ name }) => name === "meals");
    if (meals) add("par", words.quota, `${meals.value}/${level.par}`);
    else add("par", words.par, `${view.tick}/${level.par}`);
  }
  if (isAlone && hasLives(options)) add("lives", words.lives, lives);
  if (toBeat !== null) add("toBeat", words.toBeat, markInWords(toBeat, options, state.text));
  else if (options.players === 1 && (isAlone || !quota) && !level?.par) {
    const counts = !frame.assisted && !frame.replay && !frame.practice;
    const record = scoreInWords(
      counts ? Math.max(best, score) : best,
      bestSplits?.at(-1),
      state.text,
    );
    add("best", options.date === today ? words.bestToday : words.best, record);
  }
  return figures;
}
