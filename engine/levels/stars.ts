import { type Grid, mealsEaten, secondsIn } from "../grid/state.ts";
import { CAMPAIGN } from "./campaign/mod.ts";
import { PARS } from "./campaign/pars.ts";
import { parseSketch } from "./formats/level_file.ts";
import type { LevelSettings } from "./level.ts";

/** The two stars that come on top of the one for clearing a level. */
export interface Stars {
  /** No person lost a life. */
  readonly flawless: boolean;
  readonly par: boolean;
}

/** How well a level was cleared. */
export interface Clearing extends Stars {
  readonly ticks: number;
  readonly meals: number;
  /** The time that it took. Absent where the goal is to last for a time. */
  readonly seconds?: number;
  /** It was played with options that may make it easier, which earns one star only. */
  readonly eased: boolean;
}

interface LevelOptions {
  readonly level?: string;
  readonly stage?: number;
}

/** A campaign level's settings, with its par. */
export function stageSettings(stage: number): LevelSettings {
  return { ...parseSketch(CAMPAIGN[stage - 1]), par: PARS[stage - 1] };
}

/** The settings of the level that a game is played on, if it is played on one. */
export function settingsOf(
  { level, stage }: LevelOptions,
): LevelSettings | null {
  if (level === undefined) return null;
  return stage && CAMPAIGN[stage - 1] === level ? stageSettings(stage) : parseSketch(level);
}

/** Surviving always takes the same time, so there the par is a number of meals. */
export function meetsPar({ goal, par }: LevelSettings, ticks: number, meals: number): boolean {
  return par !== undefined && (goal === "survive" ? meals >= par : ticks <= par);
}

/** Null unless the game was on a level with a goal, and won. */
export function judgeLevel(options: LevelOptions, grid: Grid, eased = false): Clearing | null {
  const level = grid.outcome === "won" ? settingsOf(options) : null;
  if (!level || !hasGoal(level)) return null;
  const people = grid.snakes.slice(0, grid.rules.people || undefined);
  const meals = mealsEaten(grid);
  return {
    flawless: !eased && people.every(({ deaths }) => deaths === 0),
    par: !eased && meetsPar(level, grid.tick, meals),
    ticks: grid.tick,
    meals,
    seconds: level.goal === "survive" ? undefined : secondsIn(grid, grid.tick),
    eased,
  };
}

export function hasGoal({ goal, quota }: LevelSettings): boolean {
  return Boolean(goal || quota);
}
