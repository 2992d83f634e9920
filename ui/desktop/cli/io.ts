import { resolve } from "node:path";
import type { Task } from "../../../engine/match/task.ts";
import { Refusal, refuse } from "../../../engine/refusal.ts";
import { describe, type Text } from "../../text/mod.ts";
import type { CallProblem } from "../../text/wording.ts";
import { writeAll } from "../disk/files.ts";
import { isStandardOutput, OutputFile } from "../disk/output_file.ts";

const encoder = new TextEncoder();

/** Results make way for a file that is written to standard output. */
let results: Pick<Deno.FsFile, "writeSync"> = Deno.stdout;

/** A result, on standard output. Throws `BrokenPipe` once nobody reads it. */
export function print(line: string): void {
  writeAll(results, encoder.encode(`${line}\n`));
}

/** The file that a flag names for writing. `inputs` are those that the command reads. */
export function outputFile(
  name: string,
  inputs: readonly string[] = [],
  keepsEarlier = false,
): OutputFile {
  if (isStandardOutput(name)) results = Deno.stderr;
  return new OutputFile(userPath(name), { inputs: inputs.map(userPath), keepsEarlier });
}

/** A path as the user meant it: `deno task` moves to the project's folder before it starts us. */
export function userPath(path: string): string {
  const from = Deno.env.get("INIT_CWD");
  const moved = from && import.meta.dirname &&
    resolve(import.meta.dirname, "../../..") === Deno.cwd();
  return moved && path !== "-" ? resolve(from, path) : path;
}

/** Runs `read`; a refusal comes out with the file, and the line if there is one, named in it. */
export function inFile<T>(text: Text, where: { file: string; line?: number }, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refuse<CallProblem>({ code: "inFile", ...where, cause: describe(text, error.problem) });
  }
}

// No listener is set for Ctrl+C, so it ends long work at once, and no half-written file is left.

/** Work that is over sooner than this shows nothing, and longer work is updated this often. */
const PROGRESS_MS = 200;

/** Writes over the line of progress, where standard error is a terminal. */
export function showProgress(line: string): void {
  if (Deno.stderr.isTerminal()) Deno.stderr.writeSync(encoder.encode(`\r\x1b[K${line}`));
}

/** Runs a task to its end, and shows how far it is. */
export function withProgress<T>(task: Task<T>, label: string): T {
  let due = performance.now() + PROGRESS_MS;
  let step = task.next();
  for (; !step.done; step = task.next()) {
    if (performance.now() < due) continue;
    due = performance.now() + PROGRESS_MS;
    showProgress(`${label}: ${Math.floor(100 * step.value)}%`);
  }
  showProgress("");
  return step.value;
}
