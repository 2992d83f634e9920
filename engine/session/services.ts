import type { BattleOpening } from "../battle/messages.ts";
import type { Clock } from "../match/clock.ts";
import type { Recording } from "../match/game.ts";
import type { Problem } from "../refusal.ts";
import type { GameFolders } from "../shelf/protocol.ts";
import type { Disk } from "../store/disk.ts";
import type { Settings } from "../store/settings.ts";
import type { Activity } from "./activity.ts";

/** What a battle on the stage needs of its session. */
export interface BattleHost {
  readonly clock: Clock;
  settings(): Settings;
  onChange(whole: boolean): void;
  /** Another game or a replay has taken the place of the last. */
  onRestage(): void;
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
  readonly openBattle?: (opening: BattleOpening, host: BattleHost) => Promise<Activity>;
  /** Hears each notice as well, for a log. */
  readonly onNotice?: (problem: Problem) => void;
}
