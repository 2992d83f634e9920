/** Commands that come in the middle of long work, on a slow machine: seeks, searches and battles. */
import assert from "node:assert/strict";
import { RULESETS } from "../../engine/battle/settings.ts";
import { DIFFICULTIES } from "../../engine/pilots/rival/skills.ts";
import { below, createRandom } from "../../engine/random.ts";
import { openBattle } from "../../ui/desktop/battle/activity.ts";
import { Table } from "./table.ts";

// deno-fmt-ignore
const BARE = [
  "rewind", "rewind", "rewind", "watch", "watch", "toggle", "confirm", "leave", "restart", "cancel",
  "rematch", "stopWatching", "endPractice", "race", "saveBackup", "browse", "discard", "finish",
] as const;

/** Throws at a crash, at work that never ends, or at a wrong picture. Gives what it has seen. */
export async function runHastyMonkey(seed: number, bursts: number): Promise<Set<string>> {
  const random = createRandom(seed);
  const pick = <T>(list: readonly T[]) => list[below(random, list.length)];
  const seen = new Set<string>();
  for (let burst = 0; burst < bursts; burst++) {
    const saveFile = (stem: string) => Promise.resolve(stem);
    const table = new Table({}, { openBattle, saveFile, seed: seed * bursts + burst });
    if (burst % 2 === 0) {
      const rivals = [pick(DIFFICULTIES), "easy", "easy"];
      const human = pick([true, false]);
      table.send("battle", { bots: [], rivals, human, ruleset: pick(RULESETS), side: 7 });
    } else {
      const mode = pick(["classic", "rivals", "campaign", "run"]);
      table.send("play", { choices: { mode } });
    }
    const wait = async (ms: number) => {
      // A battle opens, and plays each turn, behind a promise.
      await table.wait(ms);
      if (table.status.task) seen.add(table.status.task.kind);
      if (table.frame.practice) seen.add("practice");
      if (table.frame.battle && table.frame.route) seen.add("a battle's last chance");
    };
    for (let waits = 0; waits < 40; waits++) {
      if (table.phase === "waiting") table.steer("U");
      await wait(200);
    }
    // Each slice of work now gets only one step done.
    table.clock.drift = 10;
    for (let sent = 0; sent < 30; sent++) {
      const roll = below(random, 10);
      if (roll === 0) table.send("seek", { tick: below(random, 60) });
      else if (roll === 1) table.send("step", { by: pick([1, -1]) });
      else if (roll === 2) table.steer(pick([..."URDL"]));
      else table.send(pick(BARE));
      await wait(pick([0, 30, 400]));
    }
    table.clock.drift = 0;
    table.send("leave").wait(2000).send("leave").wait(2000);
    const where = `seed ${seed}, burst ${burst}`;
    assert.equal(table.status.task, null, where);
    const map = [...table.map];
    table.line.close();
    table.attach();
    assert.deepEqual(map, table.map, where);
    await table.session.close();
    assert.equal(table.clock.timers.size, 0, where);
  }
  return seen;
}
