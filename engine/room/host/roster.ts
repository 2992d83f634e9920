import type { Dismissal, Person } from "../../session/room_status.ts";
import { MAX_MEMBERS, PLACE_KEPT_MS } from "../limits.ts";
import type { Hello } from "../messages.ts";
import { nameAmong, numberAmong } from "../people.ts";
import { Member } from "./member.ts";

/** Guests make up their own keys, so there must be an end to remembering them. */
const MAX_KNOWN_KEYS = 1000;

/** Who is in a room, who may come in, and who they are when they come back. */
export class Roster {
  /** In the order in which they came. */
  members: readonly Member[] = [];
  isLocked = false;
  /** Whoever has been here before may come back into a locked room, unless they were removed. */
  readonly #known = new Map<string, { readonly device: string; readonly isBanned: boolean }>();
  /** Who was away for too long to be waited for, and since when. Latest first. */
  #dropped: { readonly member: Member; readonly at: number }[] = [];
  #nextId = 1;

  constructor(
    private readonly now: () => number,
    private readonly hasSeat: (member: Member) => boolean,
  ) {}

  get leader(): Member | undefined {
    return this.members[0];
  }

  /** The member that has said this hello before, or that an earlier screen of its device left. */
  returning({ key, device = key }: Hello): Member | undefined {
    const all = this.#withDropped();
    const left = all.filter((member) => member.device === device && member.isAway);
    return all.find((member) => member.key === key) ?? left.find(this.hasSeat) ?? left[0];
  }

  /** The member that says this hello, new or returning, or why there is none. */
  admit(hello: Hello): Member | Dismissal {
    if (this.#isBanned(hello)) return "removed";
    const returning = this.returning(hello);
    const isListed = returning !== undefined && this.members.includes(returning);
    if (!returning && this.isLocked && !this.#mayPassLock(hello)) return "locked";
    if (!isListed && this.members.length >= MAX_MEMBERS) return "full";
    const member = returning ?? new Member(this.#nextId++, hello);
    if (!isListed) this.#list(member);
    this.#known.delete(member.key);
    member.key = hello.key;
    member.gridOnly = hello.gridOnly;
    this.introduce(member, hello.people);
    this.#remember(member, false);
    return member;
  }

  /** Gives the member's people names and numbers of their own. Nobody else's change. */
  introduce(member: Member, wishes: readonly Person[]): void {
    const others = this.#withDropped().flatMap((other) => other === member ? [] : other.people);
    const present = this.members.flatMap((other) => other === member ? [] : other.people);
    const { people: before, wishes: wishedBefore } = member;
    member.wishes = wishes;
    member.people = [];
    for (const [at, { name: wish, look }] of wishes.entries()) {
      const name = wish === wishedBefore[at]?.name ? before[at].name : wish;
      member.people = [...member.people, {
        name: nameAmong([...present, ...member.people], name),
        look,
        number: before[at]?.number ?? numberAmong([...others, ...member.people]),
      }];
    }
  }

  /** One that `mayReturn` is then who it was, in its old place in the list. */
  forget(member: Member, mayReturn: boolean): void {
    this.members = this.members.filter((other) => other !== member);
    if (mayReturn) {
      this.#dropped = [{ member, at: this.now() }, ...this.#dropped].slice(0, MAX_MEMBERS);
    }
    // With nobody left to unlock it, a served room would stay locked for ever.
    if (this.members.length === 0) this.isLocked = false;
  }

  moveToEnd(member: Member): void {
    this.members = [...this.members.filter((other) => other !== member), member];
  }

  ban(member: Member): void {
    this.#remember(member, true);
  }

  #withDropped(): Member[] {
    this.#dropped = this.#dropped.filter(({ at }) => this.now() - at < PLACE_KEPT_MS);
    return [...this.members, ...this.#dropped.map(({ member }) => member)];
  }

  /** Whoever leads now goes on leading. */
  #list(member: Member): void {
    this.#dropped = this.#dropped.filter((dropped) => dropped.member !== member);
    const ahead = this.members.filter(({ id }, at) => at === 0 || id < member.id);
    this.members = [...ahead, member, ...this.members.filter((other) => !ahead.includes(other))];
  }

  #isBanned({ key, device = key }: Hello): boolean {
    return this.#known.get(key)?.isBanned ??
      [...this.#known.values()].some((known) => known.device === device && known.isBanned);
  }

  /** A device gets back in with as many screens as it had, and no more. */
  #mayPassLock({ key, device = key }: Hello): boolean {
    if (this.#known.has(key)) return true;
    const unused = [...this.#known].find(([old, known]) =>
      known.device === device && !this.members.some((member) => member.key === old)
    );
    return unused !== undefined && this.#known.delete(unused[0]);
  }

  #remember({ key, device }: Member, isBanned: boolean): void {
    this.#known.set(key, { device, isBanned });
    const [oldest] = this.#known.keys();
    if (this.#known.size > MAX_KNOWN_KEYS) this.#known.delete(oldest);
  }
}
