/** What the twists are called, and which cannot be mixed. It loads none of their rules. */

/** Challenge codes go by this order, so a new one goes last. */
export const TWIST_NAMES = [
  "portal",
  "poison",
  "winged",
  "shy",
  "rotting",
  "numbers",
  "keys",
  "crates",
  "shield",
  "magnet",
  "masonry",
  "mines",
  "statues",
  "ice",
  "shrink",
  "dark",
  "flip",
  "mirror",
  "holes",
  "trail",
  "hunger",
  "peaceful",
  "timed",
  "sprint",
] as const;
export type TwistName = typeof TWIST_NAMES[number];

/** For each reason: a twist, and those that it cannot be mixed with for that reason. */
const EXCLUSIONS = {
  lockedExit: ["portal", ["numbers", "keys", "crates"]],
  pullAndFlight: ["magnet", ["shy"]],
  pulledShield: ["magnet", ["shield"]],
  outOfStep: ["mirror", ["portal", "ice", "crates"]],
  needsTail: ["trail", ["poison", "mines", "statues", "peaceful"]],
  noWayBack: ["trail", ["keys", "crates"]],
  needsDeath: ["peaceful", ["poison", "mines", "hunger"]],
  twoClocks: ["timed", ["sprint"]],
} as const satisfies Record<string, readonly [TwistName, readonly TwistName[]]>;
export type ExclusionReason = keyof typeof EXCLUSIONS;

/** Why two twists cannot be mixed, or null if they can. */
export function exclusionReason(a: TwistName, b: TwistName): ExclusionReason | null {
  const reasons = Object.keys(EXCLUSIONS) as ExclusionReason[];
  return reasons.find((reason) => {
    const [one, others]: readonly [TwistName, readonly TwistName[]] = EXCLUSIONS[reason];
    return (one === a && others.includes(b)) || (one === b && others.includes(a));
  }) ?? null;
}

export function exclusionsOf(name: TwistName): TwistName[] {
  return TWIST_NAMES.filter((other) => exclusionReason(name, other));
}

/** The first two of some twists that cannot be mixed, or null if all can. */
export function clashIn(names: readonly TwistName[]): [TwistName, TwistName] | null {
  for (const name of names) {
    const other = names.find((other) => exclusionReason(name, other));
    if (other) return [name, other];
  }
  return null;
}

export function isTwistName(name: string): name is TwistName {
  return (TWIST_NAMES as readonly string[]).includes(name);
}
