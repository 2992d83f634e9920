/** The one way to write a file that the user names. */
import { refuse } from "../../../engine/refusal.ts";
import type { FileProblem } from "../../../engine/store/folder.ts";
import { attempt } from "../platform/platform.ts";
import { claimFreeName } from "./downloads.ts";
import { cannotWrite, createFile, planWrite, removeFile, writeAll } from "./files.ts";

/** A plain file's text is gathered up to this length, so a short one that is discarded costs nothing. */
const BATCH_LENGTH = 1 << 20;

/** Names for what is already open, which may be a plain file, and Windows' pipes and devices. */
const STREAM_NAME = /^(\/dev\/(fd\/|stderr$)|\/proc\/\w+\/fd\/|\\\\\.\\)/;

export interface OutputRules {
  /** The files that the command reads, none of which may be written over. */
  readonly inputs?: readonly string[];
  /** Whether a file of that name stays, so that this one becomes `NAME-2`, and so on. */
  readonly keepsEarlier?: boolean;
}

export function isStandardOutput(path: string): boolean {
  return ["-", "/dev/stdout", "/dev/fd/1"].includes(path);
}

/**
 * A plain file is replaced whole by `finish`, and is untouched until then. Standard output, a pipe
 * and a device get each piece at once, and stay what they are. Every failure is a `Refusal`, but
 * for `BrokenPipe` on standard output.
 */
export class OutputFile {
  readonly isStream: boolean;
  readonly #plan: { target: string; temporary: string };
  /** The permissions of the file that is replaced. */
  readonly #mode: number | undefined;
  #file: Deno.FsFile | null = null;
  #batch = "";

  /** Writes nothing yet, so that a wrong name can be refused before long work. */
  constructor(readonly path: string, private readonly rules: OutputRules = {}) {
    this.#plan = planWrite(path);
    const found = path === "-" || rules.keepsEarlier ? null : this.#attempt(() => infoOf(path));
    if (found?.isDirectory) refuse<FileProblem>({ code: "outputIsFolder", file: path });
    if (found?.isFile && rules.inputs?.some((input) => isSameFile(input, path))) {
      refuse<FileProblem>({ code: "outputIsInput", file: path });
    }
    this.isStream = isStandardOutput(path) || STREAM_NAME.test(path) || found?.isFile === false;
    if (this.isStream || !found) return;
    this.#mode = found.mode ?? undefined;
    // Renaming would replace even a file that its owner has made read-only.
    this.#attempt(() => Deno.openSync(path, { write: true }).close());
  }

  write(data: string | Uint8Array): void {
    if (typeof data !== "string") return this.#flush(data);
    this.#batch += data;
    if (this.isStream || this.#batch.length >= BATCH_LENGTH) this.#flush();
  }

  /** Writes the last piece, if there is one, and gives the file its name, which it returns. */
  finish(data: string | Uint8Array = ""): string {
    this.write(data);
    this.#flush();
    if (this.isStream) {
      this.discard();
      return this.path;
    }
    return this.#attempt(() => {
      this.#file!.syncSync();
      this.#close();
      const { target, temporary } = this.#plan;
      const name = this.rules.keepsEarlier ? claimFreeName(this.path) : target;
      Deno.renameSync(temporary, name);
      return name;
    });
  }

  /** Leaves a plain file as it was. After `finish` it does nothing. */
  discard(): void {
    const hasTemporary = this.#file !== null && !this.isStream;
    this.#batch = "";
    this.#close();
    if (hasTemporary) removeFile(this.#plan.temporary);
  }

  #flush(more: Uint8Array = new Uint8Array()): void {
    const pieces = [new TextEncoder().encode(this.#batch), more];
    this.#batch = "";
    this.#attempt(() => {
      const sink = isStandardOutput(this.path) ? Deno.stdout : this.#file ??= this.#open();
      for (const bytes of pieces) writeAll(sink, bytes);
    });
  }

  #open(): Deno.FsFile {
    if (this.isStream) return Deno.openSync(this.path, { append: true });
    return createFile(this.#plan.temporary, this.#mode);
  }

  #close(): void {
    this.#file?.close();
    this.#file = null;
  }

  #attempt<T>(act: () => T): T {
    try {
      return act();
    } catch (error) {
      this.#close();
      removeFile(this.#plan.temporary);
      const isUnread = error instanceof Deno.errors.BrokenPipe && isStandardOutput(this.path);
      throw isUnread ? error : cannotWrite(this.path, error);
    }
  }
}

function infoOf(path: string): Deno.FileInfo | null {
  try {
    return STREAM_NAME.test(path) && Deno.build.os === "windows" ? null : Deno.statSync(path);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return null;
    throw error;
  }
}

/** Under any of its names: by a link, in another case, or as standard input. */
function isSameFile(input: string, output: string): boolean {
  const identity = (path: string): string => {
    const { dev, ino } = Deno.statSync(path);
    return ino ? `${dev} ${ino}` : Deno.realPathSync(path);
  };
  return attempt(() => identity(input === "-" ? "/dev/stdin" : input) === identity(output), false);
}
