import type { Choices } from "../../options/options.ts";
import { Refusal } from "../../refusal.ts";
import type { Dismissal, MemberView, RoomView } from "../../session/room_status.ts";
import { AWAY_MS, MAX_MEMBERS } from "../limits.ts";
import type { GuestMessage, Hello } from "../messages.ts";
import { Matches, type RoomServices } from "./matches.ts";
import type { Channel, Member } from "./member.ts";
import { handleReplay } from "./replays.ts";
import type { RoomGame } from "./room_game.ts";
import { Roster } from "./roster.ts";
import { canDraw } from "./seating.ts";

/** How often a seat that is kept for an absent member is looked at again. */
const RECHECK_MS = 1000;

/** People who play together: who comes and goes, and what each of them may ask for. */
export class Room {
  readonly #roster: Roster;
  readonly #matches: Matches;
  readonly #graceTimers = new Map<Member, () => void>();
  #isClosed = false;

  /** Throws a `Refusal` if the game cannot be played. */
  constructor(choices: Choices, private readonly services: RoomServices, rules?: number) {
    this.#roster = new Roster(services.clock.now, (member) => this.#isPlaying(member));
    this.#matches = new Matches(services, {
      members: () => this.#roster.members,
      onChange: () => this.#tellAll(),
      onFrame: (game) => this.#roster.members.forEach((member) => member.sendFrame(game, false)),
    });
    this.#matches.choose(choices, rules);
  }

  /** The first to enter leads. Null if the channel has been dismissed. */
  enter(hello: Hello, channel: Channel): Member | null {
    this.#freePlaceFor(hello);
    const member = this.#isClosed ? "closed" : this.#roster.admit(hello);
    if (typeof member === "string") {
      channel.dismiss(member);
      return null;
    }
    const older = member.channel;
    member.channel = channel;
    older?.dismiss("replaced");
    this.#matches.reseat();
    this.regain(member);
    return member;
  }

  /** The member's line is down or silent. */
  lose(member: Member): void {
    if (member.isAway) return;
    const { clock } = this.services;
    member.isAway = true;
    member.watching?.handle({ type: "leave" }, []);
    this.#graceTimers.set(member, clock.after(AWAY_MS, () => this.#endGrace(member)));
    if (this.#matches.isRunning) this.#matches.current.takeOver(member);
    this.#tellAll();
  }

  regain(member: Member): void {
    this.#cancelGrace(member);
    member.comeBack();
    this.#matches.current.handBackSoon(member);
    this.#tellAll();
    this.#matches.finished?.report([member]);
  }

  /** Carries out what the member may ask for, and passes over everything else. */
  handle(member: Member, message: GuestMessage): void {
    const matches = this.#matches;
    switch (message.type) {
      case "steer":
      case "aim":
        if (matches.isRunning) matches.current.steer(member, message, message.player ?? 0);
        return;
      case "refresh":
        return member.sendFrame();
      case "leaveRoom":
        return this.#sendAway(member, "closed");
      case "ready":
        member.isReady = message.isOn && !matches.isRunning;
        break;
      case "profile":
        this.#roster.introduce(member, message.people);
        this.#matches.reseat();
        break;
      default:
        if (handleReplay(member, message, matches, this.services.clock)) break;
        if (member === this.#roster.leader) this.#lead(message);
        else return;
    }
    this.#tellAll();
  }

  close(): void {
    this.#isClosed = true;
    this.#matches.stop();
    for (const member of this.#roster.members) this.#forget(member, "closed");
  }

  #lead(message: GuestMessage): void {
    const matches = this.#matches;
    switch (message.type) {
      case "play":
        return this.#choose(message.choices);
      case "rivals":
        return this.#choose({ ...matches.choices, rivals: message.count });
      case "startMatch":
        return matches.start();
      case "endMatch":
        return matches.endEarly();
      case "toggle":
        return matches.isRunning ? matches.current.togglePause() : undefined;
      case "lockRoom":
        this.#roster.isLocked = message.isOn;
        return;
      case "removeGuest": {
        const guest = this.#roster.members.find(({ id }) => id === message.member);
        if (!guest || guest === this.#roster.leader) return;
        this.#roster.ban(guest);
        return this.#sendAway(guest, "removed");
      }
    }
  }

  #choose(choices: Choices): void {
    try {
      this.#matches.choose(choices);
    } catch (error) {
      // The leader's own Snake has made the same check, and has told them.
      if (!(error instanceof Refusal)) throw error;
    }
  }

  #isPlaying(member: Member): boolean {
    const { isRunning, current } = this.#matches;
    return isRunning && current.seatsOf(member).length > 0;
  }

  /** In a full room, somebody who is here comes before somebody who may come back. */
  #freePlaceFor(hello: Hello): void {
    const { members } = this.#roster;
    const returning = this.#roster.returning(hello);
    if (members.length < MAX_MEMBERS || members.some((member) => member === returning)) return;
    const absent = members.find((member) => member.isAway && !this.#isPlaying(member));
    if (absent) this.#sendAway(absent, null);
  }

  #endGrace(member: Member): void {
    if (!this.#isPlaying(member) || this.#roster.members.every(({ isAway }) => isAway)) {
      this.#sendAway(member, null);
    } else this.#keepSeat(member);
  }

  /** The seat is kept, but the others must not wait for an absent leader. */
  #keepSeat(member: Member): void {
    this.#roster.moveToEnd(member);
    this.#matches.current.desert(member);
    this.#graceTimers.set(
      member,
      this.services.clock.after(RECHECK_MS, () => this.#endGrace(member)),
    );
    this.#tellAll();
  }

  #sendAway(member: Member, cause: Dismissal | null): void {
    this.#forget(member, cause);
    if (this.#roster.members.length === 0) this.#matches.toLobby();
    else if (this.#matches.isRunning) this.#matches.current.desert(member);
    else this.#matches.reseat();
    this.#tellAll();
  }

  #forget(member: Member, cause: Dismissal | null): void {
    const { channel } = member;
    this.#cancelGrace(member);
    this.#roster.forget(member, cause === null);
    member.isReady = false;
    member.stopWatching();
    member.channel = null;
    channel?.dismiss(cause);
  }

  #cancelGrace(member: Member): void {
    this.#graceTimers.get(member)?.();
    this.#graceTimers.delete(member);
  }

  #tellAll(): void {
    showRoom(this.#roster, this.#matches);
  }
}

