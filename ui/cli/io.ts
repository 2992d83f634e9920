import { resolve } from "node:path";
import { Refusal, refuse } from "../../engine/refusal.ts";
import { writeAll } from "../../engine/store/files.ts";
import { isStandardOutput, OutputFile } from "../../engine/store/output_file.ts";
import type { CallProblem } from "../text/call_problem.ts";
import { describe, type Text } from "../text/mod.ts";

const encoder = new TextEncoder();

/** Results make way for a file that is written to standard output. */
let results: Pick<Deno.FsFile, "writeSync"> = Deno.stdout;

/** A result, on standard output. Throws `BrokenPipe` once nobody reads it. */
export function print(line: string): void {
  writeAll(results, encoder.encode(`${line}\n`));
}

/** The file that a flag names for writing. `inputs` are those that the command reads. */
export function outputFile(name: string, inputs: readonly string[] = []): OutputFile {
  if (isStandardOutput(name)) results = Deno.stderr;
  return new OutputFile(userPath(name), { inputs: inputs.map(userPath) });
}

/** A path as the user meant it: `deno task` moves to the project's folder before it starts us. */
export function userPath(path: string): string {
  const from = Deno.env.get("INIT_CWD");
  const moved = from && import.meta.dirname && resolve(import.meta.dirname, "../..") === Deno.cwd();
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
