import { buildExecutable } from "../release/executable.ts";
import { targetNamed } from "../release/targets.ts";
import { announce, ROOT, task } from "../release/tools.ts";

export const EXECUTABLE = `${ROOT}dist/snake`;
export const FLOOR = `${ROOT}dist/floor`;

/** Compiles the game and the floor in the same way, so that they have the same runtime. */
export async function buildExecutables(): Promise<void> {
  for (const [entry, output] of [["main.ts", EXECUTABLE], ["scripts/bench/floor.ts", FLOOR]]) {
    await task(async (scratch) => {
      announce(
        output,
        await buildExecutable({ target: targetNamed(), entry, output, offline: true }, scratch),
      );
    });
    if (Deno.exitCode) Deno.exit();
  }
}
