import { defaultsOf } from "../../options/modes.ts";
import type { Command, Endpoint, Line, Update } from "../../session/protocol.ts";
import { EMPTY_LIBRARY, publicStatus } from "../../session/public_status.ts";
import type { LevelFilesView } from "../../store/levels/protocol.ts";
import {
  DEFAULT_SETTINGS,
  patched,
  type Settings,
  type SettingsPatch,
} from "../../store/settings.ts";

const NO_LEVEL_FILES: LevelFilesView = {
  folder: "",
  list: {
    source: "own",
    page: 0,
    pages: 1,
    levels: [],
    counts: { own: 0, earlier: 0, nibbles: 0, nsnake: 0 },
  },
};

/** Stands in for a guest's own Snake where they have only a browser: settings, and no files. */
export class PlainHome implements Endpoint {
  #settings: Settings;

  /** `language` is spoken where the settings name none. */
  constructor(
    private readonly language: string,
    stored: SettingsPatch,
    private readonly store?: (settings: Settings) => void,
  ) {
    this.#settings = patched(DEFAULT_SETTINGS, stored);
  }

  connect(send: (update: Update) => void): Line {
    send(this.#status());
    return { send: (command) => this.#handle(command, send), close: () => {} };
  }

  #handle(command: Command, send: (update: Update) => void): void {
    if (command.type === "browse") send({ type: "library", library: EMPTY_LIBRARY });
    if (command.type === "levelFiles") send({ type: "levelFiles", levelFiles: NO_LEVEL_FILES });
    if (command.type !== "set") return;
    this.#settings = patched(this.#settings, command.settings);
    this.store?.(this.#settings);
    send(this.#status());
  }

  #status(): Update {
    const settings = this.#settings;
    const language = settings.language || this.language;
    const options = { ...defaultsOf("classic"), seed: 0 };
    const blank = publicStatus({
      options,
      language,
      arcade: false,
      levelName: null,
      activityId: 0,
    });
    return { type: "status", status: { ...blank, settings, seats: [] } };
  }
}
