/** Rewind and "Play from here": a game that has been played is taken up again, and counts for nothing. */
import type { GridView } from "../../grid/view.ts";
import { type Clock, Metronome } from "../../match/clock.ts";
import type { FrameState, Practice } from "../../match/frame.ts";
import type { Game } from "../../match/game.ts";
import { gridOf } from "../../match/hindsight.ts";
import { gameAt, type Handback, playOn, rewind, tapeOf } from "../../match/rewind.ts";
import type { Seat } from "../../match/seats.ts";
import type { Task } from "../../match/task.ts";
import type { World } from "../../match/world.ts";
import { abilitiesOf } from "../../options/modes.ts";
import type { Options } from "../../options/options.ts";
import { refuse } from "../../refusal.ts";
import type { Foreground } from "../foreground.ts";
import { Watching } from "./overlays.ts";
import type { SessionParts } from "../parts.ts";
import type { Command } from "../protocol.ts";
import type { Activity } from "../services.ts";

export type PracticeProblem = { code: "noRewindHere" | "noRewindTogether" | "noRewindYet" };

/** Starts practice, from the game or the replay in the foreground. */
export class Rewinder {
  constructor(private readonly foreground: Foreground, private readonly parts: SessionParts) {}

  /** Throws a `Refusal` if what is in the foreground cannot be rewound. */
  rewind(): void {
    const { activity, live, task, setup: { handback } } = this.foreground;
    if (activity instanceof Winding) return activity.skip();
    if (task.kind === "rewind" || task.kind === "continue") return;
    if (!abilitiesOf(activity.options).rewind) refuse<PracticeProblem>({ code: "noRewindHere" });
    if (activity instanceof Watching) {
      activity.handle({ type: "leave" });
      return this.#begin(playOn({ ...activity.recording, ticks: activity.state.replay!.tick }));
    }
    if (!handback) {
      if (live.options.players > 1) refuse<PracticeProblem>({ code: "noRewindTogether" });
      if (!live.result?.seats[0].death) refuse<PracticeProblem>({ code: "noRewindYet" });
    }
    // The snake must not go on while the search looks at where it has been.
    if (live.match.phase !== "waiting") live.match.pause();
    this.#begin(rewind(live.game.recording(), handback?.snake ?? 0));
  }

  #begin(search: Task<Handback>): void {
    this.foreground.task.run("rewind", this.#windingBack(search));
  }

  *#windingBack(search: Task<Handback>): Task {
    const { foreground, parts: { clock, preferences } } = this;
    const handback = yield* search;
    const tape = preferences.settings.calm ? [] : yield* tapeOf(handback);
    const game = yield* gameAt(handback);
    foreground.task.end();
    const winding = tape.length === 0 ? null : new Winding(tape, game, handback, {
      clock,
      onChange: () => foreground.clients.sendFrame(false),
      onEnd: () => foreground.overlay(null),
    });
    foreground.practise(game, handback, winding);
    winding?.start();
  }
}

/** The whole way back takes about so long for each picture, within these limits. */
const PICTURE_MS = 90;
const SHORTEST_MS = 500;
const LONGEST_MS = 1500;

/** The game running backwards. It sets off slowly, hurries, and comes gently to rest. */
class Winding implements Activity {
  readonly options: Options;
  readonly seats: readonly Seat[];
  readonly world: World;
  readonly startsItself = false;
  readonly #metronome: Metronome;
  #shown = 0;

  constructor(
    private readonly tape: readonly World[],
    private readonly game: Game,
    private readonly handback: Handback,
    private readonly around: { clock: Clock; onChange(): void; onEnd(): void },
  ) {
    ({ options: this.options, seats: this.seats } = game);
    this.world = tape[0];
    this.#metronome = new Metronome(around.clock, () => this.#showNext(), () => this.skip());
  }

  get state(): FrameState {
    const { moves, reason } = this.handback;
    const practice = { rewound: { moves, reason }, isWinding: true, earlier: this.#earlier() };
    const interval = this.#gap();
    return { phase: "resuming", interval, pace: null, plan: null, assisted: false, practice };
  }

  start(): void {
    this.#metronome.reset();
    this.#metronome.next(this.#gap());
  }

  /** A steering key that comes now was meant for the snake that crashed. */
  handle({ type }: Command): void {
    if (type === "leave") this.skip();
  }

  skip(): void {
    this.around.onEnd();
  }

  stop(): void {
    this.#metronome.reset();
  }

  #showNext(): void {
    const world = this.tape[++this.#shown];
    if (!world) return this.around.onEnd();
    // The grid stays the same object, so that a screen is sent only the cells that differ.
    Object.assign(gridOf(this), gridOf({ world }), { events: [] });
    this.#metronome.next(this.#gap());
    this.around.onChange();
  }

  #earlier(): Practice["earlier"] {
    const world = this.tape[this.#shown + 1] ?? this.game.world;
    if (gridOf({ world }).tick !== gridOf(this).tick - 1) return undefined;
    const { snakes, twins } = world.viewer([this.handback.snake]).view(false) as GridView;
    return { snakes, twins };
  }

  #gap(): number {
    const { length } = this.tape;
    const mean = Math.max(SHORTEST_MS, Math.min(LONGEST_MS, length * PICTURE_MS)) / length;
    const fromMiddle = 2 * (this.#shown + 0.5) / length - 1;
    return mean * (0.6 + 1.2 * fromMiddle ** 2);
  }
}
