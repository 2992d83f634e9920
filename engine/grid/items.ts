import type { Cell, Heading } from "./cells.ts";

/**
 * Where an item lies, from the bottom up.
 * - `ground` is part of the floor, and anything may lie on it.
 * - `pickup` lies on an empty cell, for a head to run into.
 * - `block` says what a wall of the map is made of.
 * - `food` is carried by the food in its cell, and goes where that goes.
 */
export type ItemLayer = "ground" | "pickup" | "block" | "food";

const BONUS_KINDS = ["double", "halve", "life", "reverse"] as const;
export type BonusKind = typeof BONUS_KINDS[number];

export const ITEM_LAYERS = {
  ice: "ground",
  mark: "ground",
  warning: "ground",
  hazard: "ground",
  blast: "ground",
  exit: "ground",
  double: "pickup",
  halve: "pickup",
  life: "pickup",
  reverse: "pickup",
  toadstool: "pickup",
  key: "pickup",
  mine: "pickup",
  crate: "block",
  brick: "block",
  statue: "block",
  portal: "food",
  wings: "food",
  shy: "food",
  rot: "food",
  number: "food",
  chest: "food",
  cage: "food",
  shield: "food",
  gold: "food",
} as const satisfies Record<string, ItemLayer>;
export type ItemKind = keyof typeof ITEM_LAYERS;

/** A thing on the board that the five values of the map cannot tell. It is plain data. */
export interface Item {
  readonly kind: ItemKind;
  /** Changed only by `Items.move`. */
  readonly cell: Cell;
  /** What it counts, or the number that it shares with its partner. */
  number?: number;
  heading?: Heading;
  /** On food: the food cannot be eaten, and a head crashes into it. */
  solid?: boolean;
  /** On food: bit `1 << heading` is set for each side of the cell that is solid. */
  sides?: number;
  /** The ticks on which its time began to run, and on which it runs out. */
  since?: number;
  until?: number;
  /** A fake bonus looks like its kind, but turns round the snake that takes it. */
  readonly fake?: boolean;
}

const NONE: readonly Item[] = [];

/** The items of a grid, oldest first. Several may share a cell. */
export class Items {
  readonly #all: Item[] = [];
  readonly #byKind = new Map<ItemKind, readonly Item[]>();
  readonly #byCell = new Map<Cell, readonly Item[]>();

  /** It keeps copies of `items`. */
  constructor(items: readonly Item[] = []) {
    for (const item of items) this.add({ ...item });
  }

  get all(): readonly Item[] {
    return this.#all;
  }

  /** This list, like that of `at`, stays as it is when items come and go. */
  ofKind(kind: ItemKind): readonly Item[] {
    return this.#byKind.get(kind) ?? NONE;
  }

  at(cell: Cell): readonly Item[] {
    return this.#byCell.get(cell) ?? NONE;
  }

  has(cell: Cell): boolean {
    return this.at(cell).length > 0;
  }

  find(cell: Cell, kind: ItemKind): Item | undefined {
    return this.at(cell).find((item) => item.kind === kind);
  }

  /** What the food in a cell carries. */
  onFood(cell: Cell): readonly Item[] {
    return this.at(cell).filter(({ kind }) => ITEM_LAYERS[kind] === "food");
  }

  add(item: Item): void {
    this.#all.push(item);
    this.#byKind.set(item.kind, [...this.ofKind(item.kind), item]);
    this.#byCell.set(item.cell, [...this.at(item.cell), item]);
  }

  remove(item: Item): void {
    const index = this.#all.indexOf(item);
    if (index < 0) return;
    this.#all.splice(index, 1);
    this.#byKind.set(item.kind, without(this.ofKind(item.kind), item));
    this.#byCell.set(item.cell, without(this.at(item.cell), item));
  }

  move(item: Item, cell: Cell): void {
    this.#byCell.set(item.cell, without(this.at(item.cell), item));
    this.#byCell.set(cell, [...this.at(cell), Object.assign(item, { cell })]);
  }
}

function without(items: readonly Item[], item: Item): Item[] {
  return items.filter((other) => other !== item);
}

export function isBonus<T extends { readonly kind: ItemKind }>(
  item: T,
): item is T & { readonly kind: BonusKind } {
  return (BONUS_KINDS as readonly string[]).includes(item.kind);
}
