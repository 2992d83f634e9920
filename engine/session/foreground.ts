import type { Game } from "../match/game.ts";
import { leavesTrace } from "../match/purpose.ts";
import { gameAt, type Handback } from "../match/rewind.ts";
import { finish } from "../match/task.ts";
import { utcDate } from "../options/daily.ts";
import { Clients } from "./clients.ts";
import { LiveGame } from "./live_game.ts";
import { LongTask } from "./long_task.ts";
import type { SessionParts } from "./parts.ts";
import type { SessionStatus, UnfinishedGame } from "./protocol.ts";
import type { Activity } from "./services.ts";
import type { Setup } from "./setups.ts";
import { Autosave } from "./unfinished.ts";

/** A live game, with what saves it. A trial and practice have nothing. */
interface Playing {
  readonly setup: Setup;
  readonly live: LiveGame;
  readonly autosave: Autosave | null;
}

/** What is being played or watched, and what becomes of a game when another takes its place. */
export class Foreground {
  readonly clients: Clients;
  /** Long work towards what is to be shown. Whatever is shown instead breaks it off. */
  readonly task: LongTask;
  /** Goes up whenever something is put in the foreground. */
  count = 0;
  /** An unfinished game, until the player takes it up or turns to something else. */
  offer: UnfinishedGame | null = null;
  /** A replay, say. While there is one, it has the picture and the keys, and the game waits. */
  #overlay: Activity | null = null;
  #playing: Playing;
  /** The game that waits while the editor's level is tried. */
  #aside: Playing | null = null;
  /** What waits behind practice: the real game with its result, and perhaps a replay. */
  #behind: { readonly playing: Playing; readonly overlay: Activity | null } | null = null;

  constructor(private readonly parts: SessionParts, status: () => SessionStatus) {
    const show = {
      activity: () => this.activity,
      status,
      mayStart: () => this.offer === null,
    };
    this.clients = new Clients(show, parts.clock);
    this.task = new LongTask(parts.clock, () => this.clients.sendStatus());
    this.#playing = this.#prepare(parts.setups.opening());
  }

  get setup(): Setup {
    return this.#playing.setup;
  }

  get live(): LiveGame {
    return this.#playing.live;
  }

  get activity(): Activity {
    return this.#overlay ?? this.live;
  }

