/** Levels from outside the list: a file that is chosen or dropped, or text or a link that is pasted. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import {
  MAX_LEVEL_MEGABYTES,
  readLevel,
  readLevelText,
} from "../../../engine/levels/formats/read_level.ts";
import type { Level } from "../../../engine/levels/level.ts";
import { linkedLevel } from "../../../engine/options/invitation.ts";
import { Refusal, refuse } from "../../../engine/refusal.ts";
import type { FileProblem } from "../../../engine/store/folder.ts";
import { describe, type Text } from "../../text/mod.ts";

export interface Importer {
  readonly text: Text;
  onLevel(level: Level, from: "file" | "text"): void;
  /** Why it is no level, in words. */
  onRefusal(message: string): void;
}

export function importText(pasted: string, importer: Importer): void {
  const { picker, editor } = importer.text.levels;
  deliver(
    importer,
    "text",
    picker.pasted,
    pasted.length,
    () => readLevelText(linkedLevel(pasted) ?? pasted, editor.untitled),
  );
}

async function importFile(file: File, importer: Importer): Promise<void> {
  // A folder can be dropped, but not read.
  const start = await file.slice(0, MAX_BYTES).arrayBuffer().catch(() => null);
  deliver(importer, "file", file.name, file.size, () => {
    if (!start) refuse<FileProblem>({ code: "fileIsFolder" });
    return readLevel(new Uint8Array(start), file.name);
  });
}

const MAX_BYTES = MAX_LEVEL_MEGABYTES * 2 ** 20;

function deliver(
  importer: Importer,
  from: "file" | "text",
  name: string,
  size: number,
  read: () => Level,
): void {
  const { text, onLevel, onRefusal } = importer;
  try {
    if (size <= MAX_BYTES) return onLevel(read(), from);
    refuse<FileProblem>({ code: "fileTooLarge", megabytes: MAX_LEVEL_MEGABYTES });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    onRefusal(text.levels.picker.cannotOpen(name, describe(text, error.problem)));
  }
}

/** Gives an importer, if any, what is pasted outside a text field or dropped on the window. */
export function usePasteAndDrop(importer: Importer | null): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("paste", ({ target, clipboardData }) => {
      if (!importer || (target as Element).matches?.("input, textarea")) return;
      importText(clipboardData?.getData("text/plain") ?? "", importer);
    }, { signal });
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener("drop", (event) => {
      event.preventDefault();
      const file = event.dataTransfer?.files[0];
      if (file && importer) void importFile(file, importer);
    }, { signal });
    return () => listening.abort();
  });
}

export function OpenFileButton({ importer }: { importer: Importer }): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => chooser.current!.click()}>
        {importer.text.levels.picker.openFile}
      </button>
      <input
        type="file"
        hidden
        ref={chooser}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) void importFile(file, importer);
          // So that the same file can be chosen again once it has been mended.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
