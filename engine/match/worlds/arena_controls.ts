import { angleOf, bearing } from "../../arena/geometry.ts";
import { type Course, LEFT, moveOf, RIGHT, STRAIGHT } from "../../arena/move.ts";
import type { Snake } from "../../arena/snake.ts";
import { ArenaPilots } from "../../pilots/arena/pilots.ts";
import { STAND_IN, type Temper, temperOf } from "../../pilots/arena/temper.ts";
import { createRandom } from "../../random.ts";
import type { Aim, ArenaInput } from "../aim.ts";
import { isPerson, type Seat, seatsBySnake, seatsFor } from "../seats.ts";
import type { Controls, Input } from "../world.ts";
import type { ArenaWorld } from "./arena_world.ts";

const PILOT_STREAM = 1;
const RELAXED: Held = { aim: { kind: "straight" }, boost: false };

type Held = Pick<ArenaInput, "aim" | "boost">;

export class ArenaControls implements Controls {
  readonly #pilots: ArenaPilots;
  readonly #seats: readonly (Seat | undefined)[];
  readonly #held: Held[] = [];

  constructor(
    private readonly world: ArenaWorld,
    seats: readonly Seat[] = seatsFor(world.options),
  ) {
    this.#seats = seatsBySnake(seats);
    const { difficulty, seed } = world.options;
    const random = createRandom(seed, PILOT_STREAM);
    const temperFor = (snake: number): Temper => {
      const driver = this.#seats[snake]?.driver;
      const skill = driver?.kind === "pilot" && driver.difficulty || difficulty;
      const { preset, people } = world.arena.rules;
      return snake < people ? STAND_IN : temperOf(preset.name, skill, snake);
    };
    this.#pilots = new ArenaPilots(world.arena, temperFor, random);
  }

  accept(input: Input, snake = 0): boolean {
    if (input.type !== "aim") return false;
    this.#held[snake] = input;
    return input.pressed;
  }

  moves(): number[] {
    return this.world.arena.snakes.map((snake) => {
      const seat = this.#seats[snake.id];
      if (!seat || !isPerson(seat)) return this.#pilots.move(snake);
      const { aim, boost } = this.#held[snake.id] ?? RELAXED;
      return moveOf(courseFor(snake, aim), boost);
    });
  }

  /** Nothing is queued here, and what is held stays held until the front end says otherwise. */
  clear(): void {}
}

function courseFor(snake: Snake, aim: Aim): Course {
  if (aim.kind === "place") return bearing(snake.head, aim);
  if (aim.kind === "direction") return angleOf(aim.x, aim.y);
  return { straight: STRAIGHT, left: LEFT, right: RIGHT }[aim.kind];
}
