import type { BattlePlan, Entrant } from "../../../../engine/battle/messages.ts";
import type { BattleProblem } from "../../../../engine/battle/problems.ts";
import { STANDARD_RULES, STANDARD_TIMEOUT_MS } from "../../../../engine/battle/settings.ts";
import { refuse } from "../../../../engine/refusal.ts";
import type { CallProblem } from "../../../text/wording.ts";
import { lineUp } from "../../battle/lineup.ts";
import { newSeed } from "../../services.ts";
import { isStandardOutput } from "../../disk/output_file.ts";
import { BATTLE_FLAGS as FLAGS, SHOWING } from "../battle_flags.ts";
import { type Call, type Context, has, valueOf, valuesOf } from "../call.ts";
import { outputFile, userPath } from "../io.ts";
import { playUnseen } from "./battle_series.ts";

/** `snake battle`. It needs a display only where a flag asks for a picture. */
export async function run(call: Call, context: Context): Promise<number> {
  const plan = planOf(call);
  for (const other of ["output", "viewmap"] as const) {
    if ((valueOf(call, FLAGS.games) ?? 1) === 1 || !has(call, FLAGS[other])) continue;
    refuse<CallProblem>({ code: "flagClash", flag: `--${other}`, other: "--games" });
  }
  const showing = call.given.find(({ name }) => SHOWING.includes(name));
  if (showing && plan.output && isStandardOutput(plan.output)) {
    refuse<CallProblem>({ code: "flagClash", flag: "--output -", other: `--${showing.name}` });
  }
  const output = plan.output ? outputFile(plan.output) : undefined;
  const lineup = await lineUp(plan);
  if (!showing) return await playUnseen(call, { plan, lineup, output }, context.text);
  const { openFrontEnd } = await import("../front_end.ts");
  return await openFrontEnd(call, context, { choices: {}, battle: { plan } });
}

function planOf(call: Call): BattlePlan {
  const usual = STANDARD_RULES;
  const number = (name: Exclude<keyof typeof usual, "ruleset" | "map">): number =>
    valueOf(call, FLAGS[name]) ?? usual[name];
  const output = valueOf(call, FLAGS.output);
  const turnMs = Math.max(valueOf(call, FLAGS.delay) ?? 0, valueOf(call, FLAGS.duration) ?? 0);
  return {
    rules: {
      width: number("width"),
      height: number("height"),
      ruleset: valueOf(call, FLAGS.gametype) ?? usual.ruleset,
      map: valueOf(call, FLAGS.map) ?? usual.map,
      foodSpawnChance: number("foodSpawnChance"),
      minimumFood: number("minimumFood"),
      hazardDamagePerTurn: number("hazardDamagePerTurn"),
      shrinkEveryNTurns: number("shrinkEveryNTurns"),
    },
    entrants: entrantsOf(call),
    seed: String(valueOf(call, FLAGS.seed) ?? newSeed()),
    timeout: valueOf(call, FLAGS.timeout) || STANDARD_TIMEOUT_MS,
    sequential: has(call, FLAGS.sequential),
    turnMs: turnMs || undefined,
    output: output && userPath(output),
  };
}

/** The first name goes with the first URL, wherever they stand. */
function entrantsOf(call: Call): Entrant[] {
  const names = valuesOf(call, FLAGS.name);
  const urls = valuesOf(call, FLAGS.url);
  if (names.length > urls.length) {
    refuse<BattleProblem>({ code: "battleNameWithoutUrl", name: names[urls.length] });
  }
  return [
    ...has(call, FLAGS.human) ? [{ kind: "human", name: "" } as const] : [],
    ...urls.map((url, index): Entrant => ({ kind: "bot", name: names[index] ?? "", url })),
    ...valuesOf(call, FLAGS.rival).map((difficulty): Entrant => (
      { kind: "rival", name: "", difficulty }
    )),
  ];
}
