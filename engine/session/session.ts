import type { BattleOpening } from "../battle/messages.ts";
import { isTranscript } from "../battle/transcript.ts";
import { parseLevel } from "../levels/formats/level_file.ts";
import { settingsOf } from "../levels/stars.ts";
import type { Task } from "../match/task.ts";
import { isLoaded, loadRuns } from "../match/worlds/mod.ts";
import { utcDate } from "../options/daily.ts";
import { abilitiesOf, MODES } from "../options/modes.ts";
import type { Problem } from "../refusal.ts";
import { Folder } from "../store/folder.ts";
import { LevelFiles } from "../store/levels/level_files.ts";
import type { RoomPlayed } from "../store/played.ts";
import { PlayerRecord } from "../store/record/record.ts";
import { naming, type SettingsPatch } from "../store/settings.ts";
import { Store } from "../store/store.ts";
import { Backups } from "./backups.ts";
import { type Client, ownSeats } from "./clients.ts";
import { Foreground } from "./foreground.ts";
import { LibraryReader } from "./library.ts";
import { GifExport, LongTask } from "./long_task.ts";
import { Notices } from "./notices.ts";
import { Overlays, type WantedGame } from "./overlays.ts";
import { Rewinder } from "./practice.ts";
import { Preferences } from "./preferences.ts";
import type { Command, Endpoint, Launch, Line, SessionStatus, Update } from "./protocol.ts";
import { type Credit, Scorekeeper } from "./scorekeeper.ts";
import type { Services } from "./services.ts";
import { Setups } from "./setups.ts";
import { Unfinished } from "./unfinished.ts";

/** One run of the program: it takes the commands of whoever is connected to where they belong. */
export class Session implements Endpoint {
  /** Wait for this before connecting: the first game may be a run, whose rules come late. */
  readonly ready: Promise<void>;
  readonly #notices: Notices;
  readonly #preferences: Preferences;
  readonly #scorekeeper: Scorekeeper;
  readonly #store: Store;
  readonly #unfinished: Unfinished;
  readonly #libraryReader: LibraryReader;
  readonly #setups: Setups;
  readonly #foreground: Foreground;
  readonly #overlays: Overlays;
  readonly #rewinder: Rewinder;
  readonly #task: LongTask;
  readonly #gif: GifExport;
  readonly #backups: Backups;
  #levelFiles: LevelFiles | undefined;
  /** Whether the player paused, or left the window, while a saved game was on its way. */
  #arrivesPaused = false;
  /** The commands that wait for the run's rules. */
  readonly #held: [Command, Client][] = [];

  constructor(
    private readonly launch: Launch,
    private readonly onQuit: () => void,
    private readonly services: Services,
  ) {
    const { home, disk, clock } = services;
    const notices = new Notices(services.onNotice);
    const store = new Store(new Folder(home, disk, (problem) => notices.add(problem)));
    const preferences = new Preferences(store, launch);
    const record = new PlayerRecord(store);
    const scorekeeper = new Scorekeeper(store, record, clock);
    const unfinished = new Unfinished(
      store,
      scorekeeper,
      launch,
      clock,
      () => preferences.settings,
    );
    const setups = new Setups(launch, preferences, store.scores, services);
    const task = new LongTask(clock, () => this.#sendStatus());
    const status = (): SessionStatus => this.#status();
    this.#notices = notices;
    this.#preferences = preferences;
    this.#scorekeeper = scorekeeper;
    this.#store = store;
    this.#unfinished = unfinished;
    this.#setups = setups;
    this.#libraryReader = new LibraryReader(store, record, unfinished, clock);
    this.#task = task;
    this.#gif = new GifExport(services, notices, () => this.#sendStatus());
    this.#backups = new Backups(store, services, notices, (filled) => this.#afterBackup(filled));
    const parts = {
      clock,
      notices,
      preferences,
      store,
      scorekeeper,
      unfinished,
      setups,
      task,
      status,
    };
    this.#foreground = new Foreground(parts);
    this.#overlays = new Overlays(this.#foreground, parts, launch, services);
    this.#rewinder = new Rewinder(this.#foreground, parts);
    const waits = !isLoaded(preferences.opening()) || !isLoaded(launch.replay?.options ?? {});
    if (!waits) this.#open();
    this.ready = !waits ? Promise.resolve() : loadRuns().then(() => {
      this.#foreground.play(setups.opening());
      this.#open();
    });
  }

  #open(): void {
    const { launch } = this;
    if (launch.replay) this.#overlays.watch(launch.replay);
    else if (launch.battle) this.#battle(launch.battle);
    else {
      // The saves are read even where none is offered, so that no tick has to read them.
      const latest = this.#unfinished.latest(launch.choices);
      if (!launch.autopilot && launch.toBeat === undefined) this.#foreground.offer = latest;
    }
  }

