import { type Bindings, steeringOf } from "./keys.ts";

/** What a key does to a snake for as long as it is held. */
export interface HeldKey {
  /** Which of the four sets of steering keys it is in. */
  readonly set: number;
  readonly does: "boost" | "left" | "brake" | "right";
}

const IN_STEERING_ORDER = ["boost", "left", "brake", "right"] as const;

export function heldKeyOf(code: string, bindings: Bindings): HeldKey | null {
  for (const set of [0, 1, 2, 3]) {
    const place = steeringOf(set).findIndex((action) => bindings[action] === code);
    if (place >= 0) return { set, does: IN_STEERING_ORDER[place] };
  }
  return null;
}

/**
 * True for the key that locks the boost on, false for the one that frees it, and else null. By
 * default the first is A, which also turns left: it does that for a player who steers with its set.
 */
export function boostLockOf(code: string, bindings: Bindings, setInUse: number): boolean | null {
  if (heldKeyOf(code, bindings)?.set === setInUse) return null;
  return code === bindings.boost ? true : code === bindings.cruise ? false : null;
}
