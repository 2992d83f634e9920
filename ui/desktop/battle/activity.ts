import type { BattleFrame, BattleOpening } from "../../../engine/battle/messages.ts";
import { readTranscript } from "../../../engine/battle/transcript.ts";
import type { Grid } from "../../../engine/grid/state.ts";
import type { FrameState } from "../../../engine/match/frame.ts";
import type { Recording } from "../../../engine/match/game.ts";
import type { Seat } from "../../../engine/match/seats.ts";
import type { World } from "../../../engine/match/world.ts";
import type { GridWorld } from "../../../engine/match/worlds/grid_world.ts";
import type { Options } from "../../../engine/options/options.ts";
import { Watching } from "../../../engine/session/commands/overlays.ts";
import type { Command } from "../../../engine/session/protocol.ts";
import type { Activity, BattleHost } from "../../../engine/session/services.ts";
import type { SnakeColourName, SnakeLook } from "../../../engine/store/looks.ts";
import { rgbOf } from "../../art/colour.ts";
import { COLOURINGS } from "../../art/themes/skins.ts";
import { Findings } from "./findings.ts";
import { nextMoves, turnAt } from "./frame.ts";
import { type PastBattle, pastBattle } from "./game_file.ts";
import { Inquiries } from "./inquiries.ts";
import { lineUp, planFromMenu } from "./lineup.ts";
import { type Fixture, LiveBattle } from "./live_battle.ts";

/** Refuses a file that cannot be read, and a plan with a bot that is down. */
export async function openBattle(
  opening: BattleOpening,
  host: BattleHost,
): Promise<BattleActivity> {
  if ("file" in opening) opening = { transcript: readTranscript(opening.file.split(/\r\n?|\n/)) };
  if ("transcript" in opening) return new BattleActivity(pastBattle(opening.transcript), host);
  const plan = "plan" in opening ? opening.plan : planFromMenu(opening.menu, host.newSeed());
  return new BattleActivity({ plan, lineup: await lineUp(plan) }, host);
}

/** A battle in the foreground: a live game or its replay, with what its bots were told and answered. */
class BattleActivity implements Activity {
  readonly #inquiries: Inquiries;
  readonly #findings: Findings;
  #battle: LiveBattle | PastBattle;
  /** The replay in the picture. A live game waits behind it. */
  #review: Watching | null = null;
  #stopped = false;