  connect(send: (update: Update) => void): Line {
    const client: Client = { send };
    this.#foreground.clients.add(client);
    return {
      send: (command) => this.#receive(command, client),
      close: () => this.#disconnect(client),
    };
  }

  /** Keeps this machine's part in a room's match. While that runs, it is only held against a kill. */
  keep({ isGuest, ...match }: RoomPlayed, hasEnded: boolean): Credit | null {
    const now = this.services.clock.date();
    const day = utcDate(now - (match.result.seats[0].tally?.milliseconds ?? 0));
    const purpose = { choices: {}, day, isGuest };
    const played = { ...match, purpose, date: new Date(now).toISOString() };
    if (!hasEnded) this.#scorekeeper.hold(played);
    else if (played.recording) this.#store.keepLastGame(played.recording);
    return hasEnded ? this.#scorekeeper.file(played) : null;
  }

  /** Shows why something outside the session could not be done. */
  refuse(error: unknown): void {
    this.#notices.addRefusal(error);
    this.#sendStatus();
  }

  /** Shows trouble from outside the session, which no refusal takes the place of. */
  warn(problem: Problem): void {
    this.#notices.add(problem);
    this.#sendStatus();
  }

  /** Stops the clock, and saves an unfinished game. The result waits for a file in the making. */
  close(): Promise<void> {
    this.#foreground.close();
    this.#backups.finish();
    this.#task.cancel();
    this.#libraryReader.stop();
    this.#levelFiles?.close();
    this.#unfinished.close();
    this.#scorekeeper.close();
    return this.#backups.saved.then(() => this.#gif.finished);
  }

