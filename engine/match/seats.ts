import type { Options } from "../options/options.ts";

/** What makes a seat's moves. */
export type Driver =
  /** A person at the owner's keyboard. */
  | { readonly kind: "keys" }
  /** A person in a room. */
  | { readonly kind: "guest" }
  /** The computer, by default at the game's difficulty. */
  | { readonly kind: "pilot"; readonly difficulty?: Options["difficulty"] }
  /** A program outside the game. */
  | { readonly kind: "bot" };

/** One contestant in a game. */
export interface Seat {
  /** Where it is empty, each screen names the seat in its own language. */
  readonly name: string;
  readonly snakes: readonly number[];
  /** It may change in mid-game, as when a pilot takes over a snake for a while. */
  driver: Driver;
}

/** The seats of a game at one keyboard: the people first, and then the rivals. */
export function seatsFor({ players, rivals }: Options): Seat[] {
  return Array.from({ length: players + rivals }, (_, snake) => ({
    name: "",
    snakes: [snake],
    driver: { kind: snake < players ? "keys" : "pilot" },
  }));
}

/** The same seats, with one snake at the keyboard and pilots for all the others. */
export function seatsTakenOver(options: Options, snake: number): Seat[] {
  return seatsFor(options).map((seat, id) => (
    { ...seat, driver: { kind: id === snake ? "keys" : "pilot" } }
  ));
}

export function isPerson({ driver }: Seat): boolean {
  return driver.kind === "keys" || driver.kind === "guest";
}

/** The seat of each snake, by the snake's id. A snake that the rules move has none. */
export function seatsBySnake(seats: readonly Seat[]): (Seat | undefined)[] {
  const bySnake: Seat[] = [];
  for (const seat of seats) {
    for (const snake of seat.snakes) bySnake[snake] = seat;
  }
  return bySnake;
}
