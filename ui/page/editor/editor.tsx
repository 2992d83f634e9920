import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import { type Sketch, sketchOf } from "../../../engine/levels/formats/level_file.ts";
import { tidyName } from "../../../engine/levels/level.ts";
import { hasRoomFor, review } from "../../../engine/levels/review.ts";
import { levelLink } from "../../../engine/options/invitation.ts";
import type { LevelFilesView } from "../../../engine/store/levels/protocol.ts";
import { themeFor } from "../../art/themes/themes.ts";
import { addressFor } from "../../model/address.ts";
import { describe } from "../../text/mod.ts";
import { type Importer, usePasteAndDrop } from "../levels/bring_in.tsx";
import type { Link } from "../link.ts";
import type { Overlay } from "../menu/props.ts";
import { copyText } from "../popups/share.tsx";
import { addStyles } from "../styles.ts";
import { EditorBar, EditorStatus } from "./bars.tsx";
import { EditorDialog, OpenDialog, TextDialog, TwistsDialog } from "./dialogs.tsx";
import { DrawingBoard } from "./drawing_board.tsx";
import { type Request, useEditorKeys } from "./input.ts";
import { SidePanel } from "./panels.tsx";
import { blankSketch, Workbench } from "./workbench.ts";
import styles from "./editor.css" with { type: "text" };

addStyles(styles);

interface Props {
  link: Link;
  /** A trial is on the stage. */
  onTry(): void;
  onClose(): void;
}

/** The dialog that lies over the editor. */
type Dialog = "open" | "text" | "twists" | null;

/** Whether to leave work behind. It lies over a dialog too, which is still there after a no. */
interface Question {
  readonly title: string;
  leave(): void;
}

/** Trying a level takes the editor off the page, so its bench stands here. */
let kept: Workbench | undefined;

/** The level editor. It fills the window and takes every key. */
function Editor(props: Props): JSX.Element | null {
  const { link } = props;
  useLayoutEffect(() => {
    link.send({ type: "endTrial" });
    if (!kept) link.send({ type: "levelFiles", request: { type: "readDraft" } });
  }, []);
  if (link.levelFiles?.draft !== undefined) {
    kept ??= new Workbench(link.levelFiles.draft, link.text.levels.editor.untitled);
  }
  return kept ? <Desk {...props} bench={kept} levelFiles={link.levelFiles!} /> : null;
}

