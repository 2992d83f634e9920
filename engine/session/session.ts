import type { BattleOpening } from "../battle/messages.ts";
import { isTranscript } from "../battle/transcript.ts";
import { parseLevel } from "../levels/level_file.ts";
import { settingsOf } from "../levels/stars.ts";
import type { Game } from "../match/game.ts";
import type { Task } from "../match/task.ts";
import { utcDate } from "../options/daily.ts";
import { MODES } from "../options/modes.ts";
import { PlayerRecord } from "../record/record.ts";
import { type Problem, Refusal } from "../refusal.ts";
import { Shelf } from "../shelf/shelf.ts";
import { Folder } from "../store/folder.ts";
import type { SettingsPatch } from "../store/settings.ts";
import { Store } from "../store/store.ts";
import { type Access, mayCommand, OWNER } from "./access.ts";
import { Catalog } from "./catalog.ts";
import { Connection } from "./connection.ts";
import { Covers } from "./covers.ts";
import { GifExport } from "./gif_export.ts";
import { Notices } from "./notices.ts";
import { Preferences } from "./preferences.ts";
import type { Command, Endpoint, Launch, Line, SessionStatus, Update } from "./protocol.ts";
import { Records } from "./records.ts";
import { type Services, systemServices } from "./services.ts";
import { Setups } from "./setups.ts";
import { Stage } from "./stage.ts";
import { Unfinished } from "./unfinished.ts";
import { Work } from "./work.ts";

/** One run of the program: it takes the commands of whoever is connected to where they belong. */
export class Session implements Endpoint {
  readonly #notices: Notices;
  readonly #preferences: Preferences;
  readonly #records: Records;
  readonly #unfinished: Unfinished;
  readonly #catalog: Catalog;
  readonly #setups: Setups;
  readonly #stage: Stage;
  readonly #covers: Covers;
  readonly #work: Work;
  readonly #gif: GifExport;
  #shelf: Shelf | undefined;
  #refused: Problem | null = null;
  /** Whether the player paused, or left the window, while a saved game was on its way. */
  #arrivesPaused = false;

  constructor(
    private readonly launch: Launch,
    private readonly onQuit: () => void,
    private readonly services: Services = systemServices(),
  ) {
    const { home, disk, clock } = services;
    const notices = new Notices(services.onNotice);
    const store = new Store(new Folder(home, disk, (problem) => notices.add(problem)));
    const preferences = new Preferences(store, launch);
    const record = new PlayerRecord(store);
    const records = new Records(store, record);
    const unfinished = new Unfinished(
      store,
      record,
      launch,
      clock,
      () => preferences.settings.name,
    );
    const setups = new Setups(launch, preferences, records, services);
    const work = new Work(clock, () => this.#sendStatus());
    const status = (): SessionStatus => this.#status();
    this.#notices = notices;
    this.#preferences = preferences;
    this.#records = records;
    this.#unfinished = unfinished;
    this.#setups = setups;
    this.#catalog = new Catalog(store, record, unfinished, clock);
    this.#work = work;
    this.#gif = new GifExport(services, notices, () => this.#sendStatus());
    const parts = { clock, notices, preferences, records, unfinished, setups, work, status };
    this.#stage = new Stage(parts);
    this.#covers = new Covers(this.#stage, parts, launch, services);
    if (launch.replay) this.#covers.watch(launch.replay);
    else if (launch.battle) this.#battle(launch.battle);
    else if (!launch.autopilot && launch.toBeat === undefined) {
      this.#stage.offer = unfinished.latest(launch.choices);
    }
  }

  connect(send: (update: Update) => void, access: Access = OWNER): Line {
    const connection = new Connection(send, access);
    this.#stage.audience.add(connection);
    return {
      send: (command) => this.#handle(command, connection),
      close: () => this.#disconnect(connection),
    };
  }

  /** Files a game that was played with guests, under the name of whoever made its score. */
  keep(game: Game): void {
    const { name: own, date } = this.#unfinished.signature;
    const best = game.world.scores().indexOf(game.score);
    const name = game.seats.find(({ snakes }) => snakes.includes(best))?.name || own;
    this.#records.conclude(game, { name, date: new Date(date) });
  }

  /** Stops the clock, and saves an unfinished game. The result waits for a GIF in the making. */
  close(): Promise<void> {
    this.#stage.close();
    this.#work.cancel();
    this.#catalog.stop();
    this.#shelf?.close();
    return this.#gif.finished;
  }

  /** With nobody watching, a game must not go on. One that has yet to start does so for the next. */
  #disconnect(connection: Connection): void {
    const { audience, activity } = this.#stage;
    audience.remove(connection);
    if (!audience.isEmpty) return;
    this.#work.cancel();
    this.#catalog.stop();
    if (!activity.startsItself) activity.handle({ type: "leave" }, []);
  }

