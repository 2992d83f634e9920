/**
 * How far the player has come in the campaign.
 *
 * No file is ever changed. A copy of the game writes all that it knows to a new file in the folder
 * `progress`, and then removes the files that it has read. So two copies need no lock: what both
 * write at once lies side by side until the next reader merges it.
 */
import * as v from "valibot";
import { PARS } from "../levels/campaign/pars.ts";
import type { Stars } from "../levels/stars.ts";
import type { Folder } from "./folder.ts";
import { checkFields, type Format } from "./format.ts";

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
const FOLDER = "progress";

/** Another copy may replace the files between listing and reading; then they are listed again. */
const MAX_LISTINGS = 5;

export function readProgress(folder: Folder): Progress {
  return gather(folder).progress;
}

/** Notes a cleared level. False if that could not be written. */
export function clearStage(folder: Folder, stage: number, result: StageBest): boolean {
  const { progress, files } = gather(folder);
  const { score, ticks, flawless, par } = result;
  const merged = merge(progress, { [stage]: { score, ticks, flawless, par } });
  const file = `${FOLDER}/${crypto.randomUUID()}.json`;
  if (!folder.update(file, PROGRESS_FORMAT, () => merged)) return false;
  for (const old of files) folder.update(old, PROGRESS_FORMAT, () => null);
  return true;
}

/** All progress that can be read, and the files in the folder that it came from. */
function gather(folder: Folder): { progress: Progress; files: string[] } {
  let progress = folder.read(FIRST_FILE, PROGRESS_FORMAT) ?? {};
  const tried = new Set<string>();
  const files: string[] = [];
  for (let listing = 0; listing < MAX_LISTINGS; listing++) {
    const fresh = folder.list(FOLDER).filter((name) => name.endsWith(".json") && !tried.has(name));
    if (fresh.length === 0) break;
    for (const name of fresh) {
      tried.add(name);
      const part = folder.read(`${FOLDER}/${name}`, PROGRESS_FORMAT);
      if (!part) continue;
      progress = merge(progress, part);
      files.push(`${FOLDER}/${name}`);
    }
  }
  return { progress, files };
}

/** The higher score is the better result, and then the shorter time. Stars add up. */
function merge(known: Progress, more: Progress): Progress {
  const merged = { ...known };
  for (const [stage, next] of Object.entries(more)) {
    const old = known[stage] ?? next;
    const best = (next.score - old.score || old.ticks - next.ticks) > 0 ? next : old;
    merged[stage] = { ...best, flawless: old.flawless || next.flawless, par: old.par || next.par };
  }
  return merged;
}
