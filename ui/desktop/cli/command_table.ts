import type { Text } from "../../text/mod.ts";
import { BATTLE_FLAGS } from "./battle_flags.ts";
import type { Call, Context, Flags } from "./call.ts";
import {
  AUTOPILOT_FLAG,
  COMMON_FLAGS,
  GAME_FLAGS,
  HOST_FLAGS,
  JSON_FLAG,
  KEYBOARD_FLAGS,
  PLAYER_FLAGS,
  REPLAY_FLAGS,
  SCREEN_FLAGS,
  SIMULATE_FLAGS,
} from "./flags.ts";

export interface Command {
  readonly about: (text: Text) => string;
  /** What the help calls the one word that it needs. */
  readonly argument?: string;
  readonly flags: Flags;
  /** It sets up no game, and so starts without the rules. */
  readonly playsNothing?: true;
  /** Its own file, which no other command loads. `run` gives the exit status. */
  readonly load: () => Promise<{ run(call: Call, context: Context): number | Promise<number> }>;
}

/** What runs when no command is named. */
export const DEFAULT_COMMAND = "play";

/** The one table behind the parser, `--help` and the man page. */
export const COMMANDS: Readonly<Record<string, Command>> = {
  play: {
    about: ({ cli }) => cli.commands.play,
    flags: { ...GAME_FLAGS, autopilot: AUTOPILOT_FLAG, ...SCREEN_FLAGS, ...PLAYER_FLAGS },
    load: () => import("./commands/play.ts"),
  },
  simulate: {
    about: ({ cli }) => cli.commands.simulate,
    flags: { ...GAME_FLAGS, autopilot: AUTOPILOT_FLAG, ...SIMULATE_FLAGS },
    load: () => import("./commands/simulate.ts"),
  },
  replay: {
    about: ({ cli }) => cli.commands.replay,
    argument: "FILE",
    flags: { ...SCREEN_FLAGS, ...REPLAY_FLAGS },
    load: () => import("./commands/replay.ts"),
  },
  host: {
    about: ({ together }) => together.commands.host,
    flags: { ...HOST_FLAGS, ...GAME_FLAGS, ...KEYBOARD_FLAGS, ...SCREEN_FLAGS, ...PLAYER_FLAGS },
    load: () => import("./commands/host.ts"),
  },
  join: {
    about: ({ together }) => together.commands.join,
    argument: "LINK",
    flags: { ...KEYBOARD_FLAGS, ...SCREEN_FLAGS, ...PLAYER_FLAGS },
    load: () => import("./commands/join.ts"),
  },
  battle: {
    about: ({ battle }) => battle.about,
    flags: BATTLE_FLAGS,
    load: () => import("./commands/battle.ts"),
  },
  level: {
    about: ({ cli }) => cli.commands.level,
    argument: "FILE",
    flags: { json: JSON_FLAG },
    playsNothing: true,
    load: () => import("./commands/level.ts"),
  },
  twists: {
    about: ({ cli }) => cli.commands.twists,
    flags: { json: JSON_FLAG },
    playsNothing: true,
    load: () => import("./commands/twists.ts"),
  },
  stats: {
    about: ({ record }) => record.command,
    flags: { json: JSON_FLAG },
    load: () => import("./commands/stats.ts"),
  },
  scores: {
    about: ({ cli }) => cli.commands.scores,
    flags: { json: JSON_FLAG },
    playsNothing: true,
    load: () => import("./commands/scores.ts"),
  },
  backup: {
    about: ({ web }) => web.commands.backup,
    argument: "FILE",
    flags: {},
    load: () => import("./commands/backup.ts"),
  },
  restore: {
    about: ({ web }) => web.commands.restore,
    argument: "FILE",
    flags: {},
    playsNothing: true,
    load: () => import("./commands/restore.ts"),
  },
};

/** All that a command takes: its own flags, and the common ones. */
export function flagsOf(command: string): Flags {
  return { ...COMMANDS[command].flags, ...COMMON_FLAGS };
}

/** The name of every flag of every command. */
export function flagNames(): string[] {
  return [...new Set(Object.keys(COMMANDS).flatMap((command) => Object.keys(flagsOf(command))))];
}
