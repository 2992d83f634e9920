import { decodeText } from "../../engine/decode.ts";
import { ONWARD } from "../../engine/grid/cells.ts";
import { posePosition } from "../../engine/grid/position.ts";
import { reportGrid } from "../../engine/grid/report.ts";
import { step } from "../../engine/grid/step.ts";
import { readBytes } from "../../engine/store/files.ts";
import type { Text } from "../text/mod.ts";
import { inFile, print, userPath } from "./io.ts";
import { type Call, refuse } from "./parse.ts";

const MOST_MEGABYTES = 32;

/** `simulate --from`: plays each position in a file, and stops at the first that is bad. */
export function playPositions(call: Call, file: string, seed: number, text: Text): void {
  const other = call.flags.find((flag) => !["from", "seed", "ticks", "lang"].includes(flag));
  if (other) refuse({ code: "flagClash", flag: `--${other}`, other: "--from" });

  const lines = inFile(text, { file }, () => {
    const source = decodeText(readBytes(userPath(file), MOST_MEGABYTES));
    return source.trim() ? source.split("\n") : refuse({ code: "noPositions" });
  });
  for (const [index, line] of lines.entries()) {
    if (!line.trim()) continue;
    print(inFile(text, { file, line: index + 1 }, () => playPosition(line, seed, call.ticks)));
  }
}

/** The line to print for one line of such a file. */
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
    refuse({ code: "notJson" });
  }
}