  /** A command that cannot be carried out changes nothing, and the status says why. */
  #handle(command: Command, from: Connection): void {
    if (!this.#stage.audience.has(from) || !mayCommand(from.access, command)) return;
    const notices = this.#notices.list;
    const wasRefused = this.#refused !== null;
    this.#refused = null;
    try {
      this.#route(command, from);
    } catch (error) {
      if (command.type === "play" && error instanceof Refusal) this.#refused = error.problem;
      else this.#notices.addRefusal(error);
    }
    if (wasRefused || this.#refused || this.#notices.list !== notices) this.#sendStatus();
  }

  #route(command: Command, from: Connection): void {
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
      case "discard":
        this.#work.cancel();
        return stage.closeOffer();
      case "race":
        return stage.play(this.#setups.race(this.#covers.recording(command)));
      case "watch":
        return this.#watch(command, from);
      case "battle":
        return void this.#battle({ menu: command });
      case "stopWatching":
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
          this.services,
          (shelf) => stage.audience.tellOwners({ type: "shelf", shelf }),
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
  #steer(command: Command, from: Connection): void {
    const { activity, live, offer } = this.#stage;
    if (this.#work.kind === "continue") {
      if (command.type === "leave" || command.type === "toggle") this.#arrivesPaused = true;
      return;
    }
    const accepts = command.type === "confirm" || command.type === "toggle";
    if (accepts && offer && activity === live) return this.#continue(offer.id);
    if (command.type !== "leave") this.#catalog.stop();
    activity.handle(command, from.ownSeats(activity));
  }

  #play({ choices, trial, remember, ...challenge }: Extract<Command, { type: "play" }>): void {
    this.#covers.checkDrawable(choices);
    const setup = { ...this.#setups.fresh(choices, trial), challenge };
    if (remember && !trial) this.#preferences.remember(choices);
    this.#stage.play(setup);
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
      const { game, writer } = yield* this.#unfinished.resume(id);
      this.#work.end();
      stage.play({ ...this.#setups.continued(game), writer });
      if (!this.#arrivesPaused) stage.live.match.resume();
    } catch (error) {
      this.#notices.addRefusal(error);
      stage.closeOffer();
    }
  }

  #watch(command: Extract<Command, { type: "watch" | "race" }>, from: Connection): void {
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
      if ("menu" in opening && error instanceof Refusal) this.#refused = error.problem;
      else this.#notices.addRefusal(error);
      this.#sendStatus();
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
    if (!live.result?.rank) return;
    this.#records.sign(name);
    live.result = { ...live.result, name };
    this.#set({ name });
  }

  #sendStatus(): void {
    this.#stage.audience.sendStatus();
  }

  #status(): SessionStatus {
    const { activity, live: { setup, result }, offer, count } = this.#stage;
    const { options } = activity;
    const isLive = activity === this.#stage.live;
    const { settings } = this.#preferences;
    return {
      language: settings.language || this.launch.language,
      settings,
      options,
      choices: setup.choices,
      arcade: MODES[options.mode].arcade ?? false,
      trial: setup.trial,
      silent: this.launch.silent ?? false,
      levelName: options.level === undefined ? null : parseLevel(options.level).name,
      level: settingsOf(options),
      today: utcDate(this.services.clock.date()),
      ...this.#records.best(options),
      toBeat: setup.challenge?.toBeat ?? null,
      secondsToBeat: setup.challenge?.secondsToBeat,
      ghost: settings.ghost ? setup.ghost?.kind ?? null : null,
      offer: isLive ? offer : null,
      result: isLive ? result : null,
      staged: count,
      refused: this.#refused,
      work: this.#work.progress ?? this.#gif.work.progress,
      notices: this.#notices.show(),
    };
  }
}
