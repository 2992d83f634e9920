import { type Problem, Refusal } from "../refusal.ts";
import type { Command } from "./protocol.ts";

const MAX_NOTICES = 3;

/** The commands by which a player leaves a refusal behind: to open the menu, or to play on. */
export const MOVING_ON: readonly Command["type"][] = ["browse", "toggle", "confirm"];

/** What the player has yet to read, such as a file that could not be saved. */
export class Notices {
  /** A new array after each change. */
  list: readonly Problem[] = [];
  #seen: readonly Problem[] = [];
  #refusal: Problem | null = null;

  constructor(private readonly log?: (problem: Problem) => void) {}

  add<P extends Problem>(problem: P): void {
    const others = this.list.filter((notice) => JSON.stringify(notice) !== JSON.stringify(problem));
    this.list = [...others, problem].slice(-MAX_NOTICES);
    this.log?.(problem);
  }

  /**
   * The one way in which a refusal reaches the screen. It takes the place of the one before. Any
   * other error is a fault in the program, and is thrown on.
   */
  addRefusal(error: unknown): void {
    if (!(error instanceof Refusal)) throw error;
    this.dropRefusal();
    this.#refusal = error.problem;
    this.add(error.problem);
  }

  /** A refusal answers one wish, and goes when the player turns to something else. */
  dropRefusal(): void {
    if (!this.list.some((notice) => notice === this.#refusal)) return;
    this.list = this.list.filter((notice) => notice !== this.#refusal);
  }

  /** The list, for a screen that is about to show it. */
  show(): readonly Problem[] {
    this.#seen = this.list;
    return this.list;
  }

  /** What was shown over one game does not stay for the next. */
  dropSeen(): void {
    this.list = this.list.filter((notice) => !this.#seen.includes(notice));
  }

  clear(): void {
    this.list = [];
  }
}
