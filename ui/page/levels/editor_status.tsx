import type { JSX } from "preact";
import { type Cell, pointOf } from "../../../engine/grid/cells.ts";
import { FLOOR_MARK, isStart, WALL_MARK } from "../../../engine/levels/picture.ts";
import type { Note } from "../../../engine/levels/review.ts";
import type { Text } from "../../text/mod.ts";
import type { Workbench } from "./workbench.ts";

interface Props {
  bench: Workbench;
  words: Text["levels"]["editor"];
  notes: readonly Note[];
  /** The file that holds the level just as it is, if one does. */
  file: string | undefined;
}

/** Below the board: what is wrong, whether the work is saved, and how to use the tool. */
export function EditorStatus({ bench, words, notes, file }: Props): JSX.Element {
  const { picture } = bench.sketch, mark = picture.marks[bench.cursor];
  const at = (cell: Cell): string => `(${pointOf(picture, cell).join(", ")})`;
  const plain = mark === FLOOR_MARK ? "floor" : mark === WALL_MARK ? "wall" : undefined;
  const keeping = file
    ? words.saved(file.split(/[\\/]/).pop()!)
    : bench.changed
    ? words.unsaved
    : "";
  return (
    <footer>
      <div class="notes" role="status">
        {notes.length === 0 && <p>✓ {words.fine}</p>}
        {notes.map(({ kind, cells }) => (
          <p key={kind} class={`warning ${kind}`}>{words.notes[kind](at(cells[0] ?? 0))}</p>
        ))}
      </div>
      <p class="keeping" role="status" title={file}>{keeping}</p>
      <p id="editor-hint">{words.hint[bench.tool]} {words.keys}</p>
      <p class="whereabouts" aria-live="polite">
        {at(bench.cursor)} {words.marks[plain ?? (isStart(mark) ? "start" : "warp")]}
      </p>
    </footer>
  );
}
