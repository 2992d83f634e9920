import { parseLevel } from "../levels/level_file.ts";
import { utcDate } from "../match/daily.ts";
import { Game, type Recording } from "../match/game.ts";
import { Ghost } from "../match/ghost.ts";
import { type Frame, Match } from "../match/match.ts";
import { MODES, resolveOptions } from "../match/modes.ts";
import type { Choices, Options } from "../match/options.ts";
import { Playback } from "../match/playback.ts";
import { type Problem, Refusal } from "../refusal.ts";
import { Folder } from "../store/folder.ts";
import type { SettingsPatch } from "../store/settings.ts";
import { Store } from "../store/store.ts";
import { choicesLike, Preferences } from "./preferences.ts";
import type { Command, Launch, Result, Update } from "./protocol.ts";
import { Records } from "./records.ts";
import { type Services, systemServices } from "./services.ts";

export type SessionProblem = { code: "noReplay" } | { code: "gifSaved"; file: string };

/** For so long after the end, a key that was meant for the game starts no new one. */
export const TOO_LATE_MS = 500;
/** A game or replay that needs no key starts this long after it can be seen. */
export const AUTOSTART_MS = 400;
const MOST_NOTICES = 3;

/** The game on the table, and what the session knows about it. */
interface Sitting {
  readonly match: Match;
  readonly choices: Choices;
  readonly trial: boolean;
  readonly best: number;
  readonly ghost: Ghost | null;
  ending: { readonly at: number; readonly result: Result } | null;
}

/** One run of the program: game after game, for whichever front end is attached. */
export class Session {
  readonly #store: Store;
  readonly #preferences: Preferences;
  readonly #records: Records;
  #sitting: Sitting;
  /** While there is one, it has the picture and the keys, and the game stands still. */
  #playback: Playback | null = null;
  #offer: Recording | null = null;
  #notices: Problem[] = [];
  #savedAs: string | null = null;
  #send: ((update: Update) => void) | null = null;
  #cancelAutostart = (): void => {};

  constructor(
    private readonly launch: Launch,
    private readonly onQuit: () => void,
    private readonly services: Services = systemServices(),
  ) {
    this.#store = new Store(
      new Folder(services.home, services.disk, (problem) => this.#note(problem)),
    );
    this.#preferences = new Preferences(this.#store, launch);
    this.#records = new Records(this.#store);
    this.#sitting = this.#openingGame();
    if (launch.replay) this.#playback = this.#newPlayback(launch.replay);
    else if (!this.#sitting.match.game.runsItself) this.#offer = this.#savedGame();
  }

  /** Sends everything there is to show at once, and from then on what changes. */
  attach(send: (update: Update) => void): void {
    this.#send = send;
    this.#show();
  }

  /** Nobody is watching any more, so the game must not go on. */
  detach(): void {
    this.#send = null;
    this.#cancelAutostart();
    this.handle({ type: "leave" });
  }

  /** Stops the clock, and saves an unfinished game. */
  close(): void {
    this.detach();
    this.#sitting.match.pause();
  }

  /** A command that cannot be carried out changes nothing, and gets a notice. */
  handle(command: Command): void {
    const notices = this.#notices;
    try {
      if (this.#playback) this.#commandReplay(command, this.#playback);
      else this.#commandGame(command);
      this.#commandSession(command);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#note(error.problem);
    }
    if (this.#notices !== notices) this.#sendStatus();
  }

  #commandGame(command: Command): void {
    const { match, ending } = this.#sitting, { phase } = match;
    const { roundsToWin } = MODES[match.game.options.mode];
    const settled = ending !== null && this.services.clock.now() - ending.at >= TOO_LATE_MS;
    switch (command.type) {
      case "steer":
      case "aim":
        // The title screen hides the board, so the first move must wait a moment.
        if (this.#showsTitle()) match.start(false);
        return match.input(command);
      case "leave":
        return phase === "waiting" ? undefined : match.pause();
      case "toggle":
        if (phase === "over") return settled ? this.#playNext() : undefined;
        if (phase === "paused" || this.#offer || this.#showsTitle()) {
          return this.#commandGame({ type: "confirm" });
        }
        return match.pause();
      case "confirm":
        if (this.#offer) return this.#continue(this.#offer);
        if (phase === "over") return this.#playNext();
        return phase === "paused" ? match.resume() : this.#startUnsteered();
      case "anyKey":
        if (settled) this.#playNext();
        return this.#showsTitle() ? this.#sitting.match.start(false) : undefined;
      case "restart":
        // Where people play against each other, the one who is losing must not wipe the round.
        if (roundsToWin && phase !== "paused" && phase !== "over") return;
        return this.#play(this.#sitting.choices, this.#sitting.trial);
      case "autopilot":
        return match.toggleAutopilot();
      case "pace":
        return match.changePace(command.by);
    }
  }

  #commandReplay(command: Command, playback: Playback): void {
    switch (command.type) {
      case "toggle":
      case "confirm":
        this.#cancelAutostart();
        return playback.toggle();
      case "leave":
        return playback.pause();
      case "restart":
        return playback.seek(0);
      case "seek":
        return playback.seek(command.tick);
      case "step":
        this.#cancelAutostart();
        return playback.step(command.by);
      case "pace":
        return playback.changePace(command.by);
      case "exportGif":
        return void this.#exportGif(playback.replay.recording);
      case "stopWatching":
        return this.#watch(null);
    }
  }

  #commandSession(command: Command): void {
    const { shelf, home } = this.services;
    switch (command.type) {
      case "play":
        if (this.launch.gridOnly && command.choices.mode === "arena") return;
        this.#play(command.choices, command.trial ?? false);
        return command.trial ? undefined : this.#rememberChoices(command.choices);
      case "watch":
        return this.#watch(this.#recording(command.id));
      case "race": {
        const recording = this.#recording(command.id), { options } = recording;
        const seed = MODES[options.mode].takes.includes("seed") && { seed: options.seed };
        return this.#replace(
          new Game(options),
          { ...choicesLike(options), ...seed },
          false,
          recording,
        );
      }
      case "discard":
        if (this.#offer) this.#store.keepGame("saved", this.#offer = null);
        return this.#sendStatus();
      case "set":
        return this.#set(command.settings);
      case "saveLevel":
        this.#savedAs = shelf.saveLevel(home, command.text);
        return this.#sendLibrary();
      case "draft":
        return shelf.writeDraft(home, command.text);
      case "browse":
        return this.#sendLibrary();
      case "dismiss":
        return void (this.#notices = []);
      case "quit":
        return this.onQuit();
    }
  }

  /** The flags have been checked, but the remembered choices may not fit with them. */
  #openingGame(): Sitting {
    try {
      const choices = this.#preferences.complete(this.#preferences.opening());
      return this.#seat(this.#newGame(choices), choices, false);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const choices = this.#preferences.complete(this.launch.choices);
      return this.#seat(this.#newGame(choices), choices, false);
    }
  }

  /** The saved game, unless the flags ask for a different one. */
  #savedGame(): Recording | null {
    const saved = this.#store.game("saved");
    if (!saved || (this.launch.gridOnly && saved.options.mode === "arena")) return null;
    const asked = Object.entries(this.launch.choices) as [keyof Options, unknown][];
    return asked.every(([name, value]) => saved.options[name] === value) ? saved : null;
  }

  #newGame(choices: Choices): Game {
    const { clock, newSeed } = this.services;
    const game = new Game(
      resolveOptions(choices, { seed: newSeed(), today: utcDate(clock.date()) }),
    );
    if (this.launch.autopilot && game.controls.handover) game.controls.handover.engaged = true;
    return game;
  }

