import { basename, join } from "pathe";
import { writeLevel } from "../../levels/formats/level_file.ts";
import { MAX_LEVEL_MEGABYTES, readLevel } from "../../levels/formats/read_level.ts";
import { Refusal } from "../../refusal.ts";
import type { Disk } from "../folder.ts";
import type { ListedLevel } from "./protocol.ts";

/** What systems and text editors leave in a folder. */
const LITTER = /^(desktop\.ini|thumbs\.db)$|~$/i;

/** So many files are remembered, which is 4 MB of the largest levels. */
const MAX_REMEMBERED = 240;

/** Lists level files without reading them, and reads each again only when it has changed. */
export class Listing {
  readonly #remembered = new Map<string, { stamp: string | null; level: ListedLevel }>();

  constructor(private readonly disk: Disk) {}

  /** The plain files in some folders. A file that two folders link to is listed once. */
  files(folders: readonly string[]): string[] {
    const seen = new Set<string>();
    const files: string[] = [];
    for (const folder of folders) {
      for (const name of this.disk.list(folder).sort(byNumbersAndLetters)) {
        const file = join(folder, name);
        const stamp = LITTER.test(name) ? null : this.disk.stamp(file);
        if (stamp === null || seen.has(`${name} ${stamp}`)) continue;
        seen.add(`${name} ${stamp}`);
        files.push(file);
      }
    }
    return files;
  }

  /** What is known of a file without reading it. */
  glance(file: string): ListedLevel {
    const known = this.#remembered.get(file);
    return known?.stamp === this.disk.stamp(file) ? known.level : { file, name: basename(file) };
  }

  read(file: string): ListedLevel {
    const stamp = this.disk.stamp(file);
    const level = listed(this.disk, file);
    this.#remembered.set(file, { stamp, level });
    const [oldest] = this.#remembered.keys();
    if (this.#remembered.size > MAX_REMEMBERED) this.#remembered.delete(oldest);
    return level;
  }
}

export function isUnread({ text, problem }: ListedLevel): boolean {
  return text === undefined && problem === undefined;
}

function listed(disk: Disk, file: string): ListedLevel {
  try {
    const level = readLevel(disk.read(file, MAX_LEVEL_MEGABYTES), file);
    return { file, name: level.name, text: writeLevel(level) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { file, name: basename(file), problem: error.problem };
  }
}

let collator: Intl.Collator | undefined;

/** `maze-2` comes before `maze-10`. */
function byNumbersAndLetters(a: string, b: string): number {
  collator ??= new Intl.Collator("en", { numeric: true });
  return collator.compare(a, b);
}
