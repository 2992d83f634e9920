import type { Random } from "../random.ts";
import type { Cell, Move } from "./cells.ts";
import type { Forecast } from "./forecast.ts";
import type { Item } from "./items.ts";
import type { Light } from "./light.ts";
import type { Snake } from "./snake.ts";

/** What a twist keeps for one game: its plain data, and a random stream that nothing else draws from. */
export type Own<State> = State & { readonly random: Random };

/** One food, as one snake eats it. */
export interface Meal {
  readonly snake: Snake;
  readonly cell: Cell;
  /** What the food carried. */
  readonly items: readonly Item[];
  points: number;
  growth: number;
}

export type CellTest = (cell: Cell) => boolean;

/** A figure for the panel. */
export interface Gauge {
  /** The twist that it belongs to. */
  readonly name: string;
  readonly value: number;
  /** Where there is one, the value can be drawn as a bar. */
  readonly max?: number;
  /** Whose it is, unless it is everybody's. */
  readonly snake?: number;
  /** Times on the way, in seconds. */
  readonly marks?: readonly number[];
}

/**
 * A change to the rules. Its hooks are listed in the order in which a tick calls them, and twists
 * take their turns at each hook in the order of `Rules.twists`. `Twist` is this type for a `Grid`.
 */
export interface Hooks<Grid, State> {
  readonly name: string;
  /** Whether a snake that follows a circuit through every cell still wins. */
  readonly keepsProof?: boolean;
  /** Whether the search's `FastPosition` knows this twist, or can do without knowing it. */
  readonly searchable?: boolean;
  /** Whether what the screen shows may be a trap. */
  readonly deceives?: boolean;
  /** Whether a body stays where it is for good, so that waiting for it to pass is no use. */
  readonly keepsTails?: boolean;
  /** Whether it plays back what is yet to come, which a search must not be told. */
  readonly knowsFuture?: boolean;
  /** Its state at the start. That must survive being written as JSON. */
  state?(): State;
  /** Once, when the snakes lie on their starts and no food has fallen. */
  setUp?(grid: Grid, own: Own<State>): void;

  /** Gives the move that a snake makes in place of the one that it was told. */
  steer?(grid: Grid, own: Own<State>, snake: Snake, move: Move): Move;
  /** Every snake has its heading and its `target`, which may be changed. */
  beforeMove?(grid: Grid, own: Own<State>): void;
  /** May change what a meal gives. */
  eat?(grid: Grid, own: Own<State>, meal: Meal): void;
  /** The snakes have moved and eaten, but their new heads are not on the map. */
  beforeCollisions?(grid: Grid, own: Own<State>): void;
  /** The heads that survived are on the map. */
  afterCollisions?(grid: Grid, own: Own<State>): void;
  /** May end a game that the plain rules would let go on. */
  judge?(grid: Grid, own: Own<State>): void;
  /** Gives how much food should lie on the board. */
  foodWanted?(grid: Grid, own: Own<State>, wanted: number): number;
  /**
   * Gives one or more tests of where the next food should fall. If no cell passes them all, earlier
   * tests and earlier twists give way first.
   */
  foodTest?(grid: Grid, own: Own<State>): CellTest | CellTest[];
  /** The end of a tick, and of the setting up: dead snakes have returned, and food has fallen. */
  afterRefill?(grid: Grid, own: Own<State>): void;

  // Questions. They change nothing.
  /** Whether a cell that is empty on the map is taken all the same, so that nothing may appear. */
  reserves?(grid: Grid, own: Own<State>, cell: Cell): boolean;
  allowsTurn?(grid: Grid, own: Own<State>, snake: Snake): boolean;
  /** In a run: how many times as long as usual the next tick takes to come. */
  slows?(grid: Grid, own: Own<State>): number;
  /** Amends what a snake's pilot is told. */
  forecast?(grid: Grid, own: Own<State>, snake: Snake, forecast: Forecast): void;
  gauges?(grid: Grid, own: Own<State>): Gauge[];
  /** Makes it dark, but for these lights, for those who steer the snakes with these ids. */
  lights?(grid: Grid, own: Own<State>, ids: readonly number[]): Light[];
}
