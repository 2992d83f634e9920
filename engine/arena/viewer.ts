import type { Point } from "./geometry.ts";
import { rounded } from "./report.ts";
import { PACE, type Snake, STEPS_A_SECOND } from "./snake.ts";
import type { Arena, ArenaEvent, Pellet } from "./state.ts";
import { type ArenaSnakeView, type ArenaView, OPENING, type Rank, SIGHT, zoomOf } from "./view.ts";

const WIDEST_FIXED_FIELD = 1300;
const TOP = 10;
const OVERVIEW_STEPS = STEPS_A_SECOND / 3;
const OVERVIEW_MARKS_APART = 12;
/** A front end that joins late, or loads slowly, has the full picture within this time. */
const WHOLE_STEPS = STEPS_A_SECOND;
/** A camera stays for so long on a person who has died, to show how it happened. */
const MOURNING_STEPS = 2 * STEPS_A_SECOND;

/** What one camera may show: so far to each side of a point. */
interface Sight {
  readonly at: Point;
  readonly across: number;
  readonly down: number;
}

/** Makes the views of one screen, and remembers what that has been shown. */
export class ArenaViewer {
  /** The serial of the first mark not yet shown, for each snake in sight. */
  #trails = new Map<number, number>();
  /** Each pellet in sight, with the number of the last view that it was in. */
  readonly #pellets = new Map<Pellet, number>();
  #views = 0;
  #lastTick: number | null = null;
  #leader: Snake | null = null;
  /** The tick on which each of the viewer's snakes was first seen dead. */
  readonly #diedAt = new Map<Snake, number>();

  /** `recent` holds the events of each of the latest steps. */
  constructor(
    private readonly arena: Arena,
    private readonly recent: readonly (readonly ArenaEvent[])[],
    private readonly own: readonly number[],
  ) {}

  view(wanted: boolean): ArenaView {
    const { width, height, isRound, tick, outcome, rules, snakes } = this.arena;
    // A view that is asked for whole follows a jump, and what happened on the way is stale.
    const unseenSteps = wanted ? 0 : tick - (this.#lastTick ?? tick);
    const events = unseenSteps > 0 ? this.recent.slice(-unseenSteps).flat() : [];
    // A picture that may be the last for a while is whole too.
    const isStill = tick === this.#lastTick || outcome === "over";
    const whole = wanted || isStill || this.#hasPassed(WHOLE_STEPS);
    const hasOverview = whole || this.#hasPassed(OVERVIEW_STEPS);
    this.#lastTick = tick;
    if (whole) {
      this.#trails.clear();
      this.#pellets.clear();
    }

    const mine = this.own.map((id) => snakes[id]);
    const followed = mine.length > 0 ? mine.map((snake) => this.#follow(snake)) : [this.#lead()];
    const follows = width > WIDEST_FIXED_FIELD;
    const sights = follows
      ? followed.map((snake) => this.#sightOf(snake))
      : [{ at: followed[0].head, across: Infinity, down: Infinity }];
    const { length, kills, death } = longest(mine.length > 0 ? mine : followed);
    return {
      kind: "arena",
      preset: rules.preset.name,
      width,
      height,
      isRound,
      tick,
      outcome,
      whole,
      people: rules.people,
      mine: this.own,
      followed: followed.map(({ id }) => id),
      follows,
      focusY: follows ? 0.5 : Math.round(100 * followed[0].head.y / height) / 100,
      score: length,
      kills,
      death,
      ranking: rank(snakes, [...snakes.slice(0, rules.people), ...followed]),
      snakes: this.#snakesIn(sights, followed),
      ...this.#pelletsIn(sights),
      overview: hasOverview ? snakes.map(outline) : null,
      events: events.filter((event) => event.kind === "died" || isIn(sights, event.pellet))
        .map(roundEvent),
    };
  }

  /** Whether a multiple of `period` has come since the last view. */
  #hasPassed(period: number): boolean {
    if (this.#lastTick === null) return true;
    return Math.floor(this.arena.tick / period) !== Math.floor(this.#lastTick / period);
  }

  /** A person's camera is on their snake, and once that has died, on one that plays on. */
  #follow(snake: Snake): Snake {
    if (!snake.death) return snake;
    const diedAt = this.#diedAt.get(snake) ?? this.arena.tick;
    this.#diedAt.set(snake, diedAt);
    return this.arena.tick - diedAt < MOURNING_STEPS ? snake : this.#lead();
  }

  /** The leader among the living people, or in a game with no people, among all. */
  #lead(): Snake {
    const contenders = this.arena.snakes.slice(0, this.arena.rules.people || undefined);
    const living = contenders.filter(({ death }) => !death);
    if (living.length === 0) return this.#leader ??= longest(contenders);
    const leader = longest(living);
    // The camera would be restless if it went with every change of the lead.
    const stays = this.#leader && !this.#leader.death && 2 * this.#leader.length > leader.length;
    return this.#leader = stays ? this.#leader! : leader;
  }

  #sightOf({ head, radius }: Snake): Sight {
    const opening = this.arena.tick < OPENING.steps ? OPENING.zoom : 1;
    const zoom = opening * zoomOf(this.arena.rules.preset.name, radius);
    return { at: head, across: zoom * SIGHT.x, down: zoom * SIGHT.y };
  }

  #snakesIn(sights: readonly Sight[], followed: readonly Snake[]): ArenaSnakeView[] {
    const { snakes, marks, tick } = this.arena;
    const isSeen = new Uint8Array(snakes.length);
    for (const { id } of followed) isSeen[id] = 1;
    for (const { at, across, down } of sights) {
      for (const mark of marks.around(at, across, down)) isSeen[mark.snake] = 1;
    }
    const seen = snakes.filter(({ id }) => isSeen[id]);
    const shown = this.#trails;
    this.#trails = new Map(seen.map(({ id, trail }) => [id, trail[0].serial + trail.length]));
    return seen.map((snake) => viewSnake(snake, tick, shown.get(snake.id) ?? 0));
  }