/** Tells each member how the room stands. This lists all that a guest learns, beside frames. */
function showRoom({ members, leader, isLocked }: Roster, matches: Matches): void {
  const { phase, current, finished, emptyBoard, fits, cleared } = matches;
  const { seed: _seed, level: _level, ...choices } = matches.choices;
  for (const member of members) {
    const isDrawn = canDraw(member, choices);
    // Somebody may still be watching the last match while the next one is being set up.
    const game = member.watching ? finished! : current;
    const shown = member.watching || isDrawn ? game : emptyBoard;
    const room: RoomView = {
      phase,
      you: member.id,
      leader: leader!.id,
      members: members.map((other) => viewMember(other, game)),
      numbers: shown.seating.people.map(({ number }) => number),
      isLocked,
      choices,
      fits,
      canDraw: isDrawn,
      hasStandIn: matches.isRunning && current.hasStandIn(member),
      result: isDrawn && shown === current ? current.result : null,
      cleared: [...cleared],
      hasNextLevel: (choices.stage ?? 1) !== (current.game.options.stage ?? 1),
    };
    member.show(room, shown.factsFor(member), member.watching ?? shown);
  }
}

function viewMember(member: Member, game: RoomGame): MemberView {
  const { id, people, isReady, isAway } = member;
  const seats = game.seatsOf(member).map((seat) => game.game.seats.indexOf(seat));
  return { id, people, seats, isReady, isAway };
}
