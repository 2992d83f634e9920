import type { MemberView, RoomView } from "../session/room_status.ts";
import type { Matches } from "./matches.ts";
import type { Member } from "./member.ts";
import type { RoomGame } from "./room_game.ts";
import type { Roster } from "./roster.ts";
import { canDraw } from "./seating.ts";

/** Tells each member how the room stands. This lists all that a guest learns, beside frames. */
export function showRoom({ members, leader, isLocked }: Roster, matches: Matches): void {
  const { stage, current, finished, standIn, fits, cleared } = matches;
  const { seed: _seed, level: _level, ...choices } = matches.choices;
  for (const member of members) {
    const isDrawn = canDraw(member, choices);
    // Somebody may still be watching the last match while the next one is being set up.
    const game = member.watching ? finished! : current;
    const shown = member.watching || isDrawn ? game : standIn;
    const room: RoomView = {
      stage,
      you: member.id,
      leader: leader!.id,
      members: members.map((other) => viewMember(other, game)),
      numbers: shown.seating.people.map(({ number }) => number),
      isLocked,
      choices,
      fits,
      canDraw: isDrawn,
      isMinded: matches.isRunning && current.isMinded(member),
      result: isDrawn && shown === current ? current.result : null,
      cleared: [...cleared],
      hasNextLevel: (choices.stage ?? 1) !== (current.game.options.stage ?? 1),
    };
    member.show(room, shown.factsFor(member), member.watching ?? shown);
  }
}

function viewMember(member: Member, game: RoomGame): MemberView {
  const { id, people, isReady, isAway } = member;
  const seats = game.seatsOf(member).map((seat) => game.game.seats.indexOf(seat));
  return { id, people, seats, isReady, isAway };
}
