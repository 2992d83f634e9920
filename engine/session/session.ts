import type { BattleOpening } from "../battle/messages.ts";
import { isTranscript } from "../battle/transcript.ts";
import { parseLevel } from "../levels/formats/level_file.ts";
import { settingsOf } from "../levels/stars.ts";
import type { Task } from "../match/task.ts";
import { utcDate } from "../options/daily.ts";
import { abilitiesOf, MODES } from "../options/modes.ts";
import { Folder } from "../store/folder.ts";
import { Shelf } from "../store/levels/level_files.ts";
import type { RoomPlayed } from "../store/played.ts";
import { PlayerRecord } from "../store/record/record.ts";
import { naming, type SettingsPatch } from "../store/settings.ts";
import { Store } from "../store/store.ts";
import { type Client, ownSeats } from "./clients.ts";
import { Stage } from "./foreground.ts";
import { Catalog } from "./library.ts";
import { GifExport, Work } from "./long_task.ts";
import { Notices } from "./notices.ts";
import { Covers, type WantedGame } from "./overlays.ts";
import { Preferences } from "./preferences.ts";
import type { Command, Endpoint, Launch, Line, SessionStatus, Update } from "./protocol.ts";
import { type Credit, Scorekeeper } from "./scorekeeper.ts";
import type { Services } from "./services.ts";
import { Setups } from "./setups.ts";
import { Unfinished } from "./unfinished.ts";

/** One run of the program: it takes the commands of whoever is connected to where they belong. */
export class Session implements Endpoint {
  readonly #notices: Notices;
  readonly #preferences: Preferences;
  readonly #scorekeeper: Scorekeeper;
  readonly #store: Store;
  readonly #unfinished: Unfinished;
  readonly #catalog: Catalog;
  readonly #setups: Setups;
  readonly #stage: Stage;
  readonly #covers: Covers;
  readonly #work: Work;
  readonly #gif: GifExport;
  #shelf: Shelf | undefined;
  /** Whether the player paused, or left the window, while a saved game was on its way. */
  #arrivesPaused = false;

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
    const work = new Work(clock, () => this.#sendStatus());
    const status = (): SessionStatus => this.#status();
    this.#notices = notices;
    this.#preferences = preferences;
    this.#scorekeeper = scorekeeper;
    this.#store = store;
    this.#unfinished = unfinished;
    this.#setups = setups;
    this.#catalog = new Catalog(store, record, unfinished, clock);
    this.#work = work;
    this.#gif = new GifExport(services, notices, () => this.#sendStatus());
    const parts = {
      clock,
      notices,
      preferences,
      store,
      scorekeeper,
      unfinished,
      setups,
      work,
      status,
    };
    this.#stage = new Stage(parts);
    this.#covers = new Covers(this.#stage, parts, launch, services);
    if (launch.replay) this.#covers.watch(launch.replay);
    else if (launch.battle) this.#battle(launch.battle);
    else if (!launch.autopilot && launch.toBeat === undefined) {
      this.#stage.offer = unfinished.latest(launch.choices);
    }
  }

  connect(send: (update: Update) => void): Line {
    const client: Client = { send };
    this.#stage.audience.add(client);
    return {
      send: (command) => this.#handle(command, client),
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

  /** Stops the clock, and saves an unfinished game. The result waits for a GIF in the making. */
  close(): Promise<void> {
    this.#stage.close();
    this.#work.cancel();
    this.#catalog.stop();
    this.#shelf?.close();
    this.#unfinished.close();
    this.#scorekeeper.close();
    return this.#gif.finished;
  }

  /** With nobody watching, a game must not go on. One that has yet to start does so for the next. */
  #disconnect(client: Client): void {
    const { audience, activity } = this.#stage;
    audience.remove(client);
    if (!audience.isEmpty) return;
    this.#work.cancel();
    this.#catalog.stop();
    if (!activity.startsItself) activity.handle({ type: "leave" }, []);
  }

  /** A command that cannot be carried out changes nothing, and the status says why. */
  #handle(command: Command, from: Client): void {
    if (!this.#stage.audience.has(from)) return;
    const notices = this.#notices.list;
    try {
      this.#route(command, from);
    } catch (error) {
      this.#notices.addRefusal(error);
    }
    if (this.#notices.list !== notices) this.#sendStatus();
  }

  #route(command: Command, from: Client): void {
    const stage = this.#stage;
    switch (command.type) {
      case "play":
        return this.#play(command);
      case "endTrial":
        return stage.endTrial();
      case "continue":
        return this.#continue(this.#unfinished.presentId(command.id));
      case "giveUp":
        this.#work.cancel();
        stage.giveUp(this.#unfinished.presentId(command.id));
        return this.#route({ type: "browse" }, from);
      case "undoGiveUp":
        this.#unfinished.undoGiveUp();
        this.#notices.clear();
        this.#sendStatus();
        return this.#route({ type: "browse" }, from);
      case "discard":
        this.#work.cancel();
        return stage.closeOffer();
      case "race":
        return this.#race(command);
      case "watch":
        return this.#watch(command, from);
      case "battle":
        return void this.#battle({ menu: command });
      case "stopWatching":
        if (stage.activity.state.battle?.canGoBack) return this.#steer(command, from);
        return stage.activity === stage.live ? undefined : stage.cover(null);
      case "exportGif":
        return this.#gif.start(stage.activity.recording, this.#preferences.settings);
      case "cancel":
        return this.#cancel();
      case "set":
        return this.#set(command.settings);
      case "sign":
        return this.#sign(command.name);
      case "shelf":
        this.#shelf ??= new Shelf(
          this.#store.folder,
          this.services,
          (shelf) => stage.audience.send({ type: "shelf", shelf }),
        );
        return this.#shelf.handle(command.request);
      case "browse":
        return this.#catalog.browse(
          command.scores ?? false,
          stage.saveId,
          (library) => from.send({ type: "library", library }),
        );
      case "dismiss":
        return this.#notices.clear();
      case "quit":
        return this.onQuit();
      default:
        return this.#steer(command, from);
    }
  }