  /** The real game's name in the list of unfinished ones. */
  get saveId(): string | undefined {
    return (this.#behind?.playing ?? this.#playing).autosave?.id;
  }

  /** The game that makes way stays in the list of unfinished ones. */
  play(setup: Setup): void {
    this.#dropPractice();
    this.#putAway();
    this.#aside = setup.purpose.isTrial ? this.#aside ?? this.#playing : null;
    this.#playing = this.#prepare(setup);
    this.#show(null);
  }

  endTrial(): void {
    if (!this.#aside) return;
    this.#dropPractice();
    this.#putAway();
    this.#playing = this.#aside;
    this.#aside = null;
    this.#show(null);
  }

  /** Practice takes the place of all that is shown. `winding` leads up to it. */
  practise(game: Game, handback: Handback, winding: Activity | null): void {
    const { setups } = this.parts;
    this.#putAway();
    const { playing = this.#playing, overlay = null } = this.#behind ?? {};
    this.#behind = { playing, overlay: this.#overlay ?? overlay };
    this.#playing = this.#prepare(setups.practice(game, handback, playing.setup.purpose));
    this.#show(winding);
  }

  /** Goes back to what practice took the place of. */
  endPractice(): void {
    if (!this.#behind) return;
    const { overlay } = this.#behind;
    this.#dropPractice();
    this.#show(overlay);
  }

  /** The new game has the real one's purpose, so a challenge is still a challenge. */
  playAfterPractice(): void {
    if (this.#behind) this.play(this.parts.setups.fresh(this.#behind.playing.setup.purpose));
  }

  /** Lays an activity over the game, or with null, takes that away. */
  overlay(activity: Activity | null): void {
    this.live.handle({ type: "leave" }, []);
    this.#show(activity);
  }

  /** Enters the score of an unfinished game. If that is the live one, a new one takes its place. */
  giveUp(id: string): void {
    const { unfinished, setups, notices } = this.parts;
    if (id === this.#aside?.autosave?.id) this.#aside = this.#prepare(setups.opening());
    if (id === this.saveId) this.#dropPractice();
    if (id === this.saveId) this.#playOn("again");
    else unfinished.giveUp(id);
    if (unfinished.givenUp?.id === id) notices.add({ code: "gaveUp" });
    if (id === this.offer?.id) this.closeOffer();
  }

  /** A daily that has waited past midnight makes way for the new day's. True if it did. */
  renewDaily(): boolean {
    const { game: { options, log }, purpose } = this.setup;
    const isStale = options.date !== undefined && log.ticks === 0 && !this.#overlay &&
      !purpose.isPractice &&
      purpose.day !== utcDate(this.parts.clock.date());
    if (isStale) this.play(this.parts.setups.fresh(purpose));
    return isStale;
  }

  closeOffer(): void {
    this.offer = null;
    this.clients.sendAll();
  }

  /** Stops every clock, and saves an unfinished game. */
  close(): void {
    this.clients.clear();
    this.#overlay?.stop();
    this.#putAway();
  }

  #dropPractice(): void {
    if (!this.#behind) return;
    this.live.stop();
    this.#playing = this.#behind.playing;
    this.#behind = null;
  }

  #putAway(): void {
    this.live.stop();
    if (!this.live.result) this.#playing.autosave?.now();
  }

  #show(overlay: Activity | null): void {
    this.task.cancel();
    this.#overlay?.stop();
    this.#overlay = overlay;
    this.count++;
    this.parts.notices.dropSeen();
    this.clients.sendAll();
  }

  #prepare(setup: Setup): Playing {
    const { clock, preferences, unfinished } = this.parts;
    this.offer = null;
    const live = new LiveGame(
      setup.game,
      {
        clock,
        settings: () => preferences.settings,
        onChange: () => this.#onChange(),
        onWanted: (wanted) => this.#playOn(wanted),
      },
      setup.ghost?.ghost,
      setup.handback,
    );
    const { game, purpose, writer } = setup;
    const autosave = leavesTrace(purpose)
      ? new Autosave(game, purpose, unfinished, clock, writer)
      : null;
    return { setup, live, autosave };
  }

  /** To restart is to give the game up. Practice begins again where it began. */
  #playOn(wanted: "again" | "next"): void {
    const { live, autosave } = this.#playing;
    const { setups, unfinished } = this.parts;
    const { purpose, handback } = this.setup;
    if (handback) return this.practise(finish(gameAt(handback)), handback, null);
    const stage = wanted === "next" && live.credit?.nextStage;
    if (live.game.log.ticks > 0 && !live.result) {
      autosave?.now();
      unfinished.undoably(autosave?.id, () => this.#conclude());
    }
    const tier = wanted === "next" && live.credit?.nextTier;
    const choices = tier ? { ...purpose.choices, tier } : purpose.choices;
    if (tier) this.parts.preferences.remember(choices);
    const setup = stage ? setups.nextLevel(purpose, stage) : setups.fresh({ ...purpose, choices });
    this.play(setup);
    if (wanted === "next") this.live.leaveTitle();
  }

  /** The score is entered before the save goes, so that a kill between the two loses nothing. */
  #conclude(): void {
    const { live, autosave } = this.#playing;
    const { unfinished, scorekeeper, store } = this.parts;
    const { game, purpose, ghost } = this.setup;
    const played = unfinished.played(game, purpose, autosave?.id ?? crypto.randomUUID());
    const ghostScore = ghost?.ghost.score;
    live.result = played.result;
    live.credit = scorekeeper.file({ ...played, ghostScore }, () => autosave?.remove());
    if (!purpose.isTrial) store.keepLastGame(played.recording!);
  }

  /** The picture goes out first: writing to disk may take a while. */
  #onChange(): void {
    const { live, autosave } = this.#playing;
    const { phase } = live.match;
    const notices = this.parts.notices.list;
    const endsOffer = this.offer !== null && phase !== "paused" && phase !== "waiting";
    const hasEnded = phase === "over" && !live.result && !this.setup.purpose.isPractice;
    if (!this.#overlay) this.clients.sendFrame(false);
    if (endsOffer) this.offer = null;
    if (hasEnded) this.#conclude();
    else if (phase === "playing") autosave?.afterTick();
    else if (phase !== "over" && phase !== "resuming") autosave?.now();
    if (hasEnded || endsOffer || this.parts.notices.list !== notices) this.clients.sendStatus();
  }
}
