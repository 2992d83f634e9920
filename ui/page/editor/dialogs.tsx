import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MIN_SIDE } from "../../../engine/grid/board.ts";
import { exclusionsOf, TWIST_NAMES, type TwistName } from "../../../engine/grid/twists/names.ts";
import { CAMPAIGN, ROUTE } from "../../../engine/levels/campaign/mod.ts";
import { PARS } from "../../../engine/levels/campaign/pars.ts";
import { parseSketch, type Sketch, sketchOf } from "../../../engine/levels/formats/level_file.ts";
import { stageTitle } from "../../model/menu/campaign.ts";
import type { Text } from "../../text/mod.ts";
import { moveFocus } from "../input/focus.ts";
import { type Importer, importText } from "../levels/bring_in.tsx";
import { LevelList } from "../levels/level_list.tsx";
import type { Link } from "../link.ts";
import type { Workbench } from "./workbench.ts";

interface DialogProps {
  title: string;
  cancel: string;
  /** The buttons beside Cancel. The last is the main one. */
  answers?: readonly { label: string; act(): void }[];
  onCancel(): void;
  children?: ComponentChildren;
}

/** A question or a choice over the editor. Esc is the same as its first button. */
export function EditorDialog(props: DialogProps): JSX.Element {
  const { title, cancel, answers = [], onCancel, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    return () => element.close();
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape" && !event.isComposing) {
      // Left to the browser, Esc would close the dialog even where `onCancel` only asks.
      event.preventDefault();
      if (!event.repeat) onCancel();
    }
    if (event.target instanceof HTMLTextAreaElement) return;
    if (moveFocus(dialog.current!, event.key)) event.preventDefault();
  }

  return (
    <dialog
      ref={dialog}
      class="editor-dialog"
      aria-label={title}
      // A file chooser that is closed sends this event too.
      onCancel={({ target }) => target === dialog.current && onCancel()}
      onKeyDown={onKeyDown}
    >
      <h2>{title}</h2>
      {children && <div class="choices">{children}</div>}
      <div class="answers">
        <button type="button" onClick={onCancel}>{cancel}</button>
        {answers.map(({ label, act }, index) => (
          <button
            type="button"
            key={label}
            class={index === answers.length - 1 ? "primary" : undefined}
            onClick={act}
          >
            {label}
          </button>
        ))}
      </div>
    </dialog>
  );
}

interface OpenProps {
  link: Link;
  importer: Importer;
  /** `file` is the player's own that it came from. */
  onOpen(sketch: Sketch, file: string | null): void;
  onCancel(): void;
}

export function OpenDialog({ link, importer, onOpen, onCancel }: OpenProps): JSX.Element {
  const { text } = link;
  const campaign = ROUTE.map((stage) => ({
    name: stageTitle(stage, text),
    text: CAMPAIGN[stage - 1],
    pick: (): void => {
      const { name } = text.levels.campaign[stage - 1];
      onOpen({ ...parseSketch(CAMPAIGN[stage - 1]), name, par: PARS[stage - 1] }, null);
    },
  }));
  return (
    <EditorDialog
      title={text.levels.editor.open}
      cancel={text.levels.editor.cancel}
      onCancel={onCancel}
    >
      <LevelList
        {...{ link, importer, campaign }}
        onLevel={(level, ownFile) => onOpen(parseSketch(level), ownFile)}
      />
    </EditorDialog>
  );
}

interface BenchProps {
  bench: Workbench;
  text: Text;
  onCancel(): void;
}

interface TextProps extends BenchProps {
  /** Gives the words for how it went. */
  onCopy(typed: string): Promise<string>;
  /** The text is this level's, changed. */
  onEdit(sketch: Sketch): void;
  /** The text is another level's, whatever its name. */
  onPaste(sketch: Sketch): void;
  /** The maker wants to close it, with changes that have not been used. */
  onDiscard(): void;
}

/** The level as its file, to copy, to paste over or to type in. */
export function TextDialog(props: TextProps): JSX.Element {
  const { bench, text, onCopy, onEdit, onPaste } = props;
  const words = text.levels.editor;
  const [typed, setTyped] = useState(bench.text);
  const [remark, say] = useState("");
  const box = useRef<HTMLTextAreaElement>(null);
  // Only once, or the first key after a question would wipe what has been typed.
  useLayoutEffect(() => box.current!.select(), []);
  const isReplaced = useRef(false);
  const importer: Importer = {
    text,
    onLevel: (level) => (isReplaced.current ? onPaste : onEdit)(sketchOf(level)),
    onRefusal: say,
  };
  const onCancel = typed === bench.text ? props.onCancel : props.onDiscard;
  const answers = [
    { label: words.copy, act: () => void onCopy(typed).then(say) },
    {
      label: words.useText,
      act: () => typed === bench.text ? onCancel() : importText(typed, importer),
    },
  ];
  return (
    <EditorDialog title={words.textTitle} cancel={words.cancel} {...{ answers, onCancel }}>
      <div class="level-text">
        <textarea
          ref={box}
          aria-label={words.asText}
          spellcheck={false}
          wrap="off"
          value={typed}
          onBeforeInput={(event) => isReplaced.current ||= replacesLevel(event)}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <p role="status">{remark}</p>
      </div>
    </EditorDialog>
  );
}

/** Whether an edit takes away most of the text, or brings in enough rows to be a picture. */
function replacesLevel({ target, data, dataTransfer }: InputEvent): boolean {
  const { value, selectionStart, selectionEnd } = target as HTMLTextAreaElement;
  const added = data ?? dataTransfer?.getData("text/plain") ?? "";
  return selectionEnd - selectionStart > value.length / 2 || added.split("\n").length >= MIN_SIDE;
}

export function TwistsDialog(props: BenchProps & { onChange(): void }): JSX.Element {
  const { bench, text, onCancel } = props;
  const chosen = bench.sketch.twists ?? [];

  function toggle(name: TwistName): void {
    const twists = TWIST_NAMES.filter((one) => chosen.includes(one) !== (one === name));
    bench.edit({ twists }, "twists");
    props.onChange();
  }

  return (
    <EditorDialog
      title={text.levels.editor.twists}
      cancel={text.levels.editor.done}
      onCancel={onCancel}
    >
      <div class="twist-choices">
        {TWIST_NAMES.map((name) => {
          const rival = exclusionsOf(name).find((other) => chosen.includes(other));
          return (
            <button
              type="button"
              key={name}
              aria-pressed={chosen.includes(name)}
              disabled={rival !== undefined}
              onClick={() => toggle(name)}
            >
              {text.twists.titles[name]}
              <span>
                {rival ? text.twists.whyNot(name, rival) : text.twists.descriptions[name]}
              </span>
            </button>
          );
        })}
      </div>
    </EditorDialog>
  );
}