function Desk(props: Props & { bench: Workbench; levelFiles: LevelFilesView }): JSX.Element {
  const { link, bench, levelFiles } = props;
  const { text } = link;
  const words = text.levels.editor;
  const { sketch } = bench;
  const address = addressFor(link.state.device);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [dialog, setDialog] = useState<Dialog>(null);
  const [question, ask] = useState<Question | null>(null);
  const covered = dialog !== null || question !== null;
  // A remark answers the last thing that was done, and goes with the next change.
  const [remark, say] = useState(
    levelFiles.draftProblem ? describe(text, levelFiles.draftProblem) : "",
  );
  const board = useRef<HTMLDivElement>(null);
  const drafted = useRef(sketch);
  const saving = useRef<{ text: string; origin: Workbench["origin"] } | null>(null);
  const levelMap = useMemo(() => bench.preview, [sketch.levelMap, bench.stroke, bench.mirror]);
  const { theme: themeName } = link.status.settings;
  const theme = useMemo(() => themeFor(themeName, "campaign"), [themeName]);
  // A large level takes a while to review, which the letters of its name need not wait for.
  const { goal, quota, seconds, rivals, par } = sketch;
  const notes = useMemo(() => review(sketch), [sketch.levelMap, goal, quota, seconds, rivals, par]);

  function sendWork(type: "keepDraft" | "save"): void {
    link.send({ type: "levelFiles", request: { type, text: bench.text, file: bench.origin.file } });
  }

  function onChange(): void {
    if (drafted.current !== bench.sketch) {
      sendWork("keepDraft");
      say("");
    }
    drafted.current = bench.sketch;
    redraw(0);
  }

  /** Closes every dialog, and changes the bench. */
  function finish(change = (): void => {}): void {
    setDialog(null);
    ask(null);
    change();
    onChange();
  }

  /** For a change that puts another level in this one's place. */
  function switchLevel(change: () => void): void {
    if (!bench.changed) return finish(change);
    const title = words.discard(tidyName(bench.sketch.name) || words.untitled);
    ask({ title, leave: () => finish(change) });
  }

  function open(next: Sketch, file: string | null = null): void {
    switchLevel(() => bench.open(next, file));
  }

  function paste(next: Sketch): void {
    switchLevel(() => bench.paste(next));
  }

  function save(): void {
    if (!tidyName(bench.sketch.name)) bench.edit({ name: words.untitled });
    saving.current = { text: bench.text, origin: bench.origin };
    sendWork("save");
    onChange();
  }

  function tryOut(players: number): void {
    const snakes = players + (bench.sketch.rivals ?? 0);
    if (!hasRoomFor(bench.sketch, players)) return say(words.noRoom(snakes));
    const choices = { mode: "campaign", level: bench.text, players } as const;
    link.send({ type: "play", choices, trial: true });
    props.onTry();
  }

  function request(what: Request): void {
    // Leaving a field is what makes its number count.
    board.current!.focus();
    if (what === "open") return setDialog("open");
    if (what === "close") return props.onClose();
    if (what === "copy") return void copy(bench.text, words).then(say);
    if (what === "undo" || what === "redo") {
      bench.travel(what);
      return onChange();
    }
    if (review(bench.sketch).some(({ fatal }) => fatal)) return say("");
    if (what === "save") save();
    else tryOut(what === "try" ? 1 : 2);
  }

  function copyLink(): void {
    copy(levelLink(address, bench.text), { ...words, copied: text.web.linkCopied }).then(say);
  }

  const importer: Importer = {
    text,
    onLevel: (level, from) => (from === "file" ? open : paste)(sketchOf(level)),
    onRefusal: (message) => {
      setDialog(null);
      say(message);
    },
  };
  // Under Text, what is brought in would take the place of what has been typed.
  usePasteAndDrop(dialog === "text" ? null : importer);
  useEditorKeys({ bench, board, covered, request, onChange });
  useLayoutEffect(() => void (covered || board.current!.focus()), [covered]);
  useLayoutEffect(() => {
    const { saved } = levelFiles;
    if (!saved || saved.text !== saving.current?.text) return;
    if (saved.problem) say(describe(text, saved.problem));
    else Object.assign(saving.current.origin, { text: saved.text, file: saved.file });
    saving.current = null;
    sendWork("keepDraft");
    redraw(0);
  }, [levelFiles]);

  const onCancel = (): void => setDialog(null);
  return (
    <div class="editor" style={{ "--trace": theme.trace }}>
      <EditorBar
        {...{ bench, words, request, onChange }}
        playable={!notes.some(({ fatal }) => fatal)}
        onNew={() => open(blankSketch(words.untitled))}
        onText={() => setDialog("text")}
        share={address ? { label: text.web.copyLink, act: copyLink } : undefined}
      />
      <main>
        <DrawingBoard
          {...{ bench, levelMap, notes, theme, onChange }}
          label={words.board}
          holder={board}
        />
      </main>
      <SidePanel {...{ bench, text, say, onChange }} onTwists={() => setDialog("twists")} />
      <EditorStatus
        {...{ bench, text, notes, remark }}
        draftProblem={levelFiles.draftProblem}
        isWeb={link.site !== undefined}
      />

      {dialog === "open" && <OpenDialog {...{ link, importer, onCancel }} onOpen={open} />}
      {dialog === "twists" && <TwistsDialog {...{ bench, text, onChange, onCancel }} />}
      {dialog === "text" && (
        <TextDialog
          {...{ bench, text, onCancel }}
          onCopy={(typed) => copy(typed, words)}
          onEdit={(next) => finish(() => bench.replace(next))}
          onPaste={paste}
          onDiscard={() => ask({ title: words.discardText, leave: finish })}
        />
      )}
      {question && (
        <EditorDialog
          title={question.title}
          cancel={words.cancel}
          onCancel={() => ask(null)}
          answers={[{ label: words.discardIt, act: () => question.leave() }]}
        />
      )}
    </div>
  );
}

/** Puts a level on the clipboard, and gives the words for how that went. */
function copy(level: string, words: { copied: string; notCopied: string }): Promise<string> {
  // A page that came over plain HTTP has no such clipboard.
  if (!navigator.clipboard) {
    return Promise.resolve(copyText(level) ? words.copied : words.notCopied);
  }
  return navigator.clipboard.writeText(level).then(() => words.copied, () => words.notCopied);
}

export function EditorScreen(
  { link, onLeave }: { link: Link; onLeave: (to: Overlay) => void },
): JSX.Element {
  return <Editor link={link} onTry={() => onLeave(null)} onClose={() => onLeave("menu")} />;
}
