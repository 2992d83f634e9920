import { dirname, join, resolve } from "node:path";
import { Refusal, refuse } from "../../../engine/refusal.ts";
import type { Disk, FileProblem } from "../../../engine/store/folder.ts";
import { attempt } from "../platform/platform.ts";

const MEGABYTE = 1024 * 1024;
const TEMPORARY = /^\.[0-9a-f-]{36}\.tmp$/;
/** No write takes this long, so a temporary file of this age was left by a kill. */
const ABANDONED_MS = 30_000;

/** A file's bytes; `-` is standard input. Reading stops at the limit, so an endless file is refused. */
export function readBytes(path: string, megabytes: number): Uint8Array {
  const info = isStandardInput(path) ? null : attempt(() => Deno.statSync(path), null);
  if (!info?.isFile || info.size > megabytes * MEGABYTE) return gather(readPieces(path), megabytes);
  try {
    return Deno.readFileSync(path);
  } catch (error) {
    throw cannotRead(error);
  }
}

/** The same a megabyte at a time, for a file of any size. Only the last piece is shorter. */
export function* readPieces(path: string): Generator<Uint8Array, void> {
  let file: Deno.FsFile | undefined;
  try {
    if (!isStandardInput(path)) {
      if (Deno.statSync(path).isDirectory) refuse<FileProblem>({ code: "fileIsFolder" });
      file = Deno.openSync(path);
    }
    let piece: Uint8Array;
    do yield piece = readPiece(file ?? Deno.stdin); while (piece.length === MEGABYTE);
  } catch (error) {
    throw error instanceof Refusal ? error : cannotRead(error);
  } finally {
    file?.close();
  }
}

/** Joins the pieces of a file, and refuses it as soon as they exceed the limit. */
export function gather(pieces: Iterable<Uint8Array>, megabytes: number): Uint8Array {
  // The system hands out the pages of a large buffer only as they are written to.
  const buffer = new Uint8Array(megabytes * MEGABYTE);
  let size = 0;
  for (const piece of pieces) {
    if (size + piece.length > buffer.length) {
      refuse<FileProblem>({ code: "fileTooLarge", megabytes });
    }
    buffer.set(piece, size);
    size += piece.length;
  }
  return buffer.slice(0, size);
}

function isStandardInput(path: string): boolean {
  return path === "-" || path === "/dev/stdin";
}

function readPiece(source: Pick<Deno.FsFile, "readSync">): Uint8Array {
  const piece = new Uint8Array(MEGABYTE);
  for (let size = 0; size < piece.length;) {
    const read = source.readSync(piece.subarray(size));
    if (read === null) return piece.subarray(0, size);
    size += read;
  }
  return piece;
}

function cannotRead(error: unknown): Refusal<FileProblem> {
  const reason = reasonOf(error);
  const isMissing = error instanceof Deno.errors.NotFound || /^Not a directory/.test(reason);
  return new Refusal(isMissing ? { code: "fileMissing" } : { code: "fileUnreadable", reason });
}

export function cannotWrite(file: string, error: unknown): Refusal<FileProblem> {
  return new Refusal({ code: "cannotWrite", file, reason: reasonOf(error) });
}

/** The system's few words on an error, without the call and the path that follow them. */
export function reasonOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).split(/ \(os error|: |\n/)[0];
}

export function writeAll(sink: Pick<Deno.FsFile, "writeSync">, bytes: Uint8Array): void {
  for (let at = 0; at < bytes.length;) at += sink.writeSync(bytes.subarray(at));
}

/** Replaces a file whole or not at all, whenever the process or the machine may stop. */
export function writeAtomically(path: string, data: string | Uint8Array): void {
  const { target, temporary } = planWrite(path);
  try {
    const file = createFile(temporary);
    try {
      writeAll(file, typeof data === "string" ? new TextEncoder().encode(data) : data);
      file.syncSync();
    } finally {
      file.close();
    }
    Deno.renameSync(temporary, target);
  } catch (error) {
    failWrite(path, temporary, error);
  }
}

/** The same with the slow part in the background. `isWanted` is asked just before the replacing. */
export async function writeAtomicallySoon(
  path: string,
  data: string,
  isWanted: () => boolean,
): Promise<void> {
  const { target, temporary } = planWrite(path);
  const bytes = new TextEncoder().encode(data);
  try {
    const file = createFile(temporary);
    try {
      for (let at = 0; at < bytes.length;) at += await file.write(bytes.subarray(at));
      await file.sync();
    } finally {
      file.close();
    }
    if (isWanted()) return Deno.renameSync(temporary, target);
    removeFile(temporary);
    // Its folder may have been left only because the temporary file was in it.
    removeFile(dirname(temporary));
  } catch (error) {
    failWrite(path, temporary, error);
  }
}

/** The file that a symbolic link names is written, so that the link stays. */
export function planWrite(path: string): { target: string; temporary: string } {
  // Each call that fails costs an error, and a restore makes thousands of new files.
  const isNew = attempt(() => Deno.lstatSync(path), null) === null;
  const target = isNew ? path : attempt(() => Deno.realPathSync(path), null) ??
    attempt(() => resolve(dirname(path), Deno.readLinkSync(path)), path);
  const temporary = join(dirname(target), `.${crypto.randomUUID()}.tmp`);
  return { target, temporary };
}

export function createFile(path: string, mode?: number): Deno.FsFile {
  Deno.mkdirSync(dirname(path), { recursive: true });
  return Deno.openSync(path, { write: true, createNew: true, mode });
}

function failWrite(file: string, temporary: string, error: unknown): never {
  removeFile(temporary);
  throw cannotWrite(file, error);
}

/** Removes, in the background, what killed writes have left in a folder and below it. */
export async function sweepTemporaryFiles(folder: string): Promise<void> {
  try {
    for await (const { name, isDirectory } of Deno.readDir(folder)) {
      const path = join(folder, name);
      if (isDirectory) await sweepTemporaryFiles(path);
      if (!TEMPORARY.test(name)) continue;
      const { mtime } = await Deno.stat(path);
      if (Date.now() - Number(mtime) > ABANDONED_MS) removeFile(path);
    }
  } catch {
    // The folder is not there, or another copy is at work in it. The next start tries again.
  }
}

/** Removes a file, or an empty folder, if it is there and may be removed. */
export function removeFile(path: string): void {
  attempt(() => Deno.removeSync(path), undefined);
}

/** The names in a folder, in order, without hidden ones. None if it cannot be read. */
export function listFolder(path: string): string[] {
  const names = attempt(() => Array.from(Deno.readDirSync(path), ({ name }) => name), []);
  return names.filter((name) => name[0] !== ".").sort();
}

/** Text that changes when a plain file does. Null for anything else, such as a folder or a pipe. */
export function stampOf(path: string): string | null {
  const info = attempt(() => Deno.statSync(path), null);
  return info?.isFile ? `${info.size} ${Number(info.mtime)}` : null;
}

export const systemDisk: Disk = {
  read: readBytes,
  write: writeAtomically,
  writeSoon: writeAtomicallySoon,
  stamp: stampOf,
  list: listFolder,
  remove: removeFile,
  rename: (from, to) => Deno.renameSync(from, to),
};