  /** While a game is on its way, keys that are meant for it must not start the one behind it. */
  #steer(command: Command, from: Client): void {
    const { activity, live, offer } = this.#stage;
    if (this.#work.kind === "continue") {
      if (command.type === "leave" || command.type === "toggle") this.#arrivesPaused = true;
      return;
    }
    if (this.#stage.renewDaily()) return;
    const accepts = command.type === "confirm" || command.type === "toggle";
    if (accepts && offer && activity === live) return this.#continue(offer.id);
    if (command.type !== "leave") this.#catalog.stop();
    activity.handle(command, ownSeats(activity));
  }

  #play({ choices, trial, remember, toBeat, rules }: Extract<Command, { type: "play" }>): void {
    this.#covers.checkDrawable(choices);
    const setup = this.#setups.fresh({ choices, isTrial: trial, toBeat, rules });
    if (remember && !trial) this.#preferences.remember(choices);
    this.#stage.play(setup);
  }

  /** To race the game that has just ended is to go on with its purpose. */
  #race(wanted: WantedGame): void {
    const { live: { result }, setup: { purpose } } = this.#stage;
    const raced = this.#covers.recording(wanted);
    const isSame = result && !wanted.id && !wanted.text;
    this.#stage.play(isSame ? this.#setups.fresh({ ...purpose, raced }) : this.#setups.race(raced));
  }

  #continue(id: string): void {
    const stage = this.#stage;
    if (id !== stage.saveId) return this.#work.run("continue", this.#continuing(id));
    stage.cover(null);
    stage.live.match.resume();
  }

  *#continuing(id: string): Task {
    const stage = this.#stage;
    this.#arrivesPaused = false;
    try {
      const { game, purpose, writer } = yield* this.#unfinished.resume(id);
      this.#work.end();
      stage.play({ ...this.#setups.continued(game, purpose), writer });
      if (!this.#arrivesPaused) stage.live.match.resume();
    } catch (error) {
      this.#notices.addRefusal(error);
      stage.closeOffer();
    }
  }

  #watch(command: Extract<Command, { type: "watch" | "race" }>, from: Client): void {
    const { id, text } = command;
    if (text !== undefined && isTranscript(text)) return void this.#battle({ file: text });
    // A battle shows its own game again.
    const isOwn = !id && !text && this.#stage.activity.state.battle;
    if (isOwn) return this.#steer(command, from);
    this.#covers.watch(this.#covers.recording(command));
  }

  async #battle(opening: BattleOpening): Promise<void> {
    try {
      await this.#covers.battle(opening);
    } catch (error) {
      this.refuse(error);
    }
  }

  #cancel(): void {
    if (this.#work.kind === "seek") this.#stage.activity.handle({ type: "leave" }, []);
    else if (this.#work.kind) this.#work.cancel();
    else this.#gif.work.cancel();
  }

  #set(patch: SettingsPatch): void {
    this.#preferences.change(patch);
    this.#sendStatus();
    if (this.#stage.activity === this.#stage.live) this.#stage.audience.sendFrame(false);
  }

  #sign(name: string): void {
    const { live } = this.#stage;
    if (!live.credit?.rank) return;
    this.#scorekeeper.sign(name);
    live.credit = { ...live.credit, name };
    this.#set(naming(this.#preferences.settings, live.credit.player, name));
  }

  #sendStatus(): void {
    this.#stage.audience.sendStatus();
  }

  #status(): SessionStatus {
    const { activity, setup: { purpose, ghost }, live: { result, credit }, offer, count } =
      this.#stage;
    const { options } = activity;
    const isLive = activity === this.#stage.live;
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
      staged: count,
      work: this.#work.progress ?? this.#gif.work.progress,
      notices: this.#notices.show(),
    };
  }
}
