import { FINALE } from "../../engine/levels/campaign/route.ts";
import type { SeatView, Status } from "../../engine/session/protocol.ts";
import type { Text } from "../text/mod.ts";

/** As in the settings, which the type holds this to. The page's first picture needs no schema. */
export const MAX_NAME_LENGTH: typeof import("../../engine/store/settings.ts").MOST_NAME_LENGTH = 24;

/** A seat, as this viewer knows it. */
export interface Contender {
  /** The snake that carries its score. */
  readonly snake: number;
  readonly name: string;
  readonly isPerson: boolean;
  /** Which of this keyboard's players it is, from 0. Null for anybody else. */
  readonly player: number | null;
}

function isPerson({ driver }: SeatView): boolean {
  return driver === "keys" || driver === "guest";
}

export function ownSeats({ seats }: Status): SeatView[] {
  return seats.filter(({ own }) => own);
}

/** What a person without a name is called by. In a room it stays when others leave. */
export function numberOfPerson({ room }: Pick<Status, "room">, person: number): number {
  return room?.numbers[person] ?? person + 1;
}

/** A seat without a name is "You", "Player 2", or has one of the rivals' names. */
export function contendersOf(status: Status, { game: words, levels }: Text): Contender[] {
  const own = ownSeats(status);
  const people = status.seats.filter(isPerson);
  const rivals = status.seats.filter((seat) => !isPerson(seat));
  const unused = words.rivalNames.filter((name) => !people.some((seat) => seat.name === name));
  const rivalNames = unused.length > 0 ? unused : words.rivalNames;
  const nameForNameless = (seat: SeatView): string => {
    if (seat === rivals[0] && status.options.stage === FINALE) return levels.dragon;
    if (!isPerson(seat)) return rivalNames[rivals.indexOf(seat) % rivalNames.length];
    if (seat.own && own.length === 1) return words.you;
    return words.player(numberOfPerson(status, people.indexOf(seat)));
  };
  return status.seats.map((seat) => ({
    snake: seat.snakes[0],
    name: seat.name || nameForNameless(seat),
    isPerson: isPerson(seat),
    player: seat.own ? own.indexOf(seat) : null,
  }));
}

export function nameOfSnake(status: Status, snake: number, text: Text): string {
  const seat = status.seats.findIndex(({ snakes }) => snakes.includes(snake));
  return contendersOf(status, text)[seat]?.name ?? "";
}

/** The snake of the one person who plays at this screen. Null if there are several, or none. */
export function soleSnakeOf(status: Status): number | null {
  const own = ownSeats(status);
  return own.length === 1 ? own[0].snakes[0] : null;
}
