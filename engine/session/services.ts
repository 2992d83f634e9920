import type { BattleOpening } from "../battle/messages.ts";
import type { Clock } from "../match/clock.ts";
import type { FrameState } from "../match/frame.ts";
import type { Recording } from "../match/game.ts";
import type { Seat } from "../match/seats.ts";
import type { World } from "../match/world.ts";
import type { Options } from "../options/options.ts";
import type { Problem } from "../refusal.ts";
import type { Disk } from "../store/folder.ts";
import type { GameFolders } from "../store/levels/protocol.ts";
import type { SnakeLook } from "../store/looks.ts";
import type { Settings } from "../store/settings.ts";
import type { Command } from "./protocol.ts";

/** What a battle in the foreground needs of its session. */
export interface BattleHost {
  readonly clock: Clock;
  newSeed(): number;
  settings(): Settings;
  onChange(whole: boolean): void;
  /** Another game or a replay has taken the place of the last. */
  onReplace(): void;
  notice(problem: Problem): void;
}

/** All that a session needs of the world outside. Tests hand in their own. */
export interface Services {
  readonly clock: Clock;
  readonly home: string;
  readonly disk: Disk;
  readonly gameFolders: () => GameFolders;
  readonly newSeed: () => number;
  /** Saves a recording as a picture file, and gives its path. */
  readonly exportGif?: (
    recording: Recording,
    settings: Settings,
    watch: { signal: AbortSignal; onProgress(done: number): void },
  ) => Promise<string>;
  /** Hands the player a file, such as a download, and gives its path or name. */
  readonly saveFile?: (stem: string, extension: string, bytes: Uint8Array) => Promise<string>;
  readonly openBattle?: (opening: BattleOpening, host: BattleHost) => Promise<Activity>;
  /** Hears each notice as well, for a log. */
  readonly onNotice?: (problem: Problem) => void;
}

/** What is in the foreground: a live game, or a replay. */
export interface Activity {
  readonly options: Options;
  readonly world: World;
  readonly seats: readonly Seat[];
  readonly state: FrameState;
  /** What a GIF of it is made from. */
  readonly recording?: Recording;
  /** Whether it has yet to start, and needs no key for that. */
  readonly startsItself: boolean;
  /** By default, the seats at this keyboard look as its settings say. */
  lookOf?(seat: Seat): SnakeLook | undefined;
  start(): void;
  /** `own` are the seats of whoever sent the command. */
  handle(command: Command, own: readonly Seat[]): void;
  /** Stops its clock for good, without a frame. */
  stop(): void;
}
