import type { Result } from "../../../engine/match/result.ts";
import type { MemberView, RoomStatus } from "../../../engine/session/room_status.ts";
import type { SnakeLook } from "../../../engine/store/looks.ts";
import type { Text } from "../../text/mod.ts";
import { contendersOf } from "../seats.ts";
import type { State } from "../state.ts";

/** The people in a room, or after a match its standings. */
export interface Company {
  readonly heading: string;
  readonly rows: readonly CompanyRow[];
}

export interface CompanyRow {
  /** The member whose person this is. Null for a rival. */
  readonly member: number | null;
  readonly name: string;
  /** Its snake on the board behind the page, if it has one. */
  readonly snake: number | null;
  /** What it has chosen, for when it has none. Null for a screen that only watches. */
  readonly look: SnakeLook | null;
  /** That of a person who is in the room. */
  readonly number?: number;
  readonly isOwn: boolean;
  readonly tag: keyof Text["together"]["tags"] | null;
  readonly place?: number;
  readonly result?: string;
}

/** So many rivals are listed in the standings, beside all the people. */
const MAX_RIVALS = 3;

export function companyOf(state: State, room: RoomStatus): Company {
  const words = state.text.together;
  const people = peopleOf(state, room);
  if (room.phase !== "standings" || !room.result) {
    const players = people.filter(({ look }) => look !== null);
    return { heading: words.people(players.length), rows: people };
  }
  const newcomers = people.filter(({ snake }) => snake === null);
  return {
    heading: words.standings,
    rows: [...placingsOf(state, room.result, people), ...newcomers],
  };
}

/** A row for each person, and one for each screen with none. */
export function peopleOf({ status, text }: State, room: RoomStatus): CompanyRow[] {
  return room.members.flatMap((member): CompanyRow[] => {
    const common = { member: member.id, isOwn: member.id === room.you, tag: tagOf(member, room) };
    if (member.people.length === 0) {
      return [{ ...common, name: text.together.watcher, snake: null, look: null }];
    }
    return member.people.map(({ name, look, number }, person) => {
      const seat: number | undefined = room.canDraw ? member.seats[person] : undefined;
      return {
        ...common,
        name: name || text.game.player(number),
        snake: seat === undefined ? null : status.seats[seat].snakes[0],
        look,
        number,
      };
    });
  });
}

function tagOf(member: MemberView, { leader, phase }: RoomStatus): CompanyRow["tag"] {
  if (member.isAway) return "away";
  if (member.id === leader) return "leader";
  if (phase === "playing") return member.seats.length > 0 ? "playing" : "watching";
  if (member.isReady) return "ready";
  return member.people.length > 0 ? "notReady" : "watching";
}

function placingsOf(
  { status, text }: State,
  { seats }: Result,
  people: readonly CompanyRow[],
): CompanyRow[] {
  const contenders = contendersOf(status, text);
  const standings = seats.toSorted((a, b) => a.place - b.place);
  const rivals = standings.filter(({ seat }) => !contenders[seat].isPerson);
  const unlisted = rivals.slice(MAX_RIVALS);
  return standings.filter((placing) => !unlisted.includes(placing)).map((placing) => {
    const { seat, place, score, roundsWon } = placing;
    const { snake, name } = contenders[seat];
    const person = people.find((row) => row.snake === snake) ??
      { member: null, name, snake, look: {}, isOwn: false, tag: null };
    const figure = roundsWon === undefined ? String(score) : text.together.rounds(roundsWon);
    const tag = person.tag === "notReady" ? null : person.tag;
    return {
      ...person,
      tag,
      place,
      result: placing.tally && placing.isPiloted ? `${figure} (${text.together.pilots})` : figure,
    };
  });
}

/** What stands under the link. */
export function invitationHint({ link, isLocked }: RoomStatus, { together: words }: Text): string {
  if (isLocked) return words.lockNote;
  return /^http:\/\/(127\.|\[::1\]|localhost:)/.test(link) ? words.onlyHere : words.invite;
}
