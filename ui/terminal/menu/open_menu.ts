import type { Command, Library } from "../../../engine/session/protocol.ts";
import type { Page } from "../../model/menu/items.ts";
import { Menu } from "../../model/menu/menu.ts";
import type { Overlay } from "../display.ts";
import type { Depth } from "../draw/colour.ts";
import type { Line } from "../draw/lines.ts";
import type { Key } from "../input/key.ts";
import type { State } from "../state.ts";
import { MenuCursor } from "./cursor.ts";
import { pageLines } from "./page.ts";
import { roomOverlay } from "./room_lines.ts";

/** The menu while it is open: the model's pages, and the cursor on them. */
export class OpenMenu {
  library: Library | null = null;
  #isClosed = false;
  readonly #menu: Menu;
  readonly #cursor: MenuCursor;

  constructor(send: (command: Command) => void) {
    this.#menu = new Menu({ send, close: () => this.#isClosed = true });
    this.#cursor = new MenuCursor(this.#menu);
  }

  /** It closes by Esc, or once the game that it asked for is on the stage. */
  hasClosed(state: State): boolean {
    this.#page(state);
    return this.#isClosed;
  }

  isTyping(state: State): boolean {
    return this.#cursor.item(this.#page(state))?.kind === "text";
  }

  press(key: Key, state: State): void {
    this.#cursor.press(key, this.#page(state));
  }

  overlay(state: State, depth: Depth): Overlay {
    const page = this.#page(state);
    const lines = (page: Page, width: number, height: number): Line[] =>
      pageLines(page, this.#cursor, state.text, width, height);
    if (page.id === "room") return roomOverlay(state, depth, page, lines);
    return { lines: (width, height) => lines(page, width, height) };
  }

  #page(state: State): Page {
    return this.#menu.page(state, this.library);
  }
}
