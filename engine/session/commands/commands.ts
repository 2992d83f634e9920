import type { BattleOpening } from "../../battle/messages.ts";
import { isTranscript } from "../../battle/transcript.ts";
import type { Task } from "../../match/task.ts";
import { LevelFiles } from "../../store/levels/level_files.ts";
import { naming, type SettingsPatch } from "../../store/settings.ts";
import { Backups } from "./backups.ts";
import { type Client, ownSeats } from "../clients.ts";
import type { Foreground } from "../foreground.ts";
import { LibraryReader } from "./library.ts";
import { GifExport } from "../long_task.ts";
import { MOVING_ON } from "../notices.ts";
import { Overlays, type WantedGame } from "./overlays.ts";
import type { SessionParts } from "../parts.ts";
import { Rewinder } from "./practice.ts";
import type { Command } from "../protocol.ts";

/** Takes each command to where it belongs, and owns the work that commands begin. */
export class Commands {
  readonly gif: GifExport;
  readonly #libraryReader: LibraryReader;
  readonly #overlays: Overlays;
  readonly #rewinder: Rewinder;
  readonly #backups: Backups;
  #levelFiles: LevelFiles | undefined;
  /** Whether the player paused, or left the window, while a saved game was on its way. */
  #arrivesPaused = false;

  constructor(
    private readonly foreground: Foreground,
    private readonly parts: SessionParts,
    private readonly onQuit: () => void,
  ) {
    const { store, record, unfinished, clock, services, notices } = parts;
    this.gif = new GifExport(services, notices, () => foreground.clients.sendStatus());
    this.#libraryReader = new LibraryReader(store, record, unfinished, clock);
    this.#overlays = new Overlays(foreground, parts);
    this.#rewinder = new Rewinder(foreground, parts);
    this.#backups = new Backups(store, services, notices, (filled) => this.#afterBackup(filled));
  }

  /** Shows what the command line asked for, or else offers an unfinished game. */
  launch(): void {
    const { launch, unfinished } = this.parts;
    if (launch.replay) return this.#overlays.watch(launch.replay);
    if (launch.battle) return void this.#battle(launch.battle);
    // The saves are read even where none is offered, so that no tick has to read them.
    const latest = unfinished.latest(launch.choices);
    if (!launch.autopilot && launch.toBeat === undefined) this.foreground.offer = latest;
  }

  /** Breaks off the work that is only for a screen. */
  breakOff(): void {
    this.foreground.task.cancel();
    this.#libraryReader.stop();
  }

  /** The result waits for a file in the making. */
  close(): Promise<void> {
    this.#backups.finish();
    this.breakOff();
    this.#levelFiles?.close();
    return this.#backups.saved.then(() => this.gif.finished);
  }

  /** A command that cannot be carried out changes nothing, and the status says why. */
  handle(command: Command, from: Client): void {
    if (!this.foreground.clients.has(from)) return;
    const { notices } = this.parts;
    const before = notices.list;
    if (MOVING_ON.includes(command.type)) notices.dropRefusal();
    try {
      this.#route(command, from);
    } catch (error) {
      notices.addRefusal(error);
    }
    if (notices.list !== before) this.foreground.clients.sendStatus();
  }

