import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import { CAMPAIGN } from "../../../engine/levels/campaign/mod.ts";
import { MAX_NAME_LENGTH, tidyName } from "../../../engine/levels/level.ts";
import {
  parseLevel,
  parseSketch,
  type Sketch,
  writeLevel,
} from "../../../engine/levels/level_file.ts";
import { review } from "../../../engine/levels/review.ts";
import type { ShelvedLevel } from "../../../engine/store/level_shelf.ts";
import { textFor } from "../../text/mod.ts";
import { addStyles } from "../styles.ts";
import { DrawingBoard } from "./drawing_board.tsx";
import { EditorDialog } from "./editor_dialog.tsx";
import { chordLetter, isArrow, pressKey, type Request } from "./editor_keys.ts";
import { EditorStatus } from "./editor_status.tsx";
import { LevelCard, Shelves } from "./shelves.tsx";
import { ToolPanel } from "./tool_panel.tsx";
import { blankSketch, Workbench } from "./workbench.ts";
import styles from "./editor.css" with { type: "text" };

addStyles(styles);

interface Props {
  language: string;
  /** The work of last time. */
  draft: string | null;
  /** Null until it has been read. A level counts as saved once it shows up here. */
  shelf: readonly ShelvedLevel[] | null;
  /** The file of the last successful save. */
  savedAs: string | null;
  onDraft(text: string | null): void;
  onSave(text: string): void;
  onTry(text: string): void;
  onClose(): void;
}

type Question = { title: string; label: string; act(): void };

/** Trying a level takes the editor off the page, so its bench stands here. */
let kept: Workbench | undefined;

