import type { LevelSettings } from "../../levels/level.ts";
import { settingsOf } from "../../levels/stars.ts";
import type { Clock } from "../../match/clock.ts";
import type { FrameState } from "../../match/frame.ts";
import { Game } from "../../match/game.ts";
import { Match } from "../../match/match.ts";
import type { Result } from "../../match/result.ts";
import type { Seat } from "../../match/seats.ts";
import type { Input, World } from "../../match/world.ts";
import { abilitiesOf, MODES } from "../../options/modes.ts";
import type { SeatView } from "../../session/protocol.ts";
import { AUTOSAVE_MS } from "../../session/unfinished.ts";
import { MAX_REPLAY_BYTES } from "../limits.ts";
import type { GameFacts } from "../messages.ts";
import type { FrameSource, Member } from "./member.ts";
import type { Seating } from "./seating.ts";

/** Whoever comes back has this long to find their snake before the pilot lets go of it. */
export const HAND_BACK_MS = 2000;
/** Pilots finish a round in which no person is left so many times faster. */
const PILOTS_PACE = 16;

export interface GameListener {
  /** There is a new frame to send. */
  onFrame(): void;
  /** A pilot has taken a member's snakes, or has given them back. */
  onStandIn(): void;
  onOver(): void;
}

/** One match of a room: whose keys steer which snake, and the pilots who take over from the absent. */
export class RoomGame implements FrameSource {
  readonly game: Game;
  readonly #match: Match;
  readonly #level: LevelSettings | null;
  /** Who has come back and still has a stand-in, and how to call off the end of that. */
  readonly #handBacks = new Map<Member, () => void>();
  /** The seats whose people have pressed a key. One who has not is credited with nothing. */
  readonly #steered = new Set<Seat>();
  /** The seats whose people have left, or have been away too long to be waited for. */
  readonly #deserted = new Set<Seat>();
  readonly #id = crypto.randomUUID();
  #reported = { at: -Infinity, deaths: 0 };
  #isPausedByLeader = false;
  #wasEnded = false;
  /** Null until it has ended. */
  result: Result | null = null;

  /** Throws a `Refusal` if the snakes do not fit the board. */
  constructor(
    readonly seating: Seating,
    rules: number | undefined,
    private readonly clock: Clock,
    private readonly listener: GameListener,
  ) {
    const { options, seats } = seating;
    this.game = new Game(options, { seats, rules });
    this.#match = new Match(this.game, clock, () => this.#onChange());
    const level = settingsOf(options);
    this.#level = level && withoutBoard(level);
  }

  get world(): World {
    return this.game.world;
  }

