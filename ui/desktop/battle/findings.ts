import { MOVE_WORDS } from "../../../engine/battle/api.ts";
import type { BattleFinding } from "../../../engine/battle/messages.ts";
import type { Grid } from "../../../engine/grid/state.ts";
import type { Clock } from "../../../engine/match/clock.ts";
import type { Route } from "../../../engine/match/frame.ts";
import type { Recording } from "../../../engine/match/game.ts";
import { type Finding, inquest } from "../../../engine/match/hindsight.ts";
import { runInSlices, type Task } from "../../../engine/match/task.ts";

/** Why each snake of a battle died. It is worked out in the background, while the viewer is in use. */
export class Findings {
  #all: readonly Finding[] = [];
  #ticks = 0;
  #cancel = (): void => {};

  constructor(private readonly clock: Clock, private readonly onFound: () => void) {}

  /** Does nothing if it has seen the game this far. */
  lookInto(recording: Recording): void {
    if (recording.ticks === this.#ticks) return;
    this.#cancel();
    this.#ticks = recording.ticks;
    // Not at once: whoever asks is in the middle of making a picture.
    this.#cancel = this.clock.after(0, () => {
      this.#cancel = runInSlices(this.#finding(recording), this.clock);
    });
  }

  forget(): void {
    this.#cancel();
    this.#all = [];
    this.#ticks = 0;
  }

  about(snake: number): BattleFinding | null {
    const finding = this.#all.find((one) => one.snake === snake);
    if (!finding) return null;
    const { killer, lastChance: chance } = finding;
    const lastChance = chance && { turn: chance.tick, move: MOVE_WORDS[chance.route[0].heading] };
    return { killer, lastChance };
  }

  /** The way out of the snake whose last chance the grid shows. */
  routeOn({ tick, snakes }: Grid): Route | undefined {
    const finding = this.#all.find(({ lastChance }) => lastChance?.tick === tick);
    return finding && { head: snakes[finding.snake].body.head, steps: finding.lastChance!.route };
  }

  /** The latest last chance before a turn. From the earliest, it goes round to the latest of all. */
  chanceBefore(turn: number): number | undefined {
    const turns = this.#all.flatMap(({ lastChance }) => lastChance?.tick ?? [])
      .sort((a, b) => b - a);
    return turns.find((one) => one < turn) ?? turns[0];
  }

  *#finding(recording: Recording): Task {
    this.#all = yield* inquest(recording);
    if (this.#all.length > 0) this.onFound();
  }
}
