import { refuse } from "../../../engine/refusal.ts";
import {
  ACTIONS,
  clashOf,
  codeNamed,
  DEFAULT_BINDINGS,
  isBindable,
} from "../../model/input/keys.ts";
import type { Text } from "../../text/mod.ts";
import type { CallProblem } from "../../text/wording.ts";

/** The keys of `--keys` by their codes. Refuses an unknown action or key, and a key used twice. */
export function checkedKeys(asked: Record<string, string>, text: Text): Record<string, string> {
  const keys: Record<string, string> = {};
  for (const [action, key] of Object.entries(asked)) {
    keys[action] = codeNamed(key);
    if (ACTIONS.some((known) => known === action) && isBindable(keys[action])) continue;
    const allowed = text.cli.keys(ACTIONS);
    refuse<CallProblem>({
      code: "flagValue",
      flag: "--keys",
      found: `${action}=${key}`.slice(0, 40),
      allowed,
    });
  }
  const bindings = { ...DEFAULT_BINDINGS, ...keys };
  for (const action of ACTIONS.filter((action) => action in keys)) {
    const other = clashOf(bindings, action, bindings[action]);
    if (other) refuse<CallProblem>({ code: "keyClash", key: bindings[action], action, other });
  }
  return keys;
}
