import { decodeText } from "../../../../engine/decode.ts";
import { ONWARD } from "../../../../engine/grid/cells.ts";
import { posePosition, reportGrid } from "../../../../engine/grid/position.ts";
import { step } from "../../../../engine/grid/step.ts";
import { refuse } from "../../../../engine/refusal.ts";
import type { Text } from "../../../text/mod.ts";
import type { CallProblem } from "../../../text/wording.ts";
import { readBytes } from "../../disk/files.ts";
import { type Call, valueOf } from "../call.ts";
import { SIMULATE_FLAGS } from "../flags.ts";
import { inFile, print, userPath } from "../io.ts";

const MAX_MEGABYTES = 32;

/** `simulate --from`: plays each position in a file, and stops at the first that is bad. */
export function playPositions(call: Call, file: string, seed: number, text: Text): void {
  const other = call.given.find(({ name }) => !["from", "seed", "ticks", "lang"].includes(name));
  if (other) refuse<CallProblem>({ code: "flagClash", flag: `--${other.name}`, other: "--from" });

  const source = inFile(text, { file }, () => {
    const whole = decodeText(readBytes(userPath(file), MAX_MEGABYTES));
    return whole.trim() ? whole : refuse<CallProblem>({ code: "noPositions" });
  });
  const ticks = valueOf(call, SIMULATE_FLAGS.ticks);
  for (const { line, json } of positionsIn(source)) {
    print(inFile(text, { file, line }, () => playPosition(json, seed, ticks)));
  }
}

/** Each position's text and first line. One goes on over further lines until its brackets close. */
export function* positionsIn(source: string): Generator<{ line: number; json: string }> {
  const lines = source.split("\n");
  for (let first = 0, end = 0; first < lines.length; first = end) {
    let depth = 0;
    do depth += opened(lines[end++]); while (depth > 0 && end < lines.length);
    const json = lines.slice(first, end).join("\n");
    if (json.trim()) yield { line: first + 1, json };
  }
}

/** How many more brackets a line opens than it closes, outside its strings. */
function opened(line: string): number {
  const bare = line.replace(/\\./g, "").replace(/"[^"]*"/g, "");
  return bare.replace(/[^{[]/g, "").length - bare.replace(/[^}\]]/g, "").length;
}

/** The line to print for one position. */
export function playPosition(line: string, seed: number, ticks?: number): string {
  const { grid, moves } = posePosition(parseJson(line), seed);
  const last = ticks ?? Math.max(...moves.map((own) => own.length));
  while (grid.tick < last && grid.outcome === "playing") {
    step(grid, moves.map((own) => own[grid.tick] ?? ONWARD));
  }
  return JSON.stringify({ seed, ...reportGrid(grid) });
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line.trim());
  } catch {
    refuse<CallProblem>({ code: "notJson" });
  }
}
