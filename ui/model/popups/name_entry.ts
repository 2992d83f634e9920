import type { Frame } from "../../../engine/match/frame.ts";
import type { Command, Status } from "../../../engine/session/protocol.ts";

/** What the session last said. */
interface Latest {
  readonly status: Status;
  readonly frame: Frame;
}

/** Spaces, and the characters that take room but draw nothing. */
const BLANK = /^[\s\p{Cc}\p{M}\p{Default_Ignorable_Code_Point}\u2800]*$/u;

/** The name on the score that this screen may sign: "" while it has none. Null if there is no such score. */
export function nameOnScore({ status, frame }: Latest): string | null {
  const { credit, rights } = status;
  return credit?.rank && rights === "owner" && !frame.replay ? credit.name : null;
}

/**
 * The box in which a score is signed. It opens only when it is asked for, so that no late turn
 * becomes a name. While it is open every letter is for it, and nothing is stored until it is done.
 */
export class NameEntry {
  /** What is in the box. Null while it is closed. */
  text: string | null = null;
  /** Whether the box has stayed open because its name is blank. */
  isRefused = false;
  #before = "";

  constructor(private readonly send: (command: Command) => void) {}

  get isOpen(): boolean {
    return this.text !== null;
  }

  open(state: Latest): void {
    this.text ??= nameOnScore(state);
    this.#before = nameOnScore(state) ?? "";
  }

  /** The box goes with its score. */
  follow(state: Latest): void {
    if (nameOnScore(state) === null) this.cancel();
  }

  type(text: string): void {
    this.text = text;
    this.isRefused = false;
  }

  /** Signs the score and closes the box, unless the name is blank. */
  submit(): void {
    const { text } = this;
    if (text === null || text === this.#before) return this.cancel();
    this.isRefused = BLANK.test(text);
    if (this.isRefused) return;
    this.cancel();
    this.send({ type: "sign", name: text.trim() });
  }

  /** The player has turned to something else. A name that was typed is not lost by that. */
  leave(): void {
    this.submit();
    this.cancel();
  }

  cancel(): void {
    this.text = null;
    this.isRefused = false;
  }
}