  #seat(game: Game, choices: Choices, trial: boolean, rival?: Recording): Sitting {
    const match = new Match(game, this.services.clock, (frame) => this.#onFrame(frame));
    match.showPlan = this.#preferences.settings.path;
    const past = game.options.players === 1 ? this.#records.ghostFor(game.options) ?? rival : null;
    const best = this.#records.best(game.options);
    return { match, choices, trial, best, ghost: past ? new Ghost(past) : null, ending: null };
  }

  #play(asked: Choices, trial: boolean): void {
    const choices = this.#preferences.complete(asked);
    this.#replace(this.#newGame(choices), choices, trial);
  }

  #playNext(): void {
    const { choices, trial, ending } = this.#sitting, stage = ending?.result.nextStage;
    this.#play(stage ? { ...choices, stage } : choices, trial);
    if (this.#showsTitle()) this.#sitting.match.start(false);
  }

  #continue(saved: Recording): void {
    const game = Game.from(saved);
    this.#replace(game, choicesLike(saved.options), false);
    this.#records.adopt(game);
    this.#sitting.match.resume();
  }

  #replace(game: Game, choices: Choices, trial: boolean, rival?: Recording): void {
    const { match, ending } = this.#sitting;
    match.stop();
    this.#playback?.stop();
    if (!ending && match.game.log.ticks > 0) this.#conclude();
    this.#playback = this.#offer = null;
    this.#sitting = this.#seat(game, choices, trial, rival);
    this.#show();
  }

  #conclude(): Result {
    const { match: { game }, trial } = this.#sitting;
    if (trial) return { score: game.score, rank: null, assisted: game.assisted, nextStage: null };
    return this.#records.conclude(
      game,
      this.#preferences.settings.name,
      new Date(this.services.clock.date()),
    );
  }

  #showsTitle(): boolean {
    const { phase, game } = this.#sitting.match;
    return MODES[game.options.mode].arcade === true && phase === "waiting" && game.log.ticks === 0;
  }

  /** Enter starts a waiting game only where no first turn has to be chosen. */
  #startUnsteered(): void {
    const { match } = this.#sitting, { options, runsItself } = match.game;
    if (runsItself || MODES[options.mode].world === "arena") match.start(true);
    else if (this.#showsTitle() || options.players > 1) match.start(false);
  }

  #recording(id: string | undefined): Recording {
    const { match: { game }, ending } = this.#sitting;
    const recording = id
      ? this.#store.scores.replay(id)
      : ending
      ? game.recording()
      : this.#store.game("last");
    if (!recording || (this.launch.gridOnly && recording.options.mode === "arena")) {
      throw new Refusal<SessionProblem>({ code: "noReplay" });
    }
    return recording;
  }

  #newPlayback(recording: Recording): Playback {
    return new Playback(
      recording,
      this.services.clock,
      (frame) => this.#send?.({ type: "frame", frame }),
    );
  }

  #watch(recording: Recording | null): void {
    const playback = recording && this.#newPlayback(recording);
    if (!this.#playback) this.#commandGame({ type: "leave" });
    this.#playback?.stop();
    this.#playback = playback;
    this.#show();
  }

  async #exportGif(recording: Recording): Promise<void> {
    try {
      const file = await this.services.exportGif?.(recording, this.#preferences.settings.theme);
      if (file) this.#note({ code: "gifSaved", file } as SessionProblem);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#note(error.problem);
    }
    this.#sendStatus();
  }

  #set(patch: SettingsPatch): void {
    this.#preferences.change(patch);
    const { match, ending } = this.#sitting;
    match.showPlan = this.#preferences.settings.path;
    if (patch.name !== undefined && ending?.result.rank) this.#records.sign(patch.name);
    this.#sendStatus();
    if (!this.#playback) this.#sendFrame(match.frame(false));
  }

  #rememberChoices(choices: Choices): void {
    this.#preferences.remember(choices);
    this.#sendStatus();
  }

  /** The picture goes out first: writing to disk may take a while. */
  #onFrame(frame: Frame): void {
    const sitting = this.#sitting, notices = this.#notices, offer = this.#offer;
    this.#sendFrame(frame);
    this.#offer = null;
    if (frame.phase === "paused" && !sitting.trial) this.#records.save(sitting.match.game);
    const ended = frame.phase === "over" && !sitting.ending;
    if (ended) sitting.ending = { at: this.services.clock.now(), result: this.#conclude() };
    if (ended || offer || this.#notices !== notices) this.#sendStatus();
  }

  #note(problem: Problem): void {
    const others = this.#notices.filter((notice) =>
      JSON.stringify(notice) !== JSON.stringify(problem)
    );
    this.#notices = [...others, problem].slice(-MOST_NOTICES);
    this.services.onNotice?.(problem);
  }

  /** Sends the whole picture, and starts in a moment what needs no key to start. */
  #show(): void {
    const { match } = this.#sitting, playback = this.#playback;
    this.#sendStatus();
    if (playback) this.#send?.({ type: "frame", frame: playback.frame(true) });
    else this.#sendFrame(match.frame(true));
    this.#cancelAutostart();
    const unstarted = playback
      ? playback.replay.tick === 0
      : match.phase === "waiting" && match.game.runsItself;
    if (unstarted && this.#send) {
      this.#cancelAutostart = this.services.clock.after(
        AUTOSTART_MS,
        () => (playback ?? match).start(),
      );
    }
  }

  #sendFrame(frame: Frame): void {
    const { ghost, match } = this.#sitting;
    const cells = this.#preferences.settings.ghost
      ? ghost?.cellsAt(match.game.log.ticks)
      : undefined;
    this.#send?.({ type: "frame", frame: cells ? { ...frame, ghost: cells } : frame });
  }

  #sendStatus(): void {
    const { settings } = this.#preferences, { match, choices, trial, best, ending } = this.#sitting;
    const { options } = this.#playback?.replay.recording ?? match.game, offer = this.#offer;
    this.#send?.({
      type: "status",
      status: {
        language: settings.language || this.launch.language,
        settings,
        options,
        choices,
        arcade: MODES[options.mode].arcade ?? false,
        trial,
        silent: this.launch.silent ?? false,
        levelName: options.level === undefined ? null : parseLevel(options.level).name,
        best: this.#playback ? this.#records.best(options) : best,
        offer: offer && { mode: offer.options.mode, score: offer.score },
        result: ending?.result ?? null,
        notices: this.#notices,
      },
    });
  }

  #sendLibrary(): void {
    const { shelf, home } = this.services;
    this.#send?.({
      type: "library",
      library: {
        tables: this.#store.scores.all(),
        progress: this.#store.progress(),
        hasLastGame: this.#store.game("last") !== null,
        shelf: shelf.listLevels(home),
        draft: shelf.readDraft(home),
        savedAs: this.#savedAs,
      },
    });
  }
}