  /** With nobody watching, a game must not go on. One that has yet to start does so for the next. */
  #disconnect(client: Client): void {
    const { clients, activity } = this.#foreground;
    clients.remove(client);
    if (!clients.isEmpty) return;
    this.#task.cancel();
    this.#libraryReader.stop();
    if (!activity.startsItself) activity.handle({ type: "leave" }, []);
  }

  /** Any command but those that steer or stop the present game may lead to a run. */
  #receive(command: Command, from: Client): void {
    const pauses = command.type === "toggle" && !this.#foreground.offer;
    const isPlain = pauses || ["steer", "aim", "leave"].includes(command.type);
    if (this.#held.length === 0 && (isPlain || isLoaded())) return this.#handle(command, from);
    this.#held.push([command, from]);
    loadRuns().then(() => this.#held.splice(0).forEach((held) => this.#handle(...held)));
  }

  /** A command that cannot be carried out changes nothing, and the status says why. */
  #handle(command: Command, from: Client): void {
    if (!this.#foreground.clients.has(from)) return;
    const notices = this.#notices.list;
    try {
      this.#route(command, from);
    } catch (error) {
      this.#notices.addRefusal(error);
    }
    if (this.#notices.list !== notices) this.#sendStatus();
  }

  #route(command: Command, from: Client): void {
    const foreground = this.#foreground;
    switch (command.type) {
      case "play":
        return this.#play(command);
      case "endTrial":
        return foreground.endTrial();
      case "rewind":
        return foreground.activity.state.battle ? this.#steer(command) : this.#rewinder.rewind();
      case "endPractice":
        return foreground.endPractice();
      case "continue":
        return this.#continue(this.#unfinished.presentId(command.id));
      case "giveUp":
        this.#task.cancel();
        foreground.giveUp(this.#unfinished.presentId(command.id));
        return this.#route({ type: "browse" }, from);
      case "undoGiveUp":
        this.#unfinished.undoGiveUp();
        this.#notices.clear();
        this.#sendStatus();
        return this.#route({ type: "browse" }, from);
      case "discard":
        this.#task.cancel();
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
        return this.#gif.start(foreground.activity.recording, this.#preferences.settings);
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
          this.#store.folder,
          this.services,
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
        return this.#notices.clear();
      case "quit":
        return this.onQuit();
      default:
        return this.#steer(command);
    }
  }

  /** While a game is on its way, keys that are meant for it must not start the one behind it. */
  #steer(command: Command): void {
    const { activity, live, offer } = this.#foreground;
    if (this.#task.kind === "continue") {
      if (command.type === "leave" || command.type === "toggle") this.#arrivesPaused = true;
      return;
    }
    // Whoever goes on playing or watching no longer wants the search.
    const goesOn = ["toggle", "confirm"].includes(command.type) ||
      command.type === "steer" && live.match.phase === "waiting";
    if (this.#task.kind === "rewind" && goesOn) this.#task.cancel();
    if (this.#foreground.renewDaily()) return;
    const accepts = command.type === "confirm" || command.type === "toggle";
    if (accepts && offer && activity === live) return this.#continue(offer.id);
    if (command.type !== "leave") this.#libraryReader.stop();
    activity.handle(command, ownSeats(activity));
  }

  #play({ choices, trial, remember, toBeat, rules }: Extract<Command, { type: "play" }>): void {
    this.#overlays.checkDrawable(choices);
    const setup = this.#setups.fresh({ choices, isTrial: trial, toBeat, rules });
    if (remember && !trial) this.#preferences.remember(choices);
    this.#foreground.play(setup);
  }

  /** To race the game that has just ended is to go on with its purpose. */
  #race(wanted: WantedGame): void {
    const { live: { result }, setup: { purpose } } = this.#foreground;
    const raced = this.#overlays.recording(wanted);
    const isSame = result && !wanted.id && !wanted.text;
    this.#foreground.play(
      isSame ? this.#setups.fresh({ ...purpose, raced }) : this.#setups.race(raced),
    );
  }

  #continue(id: string): void {
    const foreground = this.#foreground;
    if (id !== foreground.saveId) return this.#task.run("continue", this.#continuing(id));
    foreground.endPractice();
    foreground.overlay(null);
    foreground.live.match.resume();
  }

  *#continuing(id: string): Task {
    const foreground = this.#foreground;
    this.#arrivesPaused = false;
    try {
      const { game, purpose, writer } = yield* this.#unfinished.resume(id);
      this.#task.end();
      foreground.play({ ...this.#setups.continued(game, purpose), writer });
      if (!this.#arrivesPaused) foreground.live.match.resume();
    } catch (error) {
      this.#notices.addRefusal(error);
      foreground.closeOffer();
    }
  }

  #watch(command: Extract<Command, { type: "watch" | "race" }>): void {
    const { id, text } = command;
    if (text !== undefined && isTranscript(text)) return void this.#battle({ file: text });
    // A battle shows its own game again.
    const isOwn = !id && !text && this.#foreground.activity.state.battle;
    if (isOwn) return this.#steer(command);
    this.#overlays.watch(this.#overlays.recording(command));
  }

  async #battle(opening: BattleOpening): Promise<void> {
    try {
      await this.#overlays.battle(opening);
    } catch (error) {
      this.refuse(error);
    }
  }

  #cancel(): void {
    if (this.#task.kind === "seek") this.#foreground.activity.handle({ type: "leave" }, []);
    else if (this.#task.kind) this.#task.cancel();
    else this.#gif.task.cancel();
  }

  #set(patch: SettingsPatch): void {
    this.#preferences.change(patch);
    this.#sendStatus();
    if (this.#foreground.activity === this.#foreground.live) {
      this.#foreground.clients.sendFrame(false);
    }
  }

  /** After one that was taken in, the menu's lists are out of date. */
  #afterBackup(filled?: SettingsPatch): void {
    if (filled && Object.keys(filled).length > 0) this.#set(filled);
    else this.#sendStatus();
    const { clients, saveId } = this.#foreground;
    if (!filled || clients.isEmpty) return;
    this.#libraryReader.browse(
      false,
      saveId,
      (library) => clients.send({ type: "library", library }),
    );
  }

  #sign(name: string): void {
    const { live } = this.#foreground;
    if (!live.credit?.rank) return;
    this.#scorekeeper.sign(name);
    live.credit = { ...live.credit, name };
    this.#set(naming(this.#preferences.settings, live.credit.player, name));
  }

  #sendStatus(): void {
    this.#foreground.clients.sendStatus();
  }

  #status(): SessionStatus {
    const { activity, setup: { purpose, ghost }, live: { result, credit }, offer, count } =
      this.#foreground;
    const { options } = activity;
    const isLive = activity === this.#foreground.live;
    const { settings } = this.#preferences;
    return {
      rights: "owner",
      can: abilitiesOf(options),
      language: settings.language || this.launch.language,
      settings,
      options,
      choices: purpose.choices,
      arcade: MODES[options.mode].arcade ?? false,
      trial: purpose.isTrial ?? false,
      silent: this.launch.silent ?? false,
      levelName: options.level === undefined ? null : parseLevel(options.level).name,
      level: settingsOf(options),
      today: utcDate(this.services.clock.date()),
      ...this.#scorekeeper.best(options),
      toBeat: isLive && purpose.toBeat || null,
      ghost: isLive && settings.ghost && ghost?.kind || null,
      offer: isLive ? offer : null,
      result: isLive ? result : null,
      credit: isLive ? credit : null,
      activityId: count,
      task: this.#task.progress ?? this.#gif.task.progress,
      notices: this.#notices.show(),
    };
  }
}
