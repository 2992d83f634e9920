import type { Point, Size } from "./geometry.ts";

const BUCKET_SIDE = 32;

/** Things that stand still, in square buckets, so that a search costs the same in any field. */
export class SpatialIndex<Item extends Point> {
  readonly #columns: number;
  readonly #rows: number;
  /** A bucket is replaced, never changed, so that copies of the index can share it. */
  #buckets: (readonly Item[])[];

  constructor(private readonly size: Size) {
    this.#columns = Math.ceil(size.width / BUCKET_SIDE);
    this.#rows = Math.ceil(size.height / BUCKET_SIDE);
    this.#buckets = new Array(this.#columns * this.#rows).fill([]);
  }

  add(item: Item): void {
    const at = this.#bucketOf(item);
    this.#buckets[at] = [...this.#buckets[at], item];
  }

  remove(item: Item): void {
    const at = this.#bucketOf(item);
    this.#buckets[at] = this.#buckets[at].filter((other) => other !== item);
  }

  /** What lies within `reachX` to the left or right of a point, and `reachY` above or below it. */
  around({ x, y }: Point, reachX: number, reachY = reachX): Item[] {
    const found: Item[] = [];
    const left = slot(x - reachX, this.#columns), right = slot(x + reachX, this.#columns);
    const top = slot(y - reachY, this.#rows), bottom = slot(y + reachY, this.#rows);
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const bucket = this.#buckets[row * this.#columns + column];
        for (let at = 0; at < bucket.length; at++) {
          const item = bucket[at];
          if (Math.abs(item.x - x) <= reachX && Math.abs(item.y - y) <= reachY) found.push(item);
        }
      }
    }
    return found;
  }

  copy(): SpatialIndex<Item> {
    const copy = new SpatialIndex<Item>(this.size);
    copy.#buckets = this.#buckets.slice();
    return copy;
  }

  #bucketOf({ x, y }: Point): number {
    return slot(y, this.#rows) * this.#columns + slot(x, this.#columns);
  }
}

function slot(coordinate: number, slots: number): number {
  return Math.max(0, Math.min(slots - 1, Math.floor(coordinate / BUCKET_SIDE)));
}
