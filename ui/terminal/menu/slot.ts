import type { Command } from "../../../engine/session/protocol.ts";
import { roomPageDue } from "../../model/together/in_room.ts";
import type { Key } from "../input/key.ts";
import { Late, type State } from "../state.ts";
import type { OpenMenu } from "./open_menu.ts";

export const LATE_MENU = new Late(() => import("./open_menu.ts"));

interface MenuHost {
  send(command: Command): void;
  /** The menu's code has come. These keys were pressed meanwhile. */
  onLoaded(keys: readonly Key[]): void;
}

/** Opens and closes the menu, whose code is loaded when it is first wanted. */
export class MenuSlot {
  /** Null while it is closed, or still loading. */
  menu: OpenMenu | null = null;
  /** While it loads: the keys that wait for it. */
  backlog: Key[] | null = null;
  #isRoomDue = false;

  constructor(private readonly host: MenuHost) {}

  get isOpen(): boolean {
    return this.menu !== null || this.backlog !== null;
  }

  open(): void {
    if (!LATE_MENU.module) return void this.#load();
    this.menu = new LATE_MENU.module.OpenMenu(this.host.send);
    this.host.send({ type: "browse" });
  }

  /** In a room the menu is the lobby: it is open between the matches, and closes when one starts. */
  follow(state: State): void {
    if (this.#isRoomDue !== (roomPageDue(state) !== null)) {
      this.#isRoomDue = !this.#isRoomDue;
      if (this.#isRoomDue) this.open();
      else this.menu = this.backlog = null;
    }
    if (this.menu?.hasClosed(state)) this.menu = null;
  }

  async #load(): Promise<void> {
    this.backlog ??= [];
    await LATE_MENU.load();
    const keys = this.backlog;
    if (!keys) return;
    this.backlog = null;
    this.open();
    this.host.onLoaded(keys);
  }
}
