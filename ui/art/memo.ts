/** One snake goes through fewer shapes than this. When there are more, all are forgotten. */
const MAX_KEPT = 5000;

/** A gliding snake takes the same shapes again and again, so each is worked out once. */
export class Memo<T> {
  readonly #kept = new Map<string, T>();

  /** `key` holds all that the result depends on. */
  get(key: readonly unknown[], make: () => T): T {
    const name = key.join();
    const known = this.#kept.get(name);
    if (known !== undefined) return known;
    if (this.#kept.size >= MAX_KEPT) this.#kept.clear();
    const made = make();
    this.#kept.set(name, made);
    return made;
  }
}