  constructor(source: Fixture | PastBattle, private readonly host: BattleHost) {
    const urls = "plan" in source ? source.lineup.map(({ bot }) => bot?.url ?? "") : [];
    this.#inquiries = new Inquiries(urls, () => this.#stopped || host.onChange(false));
    this.#findings = new Findings(host.clock, () => host.onChange(false));
    this.#battle = "plan" in source ? this.#newGame(source, 0) : source;
    if (!this.#live) this.#review = this.#replay();
  }

  get options(): Options {
    return this.#shown.options;
  }

  get world(): World {
    return this.#shown.world;
  }

  get seats(): readonly Seat[] {
    if (!this.#review) return this.#shown.seats;
    const { snakes } = this.#battle.transcript.opening.board;
    return this.#review.seats.map((seat, index) => ({ ...seat, name: snakes[index].name }));
  }

  get recording(): Recording {
    return this.#battle.recording;
  }

  get state(): FrameState {
    const { state } = this.#shown;
    const route = state.phase === "paused" ? this.#findings.routeOn(this.#grid) : undefined;
    return { ...state, route, battle: this.#frame() };
  }

  get startsItself(): boolean {
    return this.#shown.startsItself;
  }

  lookOf({ snakes: [snake] }: Seat): SnakeLook | undefined {
    return lookFor(this.#battle.transcript.opening.board.snakes[snake].customizations.color);
  }

  start(): void {
    this.#shown.start();
  }

  handle(command: Command, own: readonly Seat[]): void {
    if (command.type === "askBot") this.#askAgain(command.snake, command.url);
    else if (command.type === "rematch") this.#rematch();
    else if (command.type === "stopWatching") this.#closeReview();
    else if (command.type === "rewind") this.#showLastChance();
    else if (this.#review) this.#review.handle(command);
    else if (command.type === "seek") this.#openReview(command.tick);
    else if (command.type === "watch") this.#reviewLastMove();
    else this.#shown.handle(command, own);
  }

  stop(): void {
    this.#stopped = true;
    this.#leave();
  }

  get #live(): LiveBattle | null {
    return this.#battle instanceof LiveBattle ? this.#battle : null;
  }

  get #shown(): Activity {
    return this.#review ?? this.#live!.game;
  }

  get #grid(): Grid {
    return (this.world as GridWorld).grid;
  }

  #frame(): BattleFrame {
    const grid = this.#grid;
    const { transcript } = this.#battle;
    const { turn, snakes: known } = turnAt(transcript, grid);
    const moves = this.#review ? nextMoves(this.#review.recording, grid) : [];
    const { opening, turns } = transcript;
    const snakes = known.map((one, id) => ({
      ...one,
      ...this.#inquiries.about(id, turn.turn),
      finding: this.#findings.about(id),
      move: moves[id] ?? null,
      fault: this.#live?.faults[one.death?.turn ?? grid.tick]?.[id] ?? null,
    }));
    const result = grid.tick === turns.length - 1 ? transcript.result : null;
    const canGoBack = this.#live !== null && this.#review !== null;
    // A review must not offer to throw away the unfinished game behind it.
    const canRematch = canGoBack ? transcript.result !== null : this.#live !== null;
    const asked = opening.board.snakes.findIndex(({ id }) => id === opening.you.id);
    const you = !this.#live && turns.length === 1 && asked >= 0 ? asked : undefined;
    return { ...turn, snakes, you, result, canRematch, canGoBack };
  }

  #newGame(fixture: Fixture, index: number): LiveBattle {
    const onChange = (whole: boolean): void => {
      const isStill = ["paused", "over"].includes(live.game.match.phase);
      if (isStill) this.#findings.lookInto(live.recording);
      this.host.onChange(whole);
    };
    const live = new LiveBattle(fixture, index, { ...this.host, onChange }, () => this.#rematch());
    return live;
  }

  #replay(): Watching {
    this.#findings.lookInto(this.recording);
    return new Watching(this.recording, this.host.clock, (whole) => this.host.onChange(whole));
  }

  #rematch(): void {
    const live = this.#live;
    if (!live) return;
    this.#leave();
    this.#inquiries.forget();
    this.#battle = this.#newGame(live.fixture, live.index + 1);
    this.#review = null;
    this.host.onReplace();
  }

  /** The last move of a finished game is what one wants to understand. */
  #reviewLastMove(): void {
    if (this.#battle.transcript.result) this.#openReview(this.#grid.tick - 1);
  }

  #showLastChance(): void {
    const tick = this.#findings.chanceBefore(this.#grid.tick);
    if (tick === undefined) return;
    if (!this.#review) return this.#openReview(tick);
    this.#review.handle({ type: "leave" });
    this.#review.handle({ type: "seek", tick });
  }

  #openReview(tick: number): void {
    this.#shown.handle({ type: "leave" }, []);
    const review = this.#review = this.#replay();
    this.host.onReplace();
    review.handle({ type: "seek", tick });
  }

  #closeReview(): void {
    if (!this.#live || !this.#review) return;
    this.#review.handle({ type: "leave" });
    this.#review = null;
    this.host.onReplace();
  }

  #askAgain(id: number, url: string): void {
    const { turn, snakes } = turnAt(this.#battle.transcript, this.#grid);
    if (!snakes[id] || snakes[id].death) return;
    this.#shown.handle({ type: "leave" }, []);
    this.#inquiries.ask(id, url, turn, snakes[id].snake);
  }

  #leave(): void {
    this.#findings.forget();
    this.#review?.stop();
    this.#live?.stop();
  }
}

/** The look nearest to the colour that a bot asks for. What is no colour asks for nothing. */
function lookFor(colour: string): SnakeLook | undefined {
  if (!/^#(\p{AHex}{3}){1,2}$/u.test(colour)) return undefined;
  const wanted = rgbOf(colour);
  const gap = (name: SnakeColourName): number =>
    Math.hypot(...rgbOf(COLOURINGS[name][1]).map((part, index) => part - wanted[index]));
  const plain = (Object.keys(COLOURINGS) as SnakeColourName[]).filter((name) => name !== "rainbow");
  return { colour: plain.reduce((best, name) => gap(name) < gap(best) ? name : best) };
}