/** The level editor. It fills the window and takes every key. */
export function Editor(props: Props): JSX.Element {
  const text = textFor(props.language).levels, words = text.editor;
  const bench = useBench(props.draft, words.untitled), { sketch, history } = bench;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [dialog, setDialog] = useState<Question | "open" | null>(null);
  const board = useRef<HTMLDivElement>(null);

  const picture = useMemo(() => bench.preview, [sketch.picture, bench.stroke, bench.mirror]);
  const notes = useMemo(() => review(sketch.picture), [sketch.picture]);
  const own = useMemo(() => props.shelf?.filter(({ source }) => source === "own") ?? [], [
    props.shelf,
  ]);
  const finished = useMemo(() => finish(bench, words.untitled), [sketch]);
  const copies = own.filter((level) => level.text === finished).map(({ file }) => file);
  const file = copies.find((copy) => copy === props.savedAs) ?? copies[0];
  const name = tidyName(sketch.name) || words.untitled;
  if (file) bench.claim(name);

  const drafted = useRef(sketch);
  const changed = (): void => {
    if (drafted.current !== bench.sketch) props.onDraft(bench.text);
    drafted.current = bench.sketch;
    redraw(0);
  };

  /** Goes ahead at once unless `risky`. */
  const ask = (risky: boolean, question: Question): void => {
    const act = (): void => {
      setDialog(null);
      question.act();
      changed();
    };
    if (risky) setDialog({ ...question, act });
    else act();
  };
  const open = (next: Sketch, isOwn = false): void =>
    ask(bench.changed && !file, {
      title: words.discard(name),
      label: words.discardIt,
      act: () => bench.open(next, isOwn),
    });
  const save = (level: string): void => {
    const taken = own.some((other) => parseSketch(other.text).name === name);
    ask(taken && history.present.versionOf !== name, {
      title: words.replace(name),
      label: words.replaceIt,
      act: () => props.onSave(level),
    });
  };
  const request = (what: Request): void => {
    // Leaving a field is what makes its number count.
    board.current!.focus();
    if (what === "open") return setDialog("open");
    if (what === "close") return props.onClose();
    const level = finish(bench, words.untitled);
    if (level) (what === "save" ? save : props.onTry)(level);
  };
  const travel = (way: "undo" | "redo"): void => {
    bench.travel(way);
    changed();
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    // The Esc that ends a trial is still on its way when the editor appears.
    if (dialog || event.defaultPrevented || event.isComposing || event.altKey) return;
    const target = event.target as HTMLElement, { code, shiftKey } = event;
    const typing = target.matches("input:not([type=checkbox])");
    if (event.ctrlKey || event.metaKey) {
      const letter = chordLetter(event);
      if (letter === "S" || letter === "O") request(letter === "S" ? "save" : "open");
      else if (typing || (letter !== "Z" && letter !== "Y")) return;
      else travel(letter === "Y" || shiftKey ? "redo" : "undo");
    } else if (typing) {
      if (event.key !== "Escape" && event.key !== "Enter") return;
      board.current!.focus();
    } else {
      if (target.matches("button, input") && /Space|Enter/.test(code)) return;
      if (isArrow(event)) board.current!.focus();
      const outcome = pressKey(bench, event);
      if (!outcome) return;
      changed();
      if (outcome !== true) request(outcome);
    }
    event.preventDefault();
  };
  const onKeyUp = ({ key }: KeyboardEvent): void => {
    if (key !== "Shift") return;
    bench.endStroke();
    changed();
  };
  useLayoutEffect(() => {
    const listening = new AbortController(), { signal } = listening;
    addEventListener("keydown", onKeyDown, { signal });
    addEventListener("keyup", onKeyUp, { signal });
    return () => listening.abort();
  });
  useLayoutEffect(() => void (dialog || board.current!.focus()), [dialog]);

  const button = (label: string, keys: string, act: () => void, enabled = true): JSX.Element => (
    <button type="button" title={keys || undefined} disabled={!enabled} onClick={act}>
      {label}
    </button>
  );
  return (
    <div class="editor">
      <header>
        <h1>{words.title}</h1>
        {button(words.close, "Esc", () => request("close"))}
        <input
          type="text"
          aria-label={words.name}
          placeholder={words.untitled}
          maxLength={MAX_NAME_LENGTH}
          value={sketch.name}
          onInput={({ currentTarget }) => {
            bench.edit({ name: currentTarget.value }, "name");
            changed();
          }}
        />
        {button(words.undo, "Ctrl+Z", () => travel("undo"), history.canUndo)}
        {button(words.redo, "Ctrl+Y", () => travel("redo"), history.canRedo)}
        {button(words.new, "", () => open(blankSketch(words.untitled)))}
        {button(words.open, "Ctrl+O", () => request("open"))}
        {button(words.save, "Ctrl+S", () => request("save"), finished !== null)}
        <button type="button" class="primary" disabled={!finished} onClick={() => request("try")}>
          {words.try} <small aria-hidden="true">T</small>
        </button>
      </header>
      <main>
        <DrawingBoard
          {...{ bench, picture, notes }}
          label={words.board}
          holder={board}
          onChange={changed}
        />
      </main>
      <ToolPanel bench={bench} words={words} onChange={changed} />
      <EditorStatus {...{ bench, words, notes, file }} />

      {dialog === "open" && (
        <EditorDialog
          title={words.open}
          cancel={words.cancel}
          onCancel={() => setDialog(null)}
        >
          <Shelves
            words={text.picker}
            shelf={props.shelf}
            first={own.length > 0 ? "own" : "campaign"}
            onLevel={(level) => open(parseSketch(level.text), level.source === "own")}
          >
            <div class="level-cards">
              {text.campaign.map(({ name }, index) => (
                <LevelCard
                  key={name}
                  name={name}
                  text={CAMPAIGN[index]}
                  onPick={() => open({ ...parseSketch(CAMPAIGN[index]), name })}
                />
              ))}
            </div>
          </Shelves>
        </EditorDialog>
      )}
      {dialog && dialog !== "open" && (
        <EditorDialog
          title={dialog.title}
          cancel={words.cancel}
          confirm={dialog}
          onCancel={() => setDialog(null)}
        />
      )}
    </div>
  );
}

/** The bench of last time. One that nobody has touched gives way to a draft that comes late. */
function useBench(draft: string | null, untitled: string): Workbench {
  return useMemo(() => {
    const used = kept?.history.canUndo || kept?.history.canRedo;
    return kept = used ? kept! : new Workbench(draft, untitled);
  }, [draft]);
}

/** The level on the bench as it would be saved, or null if it is no level yet. */
function finish(bench: Workbench, untitled: string): string | null {
  if (review(bench.sketch.picture).some(({ fatal }) => fatal)) return null;
  const level = parseLevel(bench.text);
  return writeLevel({ ...level, name: level.name || untitled });
}
