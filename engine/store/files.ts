import { dirname, join } from "node:path";
import { Refusal } from "../refusal.ts";

export type FileProblem =
  | { code: "fileMissing" }
  | { code: "fileIsFolder" }
  | { code: "fileUnreadable"; reason: string }
  | { code: "fileTooLarge"; megabytes: number }
  | { code: "cannotWrite"; file: string; reason: string };

const MEGABYTE = 1024 * 1024;

/** A file's bytes; `-` is standard input. Reading stops at the limit, so an endless file is refused. */
export function readBytes(path: string, megabytes: number): Uint8Array {
  let file: Deno.FsFile | undefined;
  try {
    if (path === "-" || path === "/dev/stdin") return readToLimit(Deno.stdin, megabytes);
    if (Deno.statSync(path).isDirectory) throw new Refusal<FileProblem>({ code: "fileIsFolder" });
    return readToLimit(file = Deno.openSync(path), megabytes);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (error instanceof Deno.errors.NotFound || /^Not a directory/.test(reasonOf(error))) {
      throw new Refusal<FileProblem>({ code: "fileMissing" });
    }
    throw new Refusal<FileProblem>({ code: "fileUnreadable", reason: reasonOf(error) });
  } finally {
    file?.close();
  }
}

/** The system's few words on an error, without the call and the path that follow them. */
export function reasonOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).split(/ \(os error|: |\n/)[0];
}

function readToLimit(source: Pick<Deno.FsFile, "readSync">, megabytes: number): Uint8Array {
  // The system hands out the pages of a large buffer only as they are written to.
  const buffer = new Uint8Array(megabytes * MEGABYTE + 1);
  for (let size = 0; size < buffer.length;) {
    const read = source.readSync(buffer.subarray(size));
    if (read === null) return buffer.slice(0, size);
    size += read;
  }
  throw new Refusal<FileProblem>({ code: "fileTooLarge", megabytes });
}

/** Replaces a file whole or not at all, whenever the process or the machine may stop. */
export function writeAtomically(path: string, data: string | Uint8Array): void {
  const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
  const draft = join(dirname(path), `.${crypto.randomUUID()}.tmp`);
  try {
    Deno.mkdirSync(dirname(path), { recursive: true });
    const file = Deno.openSync(draft, { write: true, createNew: true });
    try {
      for (let at = 0; at < bytes.length;) at += file.writeSync(bytes.subarray(at));
      file.syncSync();
    } finally {
      file.close();
    }
    Deno.renameSync(draft, path);
  } catch (error) {
    removeFile(draft);
    throw new Refusal<FileProblem>({ code: "cannotWrite", file: path, reason: reasonOf(error) });
  }
}

/** Removes a file if it is there and may be removed. */
export function removeFile(path: string): void {
  try {
    Deno.removeSync(path);
  } catch {
    // What stays behind does no harm.
  }
}

/** The names in a folder, in order, without hidden ones. None if it cannot be read. */
export function listFolder(path: string): string[] {
  try {
    return [...Deno.readDirSync(path)].map(({ name }) => name).filter((name) => name[0] !== ".")
      .sort();
  } catch {
    return [];
  }
}