  /** Nobody may hurry a room's match, even while pilots have every snake. */
  get state(): FrameState {
    const state = { ...this.#match.state(false), pace: null };
    return this.#wasEnded ? { ...state, phase: "paused", interval: undefined } : state;
  }

  get isOver(): boolean {
    return this.#wasEnded || this.#match.phase === "over";
  }

  seatsOf(member: Member): readonly Seat[] {
    return this.seating.byMember.get(member) ?? [];
  }

  hasStandIn(member: Member): boolean {
    return this.seatsOf(member).some(({ driver }) => driver.kind === "pilot");
  }

  /** The seed would tell where food falls, and the level's text what the dark hides. */
  factsFor(member: Member): Omit<GameFacts, "activityId"> {
    const { level: _text, ...options } = this.game.options;
    const { people } = this.seating;
    const own = this.seatsOf(member);
    const seats = this.game.seats.map((seat, at): SeatView => ({
      name: seat.name,
      snakes: seat.snakes,
      driver: at < people.length ? "guest" : "pilot",
      look: people[at]?.look,
      own: own.includes(seat),
    }));
    const level = this.#level;
    return { options: { ...options, seed: 0 }, levelName: level?.name ?? null, level, seats };
  }

  start(): void {
    this.#match.countDown();
  }

  togglePause(): void {
    this.#isPausedByLeader = this.#match.phase !== "paused";
    if (this.#isPausedByLeader) this.#match.pause();
    else this.#match.resume();
  }

  /** `player` counts the member's own seats. */
  steer(member: Member, input: Input, player: number): void {
    const seat = this.seatsOf(member)[player];
    if (!seat) return;
    if (this.hasStandIn(member)) this.#handBack(member);
    this.#steered.add(seat);
    for (const snake of seat.snakes) this.#match.input(input, snake);
  }

  /** Tells members how they stand, so that their own Snake can keep it. */
  report(members: Iterable<Member> = this.seating.byMember.keys()): void {
    const { game, result: final } = this;
    if (game.log.ticks === 0) return;
    const result = final ?? game.result();
    const whole = final && game.recording();
    const recording = whole && whole.moves.length <= MAX_REPLAY_BYTES ? whole : null;
    for (const member of members) {
      const own = this.seatsOf(member).flatMap((seat, player) =>
        this.#steered.has(seat) ? [{ player, seat: game.seats.indexOf(seat) }] : []
      );
      if (!member.keepsScores || own.length === 0) continue;
      const options = final || member.channel?.isLocal ? game.options : null;
      const part = { id: this.#id, hasEnded: final !== null, result, own, options, recording };
      member.send({ type: "part", part });
    }
  }

  /** The match no longer goes on for this member's sake. */
  desert(member: Member): void {
    for (const seat of this.seatsOf(member)) this.#deserted.add(seat);
    this.takeOver(member);
  }

  takeOver(member: Member): void {
    this.#handBacks.get(member)?.();
    for (const seat of this.seatsOf(member)) seat.driver = { kind: "pilot", difficulty: "normal" };
    // After a lost life, a game for one waits for a key that would now never come.
    if (this.game.runsItself && this.game.log.ticks > 0) this.#match.start();
  }

  handBackSoon(member: Member): void {
    for (const seat of this.seatsOf(member)) this.#deserted.delete(seat);
    if (!this.hasStandIn(member)) return;
    this.#handBacks.get(member)?.();
    this.#handBacks.set(member, this.clock.after(HAND_BACK_MS, () => this.#handBack(member)));
  }

  /** Ends it before its rules do. */
  end(): void {
    this.stop();
    this.#wasEnded = true;
    this.listener.onFrame();
    this.#conclude();
  }

  stop(): void {
    this.#match.stop();
    for (const cancel of this.#handBacks.values()) cancel();
  }

  #handBack(member: Member): void {
    this.#handBacks.get(member)?.();
    for (const seat of this.seatsOf(member)) seat.driver = { kind: "guest" };
    this.listener.onStandIn();
  }

  #onChange(): void {
    const { phase } = this.#match;
    // A match pauses itself when its process stalls. Here others are waiting, so it goes on.
    const hasStalled = phase === "paused" && !this.#isPausedByLeader && !this.#match.isIdle;
    if (hasStalled) return this.#match.resume();
    const { options, log } = this.game;
    const isSkipped = phase === "playing" && log.ticks % abilitiesOf(options).stepsAFrame !== 0;
    if (!isSkipped) this.listener.onFrame();
    if (phase === "over") return this.#conclude();
    this.#reportIfDue();
    const isForNobody = phase === "playing" && this.#isForNobody();
    // In a game of rounds, the people who are out are back in the next.
    if (isForNobody && !MODES[options.mode].roundsToWin) this.end();
    else this.#match.pace = isForNobody ? PILOTS_PACE : 1;
  }

  /** Whether people sat down to it, and none who is still here has a snake. */
  #isForNobody(): boolean {
    const taken = this.game.seats.slice(0, this.seating.people.length);
    const isInPlay = (seat: Seat, snake: number): boolean =>
      !this.#deserted.has(seat) && this.world.isInPlay(snake);
    return taken.length > 0 && !taken.some(isInPlay);
  }

  /** As often as a game alone is saved, and at each death, after which a player may leave at once. */
  #reportIfDue(): void {
    const deaths = this.game.tallies.reduce((sum, tally) => sum + tally.deaths.length, 0);
    const at = this.clock.now();
    if (deaths === this.#reported.deaths && at - this.#reported.at < AUTOSAVE_MS) return;
    this.#reported = { at, deaths };
    this.report();
  }

  #conclude(): void {
    this.result = this.game.result();
    this.report();
    this.listener.onOver();
  }
}

/** The settings of a level that has been read come with its picture, which the dark must hide. */
function withoutBoard(level: LevelSettings): LevelSettings {
  const { name, goal, quota, speed, seconds, rivals, twists, par } = level;
  return { name, goal, quota, speed, seconds, rivals, twists, par };
}
