/** The campaign's map: its chapters, which levels are open, and the stars on each. */
import {
  type Chapter,
  chapterOf,
  CHAPTERS,
  isOpen,
  isShowpiece,
  OPEN_AHEAD,
  ROUTE,
  signpostOf,
  stageToPlay,
} from "../../../engine/levels/campaign/route.ts";
import type { Progress, StageBest } from "../../../engine/store/progress.ts";
import type { Text } from "../../text/mod.ts";

export const STARS_A_LEVEL = 3;

/** One level of the campaign, as a menu offers it. `ui/model/titles.ts` has what it asks. */
export interface StageCard {
  /** The option `stage` that plays it. */
  readonly stage: number;
  /** What stands before its name: its chapter and its place in that, such as `1-6`. */
  readonly label: string;
  readonly name: string;
  readonly idea: string;
  readonly chapter: Chapter;
  readonly open: boolean;
  /** The one level that a menu opens on. */
  readonly next: boolean;
  /** The last of its chapter. */
  readonly showpiece: boolean;
  /** How many it has earned. */
  readonly stars: number;
  /** Absent until it has been cleared. */
  readonly best?: StageBest;
  /** Its best result, or what opens it. */
  readonly note: string;
}

export interface ChapterCard {
  readonly id: Chapter;
  readonly name: string;
  readonly stars: number;
  readonly maxStars: number;
  readonly stages: readonly StageCard[];
}

/** The campaign's levels in the order of play. */
export function stageCards(progress: Progress, text: Text): StageCard[] {
  const { campaign, picker } = text.levels;
  const next = stageToPlay(progress);
  return ROUTE.map((stage, place) => {
    const best: StageBest | undefined = progress[stage];
    const open = isOpen(stage, progress);
    const openers = ROUTE.slice(Math.max(0, place - OPEN_AHEAD), place).map(signpostOf);
    const waiting = open ? picker.fresh : picker.locked(openers[0], openers[1]);
    return {
      stage,
      label: signpostOf(stage),
      ...campaign[stage - 1],
      chapter: chapterOf(stage),
      open,
      next: stage === next,
      showpiece: isShowpiece(stage),
      stars: starCount(best),
      best,
      note: best ? picker.best(best.score, best.ticks) : waiting,
    };
  });
}

export function chapterCards(progress: Progress, text: Text): ChapterCard[] {
  const cards = stageCards(progress, text);
  return CHAPTERS.map((id) => {
    const stages = cards.filter(({ chapter }) => chapter === id);
    const stars = stages.reduce((sum, card) => sum + card.stars, 0);
    const maxStars = stages.length * STARS_A_LEVEL;
    return { id, name: text.levels.chapters[id], stars, maxStars, stages };
  });
}

/** Such as `1-8 Toadstools`. */
export function stageTitle(stage: number, text: Text): string {
  return `${signpostOf(stage)} ${text.levels.campaign[stage - 1].name}`;
}

/** Such as `★★☆`. */
export function starSigns(earned: number): string {
  return "★".repeat(earned).padEnd(STARS_A_LEVEL, "☆");
}

function starCount(best: StageBest | undefined): number {
  return best ? 1 + Number(best.flawless) + Number(best.par) : 0;
}
