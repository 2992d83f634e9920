import { randomPoint } from "../../arena/field.ts";
import {
  ahead,
  type Angle,
  bearing,
  CIRCLE,
  distance,
  inset,
  type Point,
  turnBetween,
} from "../../arena/geometry.ts";
import { type Move, moveOf, STRAIGHT } from "../../arena/move.ts";
import { type Snake, STEPS_A_SECOND } from "../../arena/snake.ts";
import type { Arena, Pellet } from "../../arena/state.ts";
import { fraction, type Random } from "../../random.ts";
import { canTurnTo, choosePellet, isInView, stepsTo } from "./forage.ts";
import { cutOff } from "./hunt.ts";
import { swerve, type Wish } from "./swerve.ts";
import type { Temper } from "./temper.ts";

/** Ten decisions a second. The snakes take turns, so that no step bears them all. */
export const DECISION_STEPS = STEPS_A_SECOND / 10;
/** A snake that goes full circle without a bite leaves the pellets near it alone for a while. */
const RUT = { radius: 80, steps: 3 * STEPS_A_SECOND };
/** A hunter that has not eaten for this long goes back to its food. */
const HUNTER_HUNGER = 6 * STEPS_A_SECOND;
/** A snake that has not eaten for this long is penned in. It makes a dash for food, at any risk. */
const STARVING = 30 * STEPS_A_SECOND;
/** A wandering snake makes for a place this far inside the border, until it is this near to it. */
const WANDER_MARGIN = 150, ARRIVED = 50;
/** No snake dozes this near to the border. */
const WAKEFUL_MARGIN = 70;
/**
 * A snake grows drowsy from the first length and stops heeding others at the second. So a giant can
 * be beaten, and falls before it fills the field.
 */
const DROWSY_LENGTH = 150, HEEDLESS_LENGTH = 750;

/** What a pilot remembers between decisions. */
interface Mind {
  move: Move;
  /** The snake's deaths at its last decision; a new life is decided on at once. */
  life: number;
  pellet: Pellet | null;
  /** Its heading at its last decision, and how far it has turned since its last meal. */
  heading: Angle;
  winding: number;
  /** Where it last caught itself circling, and until when it shuns the pellets there. */
  rut: { readonly at: Point; readonly until: number } | null;
  /** Where it goes while it sees no pellet. */
  haunt: Point | null;
}

/** The pilots of all the computer snakes in one arena. */
export class ArenaPilots {
  readonly #minds: Mind[];
  /** The snake that is after each pellet. */
  readonly #claims = new Map<Pellet, Snake>();

  constructor(
    private readonly arena: Arena,
    private readonly temper: Temper,
    private readonly random: Random,
  ) {
    this.#minds = arena.snakes.map(() => ({
      move: moveOf(STRAIGHT),
      life: -1,
      pellet: null,
      heading: 0,
      winding: 0,
      rut: null,
      haunt: null,
    }));
  }

  /** A snake's move for the next step. */
  move(snake: Snake): Move {
    const mind = this.#minds[snake.id];
    const isDue = (this.arena.tick + snake.id) % DECISION_STEPS === 0;
    if (mind.life !== snake.deaths || isDue && !this.#dozes(snake)) {
      mind.life = snake.deaths;
      this.#noticeCircling(snake, mind);
      const wish = this.#hunt(snake, mind) ?? this.#forage(snake, mind) ??
        this.#wander(snake, mind);
      mind.move = swerve(this.arena, snake, wish, this.#isAlert(snake));
    }
    return mind.move;
  }

  #dozes({ head }: Snake): boolean {
    return inset(this.arena, head) > WAKEFUL_MARGIN && fraction(this.random) < this.temper.dozes;
  }

  #isAlert({ length, hunger }: Snake): boolean {
    const drowsiness = (length - DROWSY_LENGTH) / (HEEDLESS_LENGTH - DROWSY_LENGTH);
    return hunger <= STARVING && fraction(this.random) >= drowsiness;
  }

  #noticeCircling({ head, heading, hunger }: Snake, mind: Mind): void {
    const { tick } = this.arena, hasJustEaten = hunger < 2 * DECISION_STEPS;
    mind.winding = hasJustEaten ? 0 : mind.winding + turnBetween(mind.heading, heading);
    mind.heading = heading;
    if (mind.rut && tick > mind.rut.until) mind.rut = null;
    if (Math.abs(mind.winding) < CIRCLE) return;
    mind.rut = { at: head, until: tick + RUT.steps };
    mind.winding = 0;
    mind.haunt = null;
  }

  #hunt(snake: Snake, mind: Mind): Wish | null {
    const { rules, snakes: [person] } = this.arena;
    if (!this.temper.hunts || rules.people === 0 || snake === person) return null;
    const wish = snake.hunger < HUNTER_HUNGER ? cutOff(snake, person) : null;
    if (wish) this.#claim(snake, mind, null);
    return wish;
  }

  #forage(snake: Snake, mind: Mind): Wish | null {
    const { arena } = this;
    const isOpen = (pellet: Pellet): boolean =>
      (!mind.rut || distance(pellet, mind.rut.at) > RUT.radius) && !this.#isOutrun(snake, pellet) &&
      (snake.hunger > STARVING || isInView(arena, snake, pellet));
    const pellet = choosePellet(arena, snake, isOpen);
    this.#claim(snake, mind, pellet);
    if (!pellet) return null;

    mind.haunt = null;
    // What a snake has shed itself is no prize to shed more for.
    const isPrize = pellet.from !== null && pellet.from !== snake.id;
    const boost = this.temper.rushes && isPrize && canTurnTo(snake, pellet, true);
    return { angle: bearing(snake.head, pellet), boost };
  }

  #claim(snake: Snake, mind: Mind, pellet: Pellet | null): void {
    if (mind.pellet && this.#claims.get(mind.pellet) === snake) this.#claims.delete(mind.pellet);
    if (pellet) this.#claims.set(pellet, snake);
    mind.pellet = pellet;
  }

  /** Whether a snake that is after the pellet, or else the person, will be there first. */
  #isOutrun(snake: Snake, pellet: Pellet): boolean {
    const steps = stepsTo(snake, pellet), claimant = this.#claims.get(pellet);
    const isSooner = (other: Snake): boolean => stepsTo(other, pellet) < steps;
    if (claimant && isSooner(claimant)) return true;
    const { rules, snakes: [person] } = this.arena;
    return rules.people > 0 && stepsTo(person, pellet) < STEPS_A_SECOND && isSooner(person);
  }

  #wander(snake: Snake, mind: Mind): Wish {
    const { arena, random } = this;
    // Straight on at first, which takes it clear of a pellet that was too near to turn to.
    mind.haunt ??= ahead(snake.head, snake.heading, 2 * ARRIVED);
    if (inset(arena, mind.haunt) < 0 || distance(snake.head, mind.haunt) < ARRIVED) {
      mind.haunt = randomPoint(arena, WANDER_MARGIN, random);
    }
    return { angle: bearing(snake.head, mind.haunt), boost: false };
  }
}
