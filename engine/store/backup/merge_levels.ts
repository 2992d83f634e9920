/** The player's own levels, from one data folder into another. Each gets a name that is made here. */
import { basename, join } from "pathe";
import { decodeText } from "../../decode.ts";
import { writeLevel } from "../../levels/formats/level_file.ts";
import { MAX_LEVEL_MEGABYTES, readLevel } from "../../levels/formats/read_level.ts";
import type { Task } from "../../match/task.ts";
import type { Folder } from "../folder.ts";
import { DRAFT } from "../levels/draft.ts";
import {
  earlierFolder,
  newEarlierFile,
  newFile,
  OUR_FILE,
  ownFolder,
  unlessRefused,
} from "../levels/own_levels.ts";

/** A level whose text is here already is passed over. `onCopy` hears whether another was written. */
export function* mergeLevels(
  from: Folder,
  into: Folder,
  onCopy: (isWritten: boolean) => void,
): Task {
  const { disk } = into;
  const draft = into.path(DRAFT);
  const textsHere = (files: string[]): Set<string | null> =>
    new Set(files.map((file) => textOf(into, file)));
  const own = textsHere(filesIn(into, ownFolder(into)));
  const earlier = textsHere([...filesIn(into, earlierFolder(into)), draft]);

  function* copy(files: string[], here: typeof own, place: (stem: string) => string): Task {
    for (const file of files) {
      const text = textOf(from, file);
      yield 0;
      if (text === null || here.has(text)) continue;
      here.add(text);
      const stem = basename(file).replace(/(\.\d+)?\.level(\.txt)?$|\.\w+$/i, "");
      onCopy(unlessRefused(() => disk.write(place(stem), text)) !== null);
    }
  }

  const asEarlier = (stem: string): string => newEarlierFile(into, stem);
  yield* copy(filesIn(from, ownFolder(from)), own, (stem) => newFile(disk, ownFolder(into), stem));
  yield* copy(filesIn(from, earlierFolder(from)), earlier, asEarlier);
  yield* copy([from.path(DRAFT)], earlier, (stem) => into.has(DRAFT) ? asEarlier(stem) : draft);
}

/** `maze.9.level` comes before `maze.10.level`, so earlier versions keep their order. */
function filesIn({ disk }: Folder, folder: string): string[] {
  return disk.list(folder).sort((a, b) => a.length - b.length).map((name) => join(folder, name));
}

/** A file of ours as its author left it, even unfinished, and another game's level in our format. */
function textOf({ disk }: Folder, file: string): string | null {
  if (disk.stamp(file) === null) return null;
  return unlessRefused(() => {
    const bytes = disk.read(file, MAX_LEVEL_MEGABYTES);
    return OUR_FILE.test(file) ? decodeText(bytes) : writeLevel(readLevel(bytes, file));
  });
}
