/** Runs at the far end of a slow line: turns in quick runs, before and after the line is cut. */
import assert from "node:assert/strict";
import { HEADING_LETTERS, headingOfLetter } from "../../engine/grid/cells.ts";
import type { GridView } from "../../engine/grid/view.ts";
import { ScriptedGuest } from "../../scripts/rig/network_guest.ts";
import { sleep, until } from "../../scripts/rig/program.ts";

/** The snake never goes down, so it cannot meet itself. Three turns are as many as are queued. */
const RUNS = ["ULU", "RUL", "URU", "LUR"];

await using guest = await ScriptedGuest.join(Deno.args[0]);
let made = "";
let hadStandIn = false;
guest.onFrame(({ view }) => {
  const letter = HEADING_LETTERS[(view as GridView).snakes[0].heading!];
  if (made.at(-1) !== letter) made += letter;
  hadStandIn ||= guest.room.hasStandIn;
});

async function turn(letters: string) {
  for (const letter of letters) {
    guest.send({ type: "steer", player: 0, heading: headingOfLetter(letter)! });
    // Far less than the jitter, so that the packets overtake each other.
    await sleep(4);
  }
}

async function headLeftOrRight() {
  await until("the snake to head sideways", async () => {
    if (!/[LR]$/.test(made)) await turn("L");
    const { tick } = guest.frame.view;
    await until("a few ticks", () => guest.frame.view.tick > tick + 5);
    return !guest.room.hasStandIn && /[LR]$/.test(made);
  });
}

/** A machine so loaded that the guest falls silent brings in the pilot. Then it begins again. */
async function turnInRuns(): Promise<void> {
  await headLeftOrRight();
  hadStandIn = false;
  const before = made.length;
  let wanted = "";
  for (const run of RUNS) {
    wanted += run;
    await turn(run);
    await until(
      `${wanted} after ${made}`,
      () => hadStandIn || made.length >= before + wanted.length,
    );
    if (hadStandIn) return turnInRuns();
    assert.equal(made.slice(before), wanted);
  }
}

guest.send({ type: "startMatch" });
await until("the first tick", () => guest.frame.view.tick > 0);
await turnInRuns();
const { you } = guest.room;
console.log(`turned with a delay of ${guest.room.delay}`);
await until("the cut", () => guest.room.line === "lost");
console.log("lost");
await until("the line to come back", () => guest.room.line === "open");
assert.deepEqual([guest.room.you, guest.status.seats[0].own], [you, true]);
await turnInRuns();
console.log("turned again");
