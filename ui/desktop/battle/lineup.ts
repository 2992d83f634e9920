import type { Customizations } from "../../../engine/battle/api.ts";
import { checkRoom } from "../../../engine/battle/lay_out.ts";
import type { BattleCommand, BattlePlan, Entrant } from "../../../engine/battle/messages.ts";
import type { BattleProblem } from "../../../engine/battle/problems.ts";
import { STANDARD_RULES, STANDARD_TIMEOUT_MS } from "../../../engine/battle/settings.ts";
import { refuse } from "../../../engine/refusal.ts";
import { HttpBot } from "./bot.ts";

/** An entrant that is ready to play. */
export interface Contestant {
  readonly entrant: Entrant;
  /** No other contestant has it. */
  readonly name: string;
  readonly customizations: Customizations;
  readonly bot: HttpBot | null;
}

const PLAIN_LOOK: Customizations = { color: "", head: "default", tail: "default" };

/** Greets every bot. Refuses a plan that cannot be played, and names the first bot that is down. */
export async function lineUp({ rules, entrants, timeout }: BattlePlan): Promise<Contestant[]> {
  if (entrants.length === 0) refuse<BattleProblem>({ code: "battleEmpty" });
  checkRoom(rules, entrants.length);
  const bots = entrants.map((entrant) =>
    entrant.kind === "bot" ? new HttpBot(entrant.url, timeout) : null
  );
  const greetings = await Promise.allSettled(bots.map((bot) => bot?.greet() ?? PLAIN_LOOK));
  const names = new Set<string>();
  return entrants.map((entrant, index) => {
    const greeting = greetings[index];
    if (greeting.status === "rejected") throw greeting.reason;
    const bot = bots[index];
    const standIn = entrant.kind === "rival" ? entrant.difficulty : bot?.label ?? "Player";
    const name = unusedName(entrant.name || standIn, names);
    names.add(name);
    return { entrant, name, customizations: greeting.value, bot };
  });
}

/** The menu asks for the usual rules, but for the game type and the size. */
export function planFromMenu(
  { bots, rivals, human, ruleset, side }: BattleCommand,
  seed: number,
): BattlePlan {
  return {
    rules: { ...STANDARD_RULES, ruleset, width: side, height: side },
    entrants: [
      ...human ? [{ kind: "human", name: "" } as const] : [],
      ...bots.map((bot) => ({ kind: "bot", ...bot } as const)),
      ...rivals.map((difficulty) => ({ kind: "rival", name: "", difficulty } as const)),
    ],
    seed: String(seed),
    timeout: STANDARD_TIMEOUT_MS,
    sequential: false,
  };
}

function unusedName(wanted: string, taken: ReadonlySet<string>): string {
  let name = wanted;
  for (let count = 2; taken.has(name); count++) name = `${wanted} ${count}`;
  return name;
}
