import type { LevelSettings } from "../../engine/levels/level.ts";
import type { Stars } from "../../engine/levels/stars.ts";
import type { Options } from "../../engine/options/options.ts";
import type { Status } from "../../engine/session/protocol.ts";
import type { Text } from "../text/mod.ts";
import { stageTitle } from "./menu/campaign.ts";

/** What is being played: a campaign level's number and name, a level's name, or the mode's. */
export function titleOf(
  { options, levelName }: Pick<Status, "options" | "levelName">,
  text: Text,
): string {
  const { stage, mode, date } = options;
  const { name } = text.game.modes[mode];
  if (stage) return stageTitle(stage, text);
  return date ? `${name} ${date}` : levelName || name;
}

/** The title, with the twists that the player has added. */
export function mixTitle(game: Pick<Status, "options" | "levelName">, text: Text): string {
  const twists = game.options.date ? [] : game.options.twists;
  return [titleOf(game, text), ...twists.map((name) => text.twists.titles[name])].join(" + ");
}

/** What to do in such a game, in one line. */
export function goalOf(options: Omit<Options, "seed">, text: Text): string {
  const { mode, stage, level, walls, twists } = options;
  const { modes } = text.game;
  if (stage) return text.levels.campaign[stage - 1].idea;
  // These lines speak of the board, which a level or the option of walls may have changed.
  const speaksOfBoard = mode === "classic" || mode === "wrap" || (mode === "campaign" && level);
  if (!speaksOfBoard) return modes[mode].goal;
  if (twists.includes("peaceful")) return text.twists.peacefulGoal;
  return walls || level ? modes.classic.goal : modes.wrap.goal;
}

// What a level asks of the player, in words.

/** One star, and what earns it. */
export interface StarLine {
  readonly earned: boolean;
  readonly text: string;
}

/** Such as `Eat 8, then reach the exit`. Null for a level that just goes on. */
export function goalLine(level: LevelSettings, text: Text): string | null {
  const { goal = "eat", quota, seconds, rivals = 1 } = level;
  const words = text.levels.goals;
  if (goal === "survive") return words.survive(seconds!);
  if (goal === "eat" && !quota) return null;
  const exit = quota ? words.eatAndExit(quota) : words.exit;
  const task = { eat: words.eat(quota!), exit, outlast: words.outlast(rivals) }[goal];
  return seconds ? words.within(task, seconds) : task;
}

/** A level's stars, with those that are `earned`. A level with no par has only two. */
export function starLines(level: LevelSettings, earned: Stars | undefined, text: Text): StarLine[] {
  const words = text.levels.stars;
  const lines = [
    { earned: earned !== undefined, text: goalLine(level, text) ?? "" },
    { earned: earned?.flawless ?? false, text: words.flawless },
  ];
  if (level.par === undefined) return lines;
  const par = level.goal === "survive" ? words.parMeals(level.par) : words.parSteps(level.par);
  return [...lines, { earned: earned?.par ?? false, text: par }];
}
