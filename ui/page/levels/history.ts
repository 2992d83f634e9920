/** How many steps can be undone. */
const DEPTH = 200;

/** A value with its past and its undone future. */
export class History<T> {
  #past: T[] = [];
  #future: T[] = [];
  #topic: string | undefined;

  constructor(public present: T) {}

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row with the same `topic`, such as the letters of a name, are undone as one. */
  change(next: T, topic?: string): void {
    if (topic === undefined || topic !== this.#topic) {
      this.#past = [...this.#past.slice(1 - DEPTH), this.present];
    }
    this.#future = [];
    this.#topic = topic;
    this.present = next;
  }

  undo(): void {
    this.#shift(this.#past, this.#future);
  }

  redo(): void {
    this.#shift(this.#future, this.#past);
  }

  #shift(from: T[], to: T[]): void {
    if (from.length === 0) return;
    to.push(this.present);
    this.present = from.pop()!;
    this.#topic = undefined;
  }
}
