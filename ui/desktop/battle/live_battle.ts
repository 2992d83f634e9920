import type { BattlePlan } from "../../../engine/battle/messages.ts";
import type { BotFault } from "../../../engine/battle/problems.ts";
import { type Transcript, TranscriptBuilder } from "../../../engine/battle/transcript.ts";
import type { Recording } from "../../../engine/match/game.ts";
import { Refusal } from "../../../engine/refusal.ts";
import { LiveGame } from "../../../engine/session/live_game.ts";
import type { BattleHost } from "../../../engine/session/services.ts";
import { OutputFile } from "../disk/output_file.ts";
import { Battle } from "./battle.ts";
import { fileText, type PastBattle } from "./game_file.ts";
import type { Contestant } from "./lineup.ts";

export interface Fixture {
  readonly plan: BattlePlan;
  readonly lineup: readonly Contestant[];
}

/** A battle that is played on a screen. Each turn is noted for the viewer, and written to `--output`. */
export class LiveBattle implements PastBattle {
  readonly game: LiveGame;
  /** By the turn that followed, and by snake. */
  readonly faults: BotFault[][] = [];
  readonly #battle: Battle;
  readonly #notes: TranscriptBuilder;
  #output: OutputFile | null = null;

  constructor(
    readonly fixture: Fixture,
    /** How many games of the fixture came before it. */
    readonly index: number,
    private readonly host: BattleHost,
    onRematch: () => void,
  ) {
    const battle = this.#battle = new Battle({
      ...fixture,
      index,
      onAnswer: (snake, { fault }, turn) => {
        if (fault) (this.faults[turn + 1] ??= [])[snake] = fault;
      },
    });
    this.#notes = new TranscriptBuilder(battle.line);
    this.game = new LiveGame(
      battle.game,
      {
        clock: host.clock,
        settings: () => host.settings(),
        onWanted: onRematch,
        onChange: () => {
          this.#follow();
          host.onChange(false);
        },
      },
    );
    this.#write();
  }

  get transcript(): Transcript {
    return this.#notes.transcript(this.#battle.result);
  }

  get recording(): Recording {
    return this.#battle.recording;
  }

  /** A game that is broken off leaves the file of the last finished one. */
  stop(): void {
    this.game.stop();
    this.#battle.end();
    this.#output?.discard();
  }

  /** Bots are asked as soon as a turn is shown, so that they think while it is on the screen. */
  #follow(): void {
    const battle = this.#battle;
    if (battle.turn.turn === battle.grid.tick) return;
    battle.noteTurn();
    this.#notes.add(battle.line);
    this.#write();
    if (battle.result) battle.end();
    else battle.answers();
  }

  /** If the file fails, the player is told, and the game goes on without it. */
  #write(): void {
    const battle = this.#battle;
    const { output } = this.fixture.plan;
    try {
      if (output && battle.grid.tick === 0) this.#output = new OutputFile(output);
      this.#output?.write(fileText(battle));
      if (battle.result) this.#output?.finish();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#output = null;
      this.host.notice(error.problem);
    }
  }
}
