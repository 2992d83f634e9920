import { Game, type Recording } from "../match/game.ts";
import type { Purpose } from "../match/purpose.ts";
import { Ghost } from "../match/replay.ts";
import type { Handback } from "../match/rewind.ts";
import { utcDate } from "../options/daily.ts";
import { canHaveGhost, choicesLike, resolveOptions, takes } from "../options/modes.ts";
import { Refusal } from "../refusal.ts";
import type { SaveWriter } from "../store/saves/save_writer.ts";
import type { Scores } from "../store/scores.ts";
import type { Preferences } from "./preferences.ts";
import type { GhostKind, Launch } from "./protocol.ts";
import type { Services } from "./services.ts";

/** A game, and what it is for. */
export interface Setup {
  readonly game: Game;
  readonly purpose: Purpose;
  readonly ghost: { readonly ghost: Ghost; readonly kind: GhostKind } | null;
  /** In practice: where the player was given the snake. */
  readonly handback?: Handback;
  /** What has saved a continued game so far. */
  readonly writer?: SaveWriter;
}

/** Makes the game for a purpose. Each way throws a `Refusal` if it cannot be played. */
export class Setups {
  constructor(
    private readonly launch: Launch,
    private readonly preferences: Preferences,
    private readonly scores: Scores,
    private readonly services: Services,
  ) {}

  /** The flags have been checked, but the remembered choices may not fit with them. */
  opening(): Setup {
    const { choices, toBeat, rules } = this.launch;
    try {
      return this.fresh({ choices: this.preferences.opening(), toBeat, rules });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return this.fresh({ choices, toBeat, rules });
    }
  }

  /** A new game. Given the purpose of the last, it is that one again. */
  fresh(wanted: Omit<Purpose, "day">): Setup {
    const { clock, newSeed } = this.services;
    const today = utcDate(clock.date());
    const purpose = { ...wanted, choices: this.preferences.complete(wanted.choices), day: today };
    const { raced, choices } = purpose;
    const options = raced?.options ?? resolveOptions(choices, { seed: newSeed(), today });
    const game = new Game(options, { rules: raced?.rules ?? purpose.rules });
    const { handover } = game.controls;
    if (this.launch.autopilot && handover && !raced) handover.engaged = true;
    return this.continued(game, purpose);
  }

  /** A race against a game that has nothing to do with the present one. */
  race(raced: Recording): Setup {
    const { mode, seed } = raced.options;
    const choices = { ...choicesLike(raced.options), ...takes(mode, "seed") && { seed } };
    return this.fresh({ choices, raced });
  }

  /** The campaign's next level. A challenge or a ghost, and the options that it set, stay behind. */
  nextLevel({ choices, toBeat, raced }: Purpose, stage: number): Setup {
    const { players } = choices;
    const own = { ...this.preferences.settings.modes.campaign, ...players && { players } };
    return this.fresh({ choices: { ...toBeat || raced ? own : choices, mode: "campaign", stage } });
  }

  /** The menu and the editor go on showing the choices of the real game, which waits behind it. */
  practice(game: Game, handback: Handback, { choices, day, isTrial }: Purpose): Setup {
    return { game, purpose: { choices, day, isTrial, isPractice: true }, ghost: null, handback };
  }

  continued(game: Game, purpose: Purpose): Setup {
    return { game, purpose, ghost: this.#ghostFor(game, purpose.raced) };
  }

  /** The game that was asked for as a rival, or else the best one kept on this very seed. */
  #ghostFor({ options }: Game, raced?: Recording): Setup["ghost"] {
    if (!canHaveGhost(options)) return null;
    const best = this.scores.of(options).find(({ seed }) => seed === options.seed);
    const kept = best ? this.scores.replay(best.id) : null;
    const recording = raced ?? kept;
    if (!recording) return null;
    const isBest = recording.moves === kept?.moves;
    const kind = recording.assisted ? "autopilot" : isBest ? "best" : "other";
    return { ghost: new Ghost(recording), kind };
  }
}
