/** How far the player has come in the campaign. */
import * as v from "valibot";
import { PARS } from "../levels/campaign/pars.ts";
import type { Stars } from "../levels/stars.ts";
import { finish } from "../match/task.ts";
import type { Folder } from "./folder.ts";
import { checkFields, type Format } from "./format.ts";
import { MergedFiles } from "./merged_files.ts";

/** The best result on one campaign level, and every star that any game has earned there. */
export interface StageBest extends Stars {
  readonly score: number;
  readonly ticks: number;
}

/** Each campaign level that has been cleared, by its `stage`. */
export type Progress = Readonly<Record<string, StageBest>>;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const star = v.optional(v.boolean());
const ProgressSchema = v.object({
  levels: v.record(v.string(), v.object({ score: count, ticks: count, flawless: star, par: star })),
});

export const PROGRESS_FORMAT: Format<Progress> = {
  kind: "snake-progress",
  version: 2,
  megabytes: 1,
  read(fields) {
    const levels = Object.entries(checkFields(ProgressSchema, fields).levels);
    // Version 1 has no stars. It shows whether the par was met, but not whether a life was lost.
    return Object.fromEntries(levels.map(([stage, { score, ticks, flawless = false, par }]) => [
      stage,
      { score, ticks, flawless, par: par ?? ticks <= PARS[Number(stage) - 1] },
    ]));
  },
  write: (levels) => ({ levels }),
};

/** The first release's file. It is read and left as it is. */
const FIRST_FILE = "progress.json";

export class ProgressFiles {
  readonly #files: MergedFiles<Progress>;

  constructor(private readonly folder: Folder) {
    this.#files = new MergedFiles(folder, "progress", PROGRESS_FORMAT);
  }

  read(files = finish(this.#files.read())): Progress {
    return [...files.values()].reduce(
      mergeProgress,
      this.folder.read(FIRST_FILE, PROGRESS_FORMAT) ?? {},
    );
  }

  /** Notes a cleared level. False if that could not be written. */
  add(stage: number, { score, ticks, flawless, par }: StageBest): boolean {
    return this.addAll({ [stage]: { score, ticks, flawless, par } });
  }

  addAll(more: Progress): boolean {
    const files = finish(this.#files.read());
    return this.#files.add(mergeProgress(this.read(files), more), files.keys());
  }
}

/** The higher score is the better result, and then the shorter time. Stars add up. */
export function mergeProgress(known: Progress, more: Progress): Progress {
  const merged = { ...known };
  for (const [stage, next] of Object.entries(more)) {
    const old = known[stage] ?? next;
    const best = (next.score - old.score || old.ticks - next.ticks) > 0 ? next : old;
    merged[stage] = { ...best, flawless: old.flawless || next.flawless, par: old.par || next.par };
  }
  return merged;
}