  #route(command: Command, from: Client): void {
    const { foreground, parts: { notices, preferences, services, store, unfinished } } = this;
    switch (command.type) {
      case "play":
        return this.#play(command);
      case "endTrial":
        return foreground.endTrial();
      case "rewind":
        return foreground.activity.state.battle ? this.#steer(command) : this.#rewinder.rewind();
      case "endPractice":
        return foreground.endPractice();
      case "newGame":
        return foreground.playAfterPractice();
      case "continue":
        return this.#continue(unfinished.presentId(command.id));
      case "giveUp":
        foreground.task.cancel();
        foreground.giveUp(unfinished.presentId(command.id));
        return this.#route({ type: "browse" }, from);
      case "undoGiveUp":
        unfinished.undoGiveUp();
        notices.clear();
        foreground.clients.sendStatus();
        return this.#route({ type: "browse" }, from);
      case "discard":
        foreground.task.cancel();
        return foreground.closeOffer();
      case "race":
        return this.#race(command);
      case "watch":
        return this.#watch(command);
      case "battle":
        return void this.#battle({ menu: command });
      case "stopWatching":
        if (foreground.activity.state.battle?.canGoBack) return this.#steer(command);
        return foreground.activity === foreground.live ? undefined : foreground.overlay(null);
      case "exportGif":
        return this.gif.start(foreground.activity.recording, preferences.settings);
      case "saveBackup":
        return this.#backups.save();
      case "restore":
        return this.#backups.restore(command);
      case "cancel":
        return this.#cancel();
      case "set":
        return this.#set(command.settings);
      case "sign":
        return this.#sign(command.name);
      case "levelFiles":
        this.#levelFiles ??= new LevelFiles(
          store.folder,
          services,
          (levelFiles) => foreground.clients.send({ type: "levelFiles", levelFiles }),
        );
        return this.#levelFiles.handle(command.request);
      case "browse":
        return this.#libraryReader.browse(
          command.scores ?? false,
          foreground.saveId,
          (library) => from.send({ type: "library", library }),
        );
      case "dismiss":
        return notices.clear();
      case "quit":
        return this.onQuit();
      default:
        return this.#steer(command);
    }
  }

  /** While a game is on its way, keys that are meant for it must not start the one behind it. */
  #steer(command: Command): void {
    const { activity, live, offer, task } = this.foreground;
    if (task.kind === "continue") {
      if (command.type === "leave" || command.type === "toggle") this.#arrivesPaused = true;
      return;
    }
    // Whoever goes on playing or watching no longer wants the search.
    const goesOn = ["toggle", "confirm"].includes(command.type) ||
      command.type === "steer" && live.match.phase === "waiting";
    if (task.kind === "rewind" && goesOn) task.cancel();
    if (this.foreground.renewDaily()) return;
    const accepts = command.type === "confirm" || command.type === "toggle";
    if (accepts && offer && activity === live) return this.#continue(offer.id);
    if (command.type !== "leave") this.#libraryReader.stop();
    activity.handle(command, ownSeats(activity));
  }

  #play({ choices, trial, remember, toBeat, rules }: Extract<Command, { type: "play" }>): void {
    this.#overlays.checkDrawable(choices);
    const setup = this.parts.setups.fresh({ choices, isTrial: trial, toBeat, rules });
    if (remember && !trial) this.parts.preferences.remember(choices);
    this.foreground.play(setup);
  }

  /** To race the game that has just ended is to go on with its purpose. */
  #race(wanted: WantedGame): void {
    const { live: { result }, setup: { purpose } } = this.foreground;
    const raced = this.#overlays.recording(wanted);
    const isSame = result && !wanted.id && !wanted.text;
    this.foreground.play(
      isSame ? this.parts.setups.fresh({ ...purpose, raced }) : this.parts.setups.race(raced),
    );
  }

  #continue(id: string): void {
    const { foreground } = this;
    if (id !== foreground.saveId) return foreground.task.run("continue", this.#continuing(id));
    foreground.endPractice();
    foreground.overlay(null);
    foreground.live.match.resume();
  }

  *#continuing(id: string): Task {
    const { foreground } = this;
    this.#arrivesPaused = false;
    try {
      const { game, purpose, writer } = yield* this.parts.unfinished.resume(id);
      foreground.task.end();
      foreground.play({ ...this.parts.setups.continued(game, purpose), writer });
      if (!this.#arrivesPaused) foreground.live.match.resume();
    } catch (error) {
      this.parts.notices.addRefusal(error);
      foreground.closeOffer();
    }
  }

  #watch(command: Extract<Command, { type: "watch" | "race" }>): void {
    const { id, text } = command;
    if (text !== undefined && isTranscript(text)) return void this.#battle({ file: text });
    // A battle shows its own game again.
    const isOwn = !id && !text && this.foreground.activity.state.battle;
    if (isOwn) return this.#steer(command);
    this.#overlays.watch(this.#overlays.recording(command));
  }

  async #battle(opening: BattleOpening): Promise<void> {
    try {
      await this.#overlays.battle(opening);
    } catch (error) {
      this.parts.notices.addRefusal(error);
      this.foreground.clients.sendStatus();
    }
  }

  #cancel(): void {
    const { activity, task } = this.foreground;
    if (task.kind === "seek") activity.handle({ type: "leave" }, []);
    else if (task.kind) task.cancel();
    else this.gif.task.cancel();
  }

  #set(patch: SettingsPatch): void {
    const { activity, live, clients } = this.foreground;
    this.parts.preferences.change(patch);
    clients.sendStatus();
    if (activity === live) clients.sendFrame(false);
  }

  /** After one that was taken in, the menu's lists are out of date. */
  #afterBackup(filled?: SettingsPatch): void {
    const { clients, saveId } = this.foreground;
    if (filled && Object.keys(filled).length > 0) this.#set(filled);
    else clients.sendStatus();
    if (!filled || clients.isEmpty) return;
    this.#libraryReader.browse(
      false,
      saveId,
      (library) => clients.send({ type: "library", library }),
    );
  }

  #sign(name: string): void {
    const { live } = this.foreground;
    if (!live.credit?.rank) return;
    this.parts.scorekeeper.sign(name);
    live.credit = { ...live.credit, name };
    this.#set(naming(this.parts.preferences.settings, live.credit.player, name));
  }
}
