import type { JSX } from "preact";
import { type Cell, pointOf } from "../../../engine/grid/cells.ts";
import {
  EXIT_MARK,
  FLOOR_MARK,
  FOOD_MARK,
  isStart,
  WALL_MARK,
} from "../../../engine/levels/formats/level_map.ts";
import { MAX_NAME_LENGTH } from "../../../engine/levels/level.ts";
import type { Note } from "../../../engine/levels/review.ts";
import type { Problem } from "../../../engine/refusal.ts";
import { describe, type Text } from "../../text/mod.ts";
import type { Request } from "./input.ts";
import type { Workbench } from "./workbench.ts";

interface EditorBarProps {
  bench: Workbench;
  words: Text["levels"]["editor"];
  /** It can be saved and tried. */
  playable: boolean;
  request(what: Request): void;
  onNew(): void;
  onText(): void;
  /** Absent where there is no address to link to. */
  share?: { label: string; act(): void };
  onChange(): void;
}

/** Above the board: the level's name, and what can be done with the level as a whole. */
export function EditorBar(props: EditorBarProps): JSX.Element {
  const { bench, words, playable, request } = props;
  const button = (what: Exclude<Request, "copy">, keys: string, enabled = true): JSX.Element => (
    <button
      type="button"
      class={what === "try" ? "primary" : undefined}
      title={keys}
      disabled={!enabled}
      onClick={() => request(what)}
    >
      {words[what]}
    </button>
  );
  return (
    <header>
      <h1>{words.title}</h1>
      {button("close", "Esc")}
      <input
        type="text"
        aria-label={words.name}
        placeholder={words.untitled}
        maxLength={MAX_NAME_LENGTH}
        value={bench.sketch.name}
        onInput={({ currentTarget }) => {
          bench.edit({ name: currentTarget.value }, "name");
          props.onChange();
        }}
      />
      {button("undo", "Ctrl+Z", bench.history.canUndo)}
      {button("redo", "Ctrl+Y", bench.history.canRedo)}
      <button type="button" onClick={props.onNew}>{words.new}</button>
      {button("open", "Ctrl+O")}
      {button("save", "Ctrl+S", playable)}
      <button type="button" title="Ctrl+C, Ctrl+V" onClick={props.onText}>{words.asText}</button>
      {props.share && (
        <button type="button" disabled={!playable} onClick={props.share.act}>
          {props.share.label}
        </button>
      )}
      {button("tryTwo", "Shift+T", playable)}
      {button("try", "T", playable)}
    </header>
  );
}

interface EditorStatusProps {
  bench: Workbench;
  text: Text;
  notes: readonly Note[];
  /** It stands in place of the notes. */
  remark: string;
  draftProblem: Problem | undefined;
  isWeb: boolean;
}

const MARK_NAMES: Record<string, "floor" | "wall" | "food" | "exit" | undefined> = {
  [FLOOR_MARK]: "floor",
  [WALL_MARK]: "wall",
  [FOOD_MARK]: "food",
  [EXIT_MARK]: "exit",
};

/** Below the board: what is wrong, how to use the tool, and where the work is kept. */
export function EditorStatus(
  { bench, text, notes, remark, draftProblem, isWeb }: EditorStatusProps,
): JSX.Element {
  const words = text.levels.editor;
  const { levelMap } = bench.sketch;
  const mark = levelMap.marks[bench.cursor];
  const at = (cell: Cell): string => `(${pointOf(levelMap, cell).join(", ")})`;
  const wording = { ...words.notes, ...text.levels.faults };
  const { file } = bench.origin;
  const unsaved = draftProblem && draftProblem.code !== "setAside"
    ? words.notKept(describe(text, draftProblem))
    : words.unsaved;
  const [, folder, fileName] = file?.match(/^(.*)[\\/](.*)$/s) ?? [];
  const saved = isWeb ? text.web.levelSaved : words.saved(fileName, folder);
  const keeping = bench.changed ? unsaved : file ? saved : "";
  return (
    <footer>
      <div class="notes" role="status">
        {remark && <p class="remark">{remark}</p>}
        {!remark && notes.length === 0 && <p>✓ {words.fine}</p>}
        {!remark && notes.map(({ kind, cells }) => {
          const note = wording[kind];
          return (
            <p key={kind} class="warning">
              {typeof note === "string" ? note : note(at(cells[0] ?? 0))}
            </p>
          );
        })}
      </div>
      <p class="whereabouts" aria-live="polite">
        {at(bench.cursor)} {words.marks[MARK_NAMES[mark] ?? (isStart(mark) ? "start" : "warp")]}
      </p>
      <p id="editor-hint">{words.hint[bench.tool]} {words.keys}</p>
      <p class="keeping" role="status" title={keeping}>{keeping}</p>
    </footer>
  );
}
