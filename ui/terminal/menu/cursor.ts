import { type Action, type Item, type Page, step, type Stepper } from "../../model/menu/items.ts";
import type { Menu } from "../../model/menu/menu.ts";
import { edited, type Key } from "../input/key.ts";

/** How many rows each key moves the cursor. */
// deno-fmt-ignore
const ROW_KEYS: Record<string, number> = {
  ArrowUp: -1, KeyW: -1, KeyK: -1, ArrowDown: 1, KeyS: 1, KeyJ: 1, Tab: 1,
  "Shift+Tab": -1,  PageUp: -10, PageDown: 10, Home: -Infinity, End: Infinity,
};
// deno-fmt-ignore
const SIDE_KEYS: Record<string, number> = {
  ArrowLeft: -1, KeyA: -1, KeyH: -1, ArrowRight: 1, KeyD: 1, KeyL: 1,
};

/** Where the player is on the menu's page, and what the keys do there. */
export class MenuCursor {
  /** Whether the page is longer than the screen. Then notes take the cursor too, to scroll by. */
  scrolls = false;
  /** Which of the item's actions Enter runs: 0 for its own, and then its extras. */
  #side = 0;
  /** The digits that have been typed for a number. */
  #digits = "";

  constructor(readonly menu: Menu) {}

  /** The item under the cursor. */
  item(page: Page): Item | undefined {
    const stops = this.#stops(page);
    return stops.find(({ id }) => id === page.focus) ?? stops.find(takesKeys) ?? stops[0];
  }

  /** What Enter runs on an action. */
  chosen(action: Action): Action {
    return action.extras?.[this.#side - 1] ?? action;
  }

  press(key: Key, page: Page): void {
    const { code, character } = key;
    const item = this.item(page);
    const digits = this.#digits;
    this.#digits = "";
    if (item) this.menu.focus(item.id);

    if (item?.kind === "text" && (character !== undefined || code === "Backspace")) {
      item.change(edited(item.value, key, item.maxLength));
    } else if (code === "Escape" || code === "Backspace") this.menu.back();
    else if (!item) return;
    else if (code in ROW_KEYS) this.#move(page, item, ROW_KEYS[code]);
    else if (code in SIDE_KEYS) this.#turn(item, SIDE_KEYS[code]);
    else if (code === "Enter" || code === "Space") this.#choose(page, item, code);
    else if (item.kind === "stepper" && /^\d$/.test(character ?? "")) {
      this.#typeNumber(item, digits + character);
    }
  }

  #stops(page: Page): Item[] {
    const items = page.sections.flatMap(({ items }) => items);
    return this.scrolls ? items : items.filter(takesKeys);
  }

  /** A single step goes round the ends. A longer one stops there. */
  #move(page: Page, item: Item, by: number): void {
    const stops = this.#stops(page);
    const wanted = stops.indexOf(item) + by;
    const index = Math.abs(by) === 1
      ? wanted % stops.length
      : Math.max(0, Math.min(stops.length - 1, wanted));
    this.menu.focus(stops.at(index)!.id);
    this.#side = 0;
  }

  #turn(item: Item, by: number): void {
    if (item.kind === "stepper") step(item, by);
    if (item.kind !== "action") return;
    this.#side = Math.max(0, Math.min(item.extras?.length ?? 0, this.#side + by));
  }

  /** Enter on an option starts the game, where the page has one to start. */
  #choose(page: Page, item: Item, code: string): void {
    const primary = primaryOf(page);
    if (item.kind === "action") this.#run(this.chosen(item));
    else if (item.kind === "text" && item.submit) item.submit();
    else if (item.kind === "text") this.#move(page, item, 1);
    else if (code === "Enter" && primary) this.#run(primary);
    else this.#turn(item, 1);
  }

  #run(action: Action): void {
    this.#side = 0;
    if (!action.refusal) action.run();
  }

  #typeNumber({ style, values, pick }: Stepper, digits: string): void {
    if (style !== "number") return;
    const begins = (start: string): boolean => values.some((value) => value.startsWith(start));
    this.#digits = begins(digits) ? digits : digits.slice(-1);
    if (values.includes(this.#digits)) pick(values.indexOf(this.#digits));
  }
}

export function primaryOf({ sections }: Page): Action | undefined {
  return sections.flatMap(({ items }) => items)
    .find((item): item is Action => item.kind === "action" && item.isPrimary === true);
}

function takesKeys({ kind }: Item): boolean {
  return kind !== "note";
}
