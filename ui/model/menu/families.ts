/** Modes that are much alike share a card of the menu, and a page. */
import type { Mode } from "../../../engine/options/options.ts";

const WITH_FRIENDS: readonly Mode[] = ["versus", "rivals"];
const FAMILIES: readonly (readonly Mode[])[] = [
  ["classic", "wrap", "garden"],
  ["swarm", "arena"],
  WITH_FRIENDS,
];

/** A mode and those like it. The first gives the card its picture. */
export function familyOf(mode: Mode): readonly Mode[] {
  return FAMILIES.find((family) => family.includes(mode)) ?? [mode];
}

export function isWithFriends(mode: Mode): boolean {
  return WITH_FRIENDS.includes(mode);
}
