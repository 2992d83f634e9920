/** Who is at a keyboard, and how a room tells its people apart. */
import type { Attendee, Person } from "../session/room_status.ts";
import { MOST_NAME_LENGTH, playerNames, type Settings } from "../store/settings.ts";

/** What takes no room on a screen, or leaves its room blank. */
const UNSEEN = /[\s\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/gu;

/** The first so many people at a keyboard, as its settings name and dress them. */
export function peopleOf(settings: Settings, count: number): Person[] {
  return playerNames(settings, count).map((name, player) => {
    const { name: _name, ...look } = settings.snakes[player] ?? {};
    return { name, look };
  });
}

/** The same for two names that a reader would take for one. Empty if there is nothing to read. */
function gistOf(name: string): string {
  return name.normalize("NFKC").replace(UNSEEN, "").replace(/^\p{M}+/u, "").toLowerCase();
}

/** A second Sam is "Sam 2". A name that does not show is no name. */
export function nameAmong(others: readonly Person[], wish: string): string {
  if (gistOf(wish) === "") return "";
  const taken = new Set(others.map(({ name }) => gistOf(name)));
  let name = wish;
  for (let count = 2; taken.has(gistOf(name)); count++) {
    const ending = ` ${count}`;
    // The cut may fall in the middle of an emoji.
    name = wish.slice(0, MOST_NAME_LENGTH - ending.length).replace(/\p{Cs}$/u, "") + ending;
  }
  return name;
}

export function numberAmong(others: readonly Attendee[]): number {
  const taken = new Set(others.map(({ number }) => number));
  let number = 1;
  while (taken.has(number)) number++;
  return number;
}
