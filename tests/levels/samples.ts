import { fail } from "node:assert/strict";
import { readLevel } from "../../engine/levels/formats/read_level.ts";
import type { Level, LevelProblem } from "../../engine/levels/level.ts";
import { Refusal } from "../../engine/refusal.ts";
import cellar from "../fixtures/levels/cellar.nsnake" with { type: "text" };
import doors from "../fixtures/levels/doors.gnl" with { type: "text" };
import oldDoors from "../fixtures/levels/doors_old.gnl" with { type: "text" };
import heist from "../fixtures/levels/heist.level" with { type: "text" };
import moat from "../fixtures/levels/moat.level" with { type: "text" };

/** A clean file of each format, by its name. */
export const SAMPLES = {
  "moat.level": moat,
  "heist.level": heist,
  "doors.gnl": doors,
  "doors_old.gnl": oldDoors,
  "cellar.nsnake": cellar,
};

export function read(text: string | Uint8Array, file: string): Level {
  return readLevel(typeof text === "string" ? new TextEncoder().encode(text) : text, file);
}

export function problemOf(text: string, file: string): LevelProblem {
  try {
    read(text, file);
  } catch (error) {
    if (error instanceof Refusal) return error.problem;
    throw error;
  }
  fail("it was read");
}

/** A file of ours with no settings. */
export function ours(...rows: string[]): string {
  return ["snake level 1", ...rows].join("\n");
}
