/** Stages 1 to 32 are plain levels. Stage 32 + n is a level with a twist, "na", which follows n. */
const PLAIN_LEVELS = 32;

export const CHAPTERS = ["garden", "town", "wilds", "depths"] as const;
export type Chapter = typeof CHAPTERS[number];

/** Every stage, in the order of play. */
export const ROUTE: readonly number[] = Array.from(
  { length: PLAIN_LEVELS },
  (_, index) => index + 1,
)
  .flatMap((plain) => [plain, plain + PLAIN_LEVELS]);

const CHAPTER_LEVELS = ROUTE.length / CHAPTERS.length;

/** The last level, whose rival is a dragon. */
export const FINALE = ROUTE[ROUTE.length - 1];

/** The levels that do not look like the rest of their chapter, by their labels. */
const OUTINGS = {
  "9": "sea",
  "11": "sea",
  "6a": "sky",
  "8a": "sunflower",
  "16a": "belfry",
  "17a": "snow",
  "18a": "desert",
  "23a": "beach",
  "24": "night",
  "24a": "volcano",
  "26a": "snow",
  "27a": "night",
  "29": "beach",
  "32a": "hoard",
} as const;

/** The short name of a stage: `3`, or `3a`. */
export function labelOf(stage: number): string {
  return stage > PLAIN_LEVELS ? `${stage - PLAIN_LEVELS}a` : String(stage);
}

/** What players see for a stage: its chapter and its place in that, such as `1-6`. */
export function signpostOf(stage: number): string {
  const place = ROUTE.indexOf(stage);
  return `${Math.floor(place / CHAPTER_LEVELS) + 1}-${place % CHAPTER_LEVELS + 1}`;
}

/** It takes a signpost too. */
export function stageOfLabel(label: string): number | undefined {
  const wanted = label.trim().toLowerCase();
  return ROUTE.find((stage) => labelOf(stage) === wanted || signpostOf(stage) === wanted);
}

/** The last of its chapter. */
export function isShowpiece(stage: number): boolean {
  return (ROUTE.indexOf(stage) + 1) % CHAPTER_LEVELS === 0;
}

/** Null after the last. */
export function stageAfter(stage: number): number | null {
  return ROUTE[ROUTE.indexOf(stage) + 1] ?? null;
}

/** The level after the furthest that is cleared; past the end, the first that was passed by. */
export function stageToPlay(cleared: Readonly<Record<string, unknown>>): number {
  const furthest = ROUTE.findLastIndex((stage) => cleared[stage]);
  return ROUTE[furthest + 1] ?? ROUTE.find((stage) => !cleared[stage]) ?? ROUTE[furthest];
}

/** So many levels are open beyond the furthest that is cleared, so that any one can be passed by. */
export const OPEN_AHEAD = 2;

export function isOpen(stage: number, cleared: Readonly<Record<string, unknown>>): boolean {
  return ROUTE.indexOf(stage) <= ROUTE.findLastIndex((each) => cleared[each]) + OPEN_AHEAD;
}

export function chapterOf(stage: number): Chapter {
  return CHAPTERS[Math.floor(ROUTE.indexOf(stage) / ROUTE.length * CHAPTERS.length)];
}

/** The look of a level. */
export function landscapeOf(stage: number): Chapter | typeof OUTINGS[keyof typeof OUTINGS] {
  return OUTINGS[labelOf(stage) as keyof typeof OUTINGS] ?? chapterOf(stage);
}
