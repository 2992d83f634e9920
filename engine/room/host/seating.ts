import { type Seat, seatsFor } from "../../match/seats.ts";
import { abilitiesOf, type Chance, MODES, resolveForRoom } from "../../options/modes.ts";
import type { Choices, Options } from "../../options/options.ts";
import type { Attendee } from "../../session/room_status.ts";
import type { Member } from "./member.ts";

/** A game's options and seats, and whose seats they are. */
export interface Seating {
  readonly options: Options;
  readonly seats: readonly Seat[];
  /** Who has each of the first seats. */
  readonly people: readonly Attendee[];
  readonly byMember: ReadonlyMap<Member, readonly Seat[]>;
  /** Takes on these members' names and looks. False if they need other seats, and so a new game. */
  update(members: readonly Member[]): boolean;
}

export function canDraw({ gridOnly }: Member, choices: Choices): boolean {
  return !gridOnly || abilitiesOf(choices).cells;
}

/** Seats as many people as the mode takes. Pilots fill the seats that it cannot do without. */
export function seatMembers(choices: Choices, members: readonly Member[], chance: Chance): Seating {
  const alone = resolveForRoom(choices, chance);
  const [least, most] = MODES[alone.mode].players;
  const share = (all: readonly Member[]): Member[] =>
    shareSeats(all.filter((member) => canDraw(member, choices)), most);
  const holders = share(members);
  const options = { ...alone, players: Math.max(holders.length, least, alone.rivals > 0 ? 0 : 1) };
  const people: Attendee[] = [];
  const seats = seatsFor(options).map((seat, at) => {
    const driver: Seat["driver"] = { kind: holders[at] ? "guest" : "pilot" };
    return { ...seat, driver };
  });
  const byMember = new Map(
    holders.map((member) => [member, seats.filter((_, at) => holders[at] === member)]),
  );
  const update = (all: readonly Member[]): boolean => {
    const due = share(all);
    if (due.length !== holders.length || due.some((one, at) => one !== holders[at])) return false;
    for (const [at, member] of holders.entries()) {
      people[at] = member.people[at - holders.indexOf(member)];
      seats[at].name = people[at].name;
    }
    return true;
  };
  update(members);
  return { options, seats, people, byMember, update };
}

/** The member of each seat. With more people than seats, those who have waited longest play. */
function shareSeats(members: readonly Member[], most: number): Member[] {
  return [...members].sort((a, b) => b.waited - a.waited)
    .flatMap((member) => member.people.map(() => member))
    .slice(0, most)
    .sort((a, b) => members.indexOf(a) - members.indexOf(b));
}
