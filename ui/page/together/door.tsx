import { render } from "preact";
import type { DisconnectReason } from "../../../engine/session/room_status.ts";
import { mayRejoin } from "../../model/together/in_room.ts";
import { loadText } from "../../text/mod.ts";
import { addStyles } from "../styles.ts";
import styles from "./door.css" with { type: "text" };

addStyles(styles);

/** How often a guest knocks again at a room that is locked or full. */
const KNOCK_MS = 3000;

/** What a guest's browser shows while the room does not let it in. */
export class Door {
  readonly #element = document.createElement("div");

  constructor(private readonly language: string) {}

  /** Says why, until it is time for another try. */
  async wait(cause: DisconnectReason): Promise<void> {
    const words = (await loadText(this.language)).together;
    const keepsKnocking = cause === "locked" || cause === "full";
    if (!this.#element.isConnected) document.body.append(this.#element);
    await new Promise<void>((retry) => {
      if (keepsKnocking) setTimeout(retry, KNOCK_MS);
      render(
        <main class="turned-away">
          <h1>{words.title}</h1>
          <p role="status">{words.disconnectReasons[cause]}</p>
          {keepsKnocking && <small>{words.knocking}</small>}
          {mayRejoin(cause) && (
            <button type="button" onClick={() => retry()}>{words.rejoin}</button>
          )}
        </main>,
        this.#element,
      );
    });
  }

  remove(): void {
    this.#element.remove();
  }
}