  #pelletsIn(sights: readonly Sight[]): Pick<ArenaView, "pellets" | "gone"> {
    const shown = this.#pellets;
    const view = ++this.#views;
    const pellets: Pellet[] = [];
    for (const { at, across, down } of sights) {
      for (const pellet of this.arena.pellets.around(at, across, down)) {
        if (!shown.has(pellet)) pellets.push(roundPlace(pellet));
        shown.set(pellet, view);
      }
    }
    const gone: number[] = [];
    shown.forEach((lastSeen, pellet) => {
      if (lastSeen === view) return;
      gone.push(pellet.id);
      shown.delete(pellet);
    });
    return { pellets, gone };
  }
}

function longest(snakes: readonly Snake[]): Snake {
  return snakes.reduce((best, snake) => snake.length > best.length ? snake : best);
}

function isIn(sights: readonly Sight[], { x, y }: Point): boolean {
  return sights.some(({ at, across, down }) =>
    Math.abs(x - at.x) <= across && Math.abs(y - at.y) <= down
  );
}

function roundPlace<Thing extends Point>(thing: Thing): Thing {
  return { ...thing, x: rounded(thing.x), y: rounded(thing.y) };
}

function roundEvent(event: ArenaEvent): ArenaEvent {
  if (event.kind === "ate") return { ...event, pellet: roundPlace(event.pellet) };
  return { ...event, at: roundPlace(event.at) };
}

function viewSnake(snake: Snake, tick: number, firstUnseen: number): ArenaSnakeView {
  const { id, head, heading, boosting, trail } = snake;
  const unseen = trail.slice(Math.max(0, firstUnseen - trail[0].serial));
  return {
    id,
    life: snake.deaths - (snake.death ? 1 : 0),
    x: rounded(head.x),
    y: rounded(head.y),
    heading,
    boosting,
    dead: snake.death !== null,
    safeFor: Math.max(0, snake.safeUntil - tick),
    radius: rounded(snake.radius),
    segments: trail.length,
    lead: rounded(snake.progress * PACE),
    marks: unseen.flatMap(({ x, y }) => [rounded(x), rounded(y)]),
  };
}

function rank(snakes: readonly Snake[], listed: readonly Snake[]): Rank[] {
  const lengths = snakes.map(({ length }) => length).sort((a, b) => b - a);
  return snakes.toSorted((a, b) => b.length - a.length)
    .filter((snake, index) => index < TOP || listed.includes(snake))
    .map(({ id, length }) => [lengths.indexOf(length) + 1, id, length]);
}

function outline({ trail, death }: Snake): number[] {
  const points: number[] = [];
  for (let at = trail.length - 1; at >= 0 && !death; at -= OVERVIEW_MARKS_APART) {
    points.push(Math.round(trail[at].x), Math.round(trail[at].y));
  }
  return points;
}
