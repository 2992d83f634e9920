import { LEFT, RIGHT, type Size } from "../grid/cells.ts";
import { clashIn, type TwistName } from "../grid/twists/names.ts";
import { CAMPAIGN } from "../levels/campaign/mod.ts";
import { parseLevel } from "../levels/formats/level_file.ts";
import type { Spot } from "../levels/open_board.ts";
import { below, type Random } from "../random.ts";
import { refuse } from "../refusal.ts";
import { dailyChoices, oneBoard, RUN_SPEED } from "./daily.ts";
import { type Abilities, type Kind, KINDS } from "./kinds.ts";
import {
  type Choices,
  DEFAULTS,
  LIMITS,
  type Mode,
  OPTION_NAMES,
  type OptionName,
  type Options,
  ROWS,
} from "./options.ts";
import type { Group, Range } from "./table.ts";

/** A mode: its defaults, what a player may change, and the settings of the rules that stay. */
export interface Preset {
  readonly kind: Kind;
  /** Which rules the arena plays by, if not its first. */
  readonly arena?: "arena" | "swarm";
  readonly defaults: Choices;
  readonly takes: readonly OptionName[];
  readonly players: Range;
  readonly rivals: Range;
  /** Its whole game follows from a date: today's, or that of a challenge. */
  readonly dated?: boolean;
  /** The options that follow from the others, or from the date. */
  readonly derive?: (choices: Choices, today: string) => Choices;
  /** Where a snake starts when it is alone on an open board. */
  readonly start?: (playfield: Size, random: Random) => Spot;
  readonly feastEvery?: number;
  readonly roundsToWin?: number;
  /** It opens on a title screen, and any key starts it or starts it again. */
  readonly arcade?: boolean;
}

export type ModeProblem =
  | { code: "modeTakesNo"; mode: Mode; option: OptionName }
  | { code: "modeRange"; mode: Mode; option: "players" | "rivals"; least: number; most: number }
  | { code: "twistClash"; one: TwistName; other: TwistName }
  | { code: "noSnakes" | "endlessRound" | "runAlone" };

const RULES = ["seed", "company", "pace", "length", "rules", "level"] as const;
const GRID = {
  kind: "grid",
  takes: optionsIn(...RULES, "board", "lives"),
  players: [0, 8],
  rivals: [0, 12],
} as const;

export const MODES: Readonly<Record<Mode, Preset>> = {
  classic: {
    ...GRID,
    defaults: {},
    start: ({ width, height }) => ({ x: width >> 1, y: height >> 1, heading: null }),
  },
  wrap: {
    ...GRID,
    defaults: { walls: false, speed: 100, length: 4 },
    start: ({ width, height }) => ({ x: width >> 1, y: height >> 1, heading: LEFT }),
    feastEvery: 5,
  },
  garden: {
    ...GRID,
    defaults: { width: 32, height: 24, speed: 100, length: 3 },
    start: ({ width, height }, random) => ({
      x: inland(width, random),
      y: inland(height, random),
      heading: RIGHT,
    }),
    arcade: true,
  },
  versus: {
    ...GRID,
    defaults: { width: 28, height: 24, length: 5, food: 3, players: 2 },
    takes: optionsIn(...RULES, "board"),
    players: [2, 8],
    roundsToWin: 3,
  },
  rivals: {
    ...GRID,
    defaults: { width: 32, height: 24, length: 3, food: 3, rivals: 3 },
    rivals: [1, 12],
  },
  daily: {
    ...GRID,
    defaults: {},
    takes: [],
    dated: true,
    derive: dailyChoices,
  },
  campaign: {
    ...GRID,
    defaults: { length: 3, lives: 4, bonuses: true },
    takes: optionsIn(...RULES, "lives", "stage"),
    derive: ({ level, stage = 1 }) => level ? {} : { stage, level: CAMPAIGN[stage - 1] },
  },
  arena: {
    kind: "arena",
    defaults: { rivals: 6 },
    takes: optionsIn("seed", "company", "boost"),
    players: LIMITS.players,
    rivals: LIMITS.rivals,
  },
  swarm: {
    kind: "arena",
    arena: "swarm",
    defaults: { rivals: 60, shed: true },
    takes: optionsIn("seed", "company"),
    players: LIMITS.players,
    rivals: LIMITS.rivals,
  },
  run: {
    kind: "run",
    defaults: { speed: RUN_SPEED },
    takes: optionsIn("seed", "tier", "pace"),
    players: [1, 1],
    rivals: [0, 0],
  },
  battle: { ...GRID, kind: "battle", defaults: {}, takes: [] },
};

function optionsIn(...groups: Group[]): OptionName[] {
  return OPTION_NAMES.filter((name) => groups.some((group) => group === ROWS[name].group));
}

/** A daily is a run, unless it has a board of its own. */
export function kindOf({ mode = "classic", level }: Choices): Kind {
  return MODES[mode].dated && level === undefined ? "run" : MODES[mode].kind;
}

export function abilitiesOf(choices: Choices): Abilities {
  return KINDS[kindOf(choices)];
}

/** A room's daily is the day's one board. Refuses what is for one player alone. */
export function choicesInRoom(asked: Choices, today: string): Choices {
  const isToday = MODES[asked.mode ?? "classic"].dated && asked.date === undefined;
  const choices = { ...asked, ...isToday && oneBoard(today) };
  return abilitiesOf(choices).together ? choices : refuse<ModeProblem>({ code: "runAlone" });
}

/** The options of a room's game. */
export function resolveForRoom(choices: Choices, chance: Chance): Options {
  return resolveOptions(choicesInRoom(choices, chance.today), chance);
}

/** Whether a player may choose this option in this mode. */
export function takes(mode: Mode, option: OptionName): boolean {
  return MODES[mode].takes.includes(option);
}

/** Whether a recording of such a game can run beside the player as a ghost. */
export function canHaveGhost(options: Options): boolean {
  return abilitiesOf(options).ghost && options.players === 1;
}

/** On a side of 32: from 3 to 24, which leaves a snake room ahead. Shorter sides scale that. */
function inland(side: number, random: Random): number {
  const first = Math.min(3, side >> 2);
  const last = Math.max(first, side - 8);
  return first + below(random, last - first + 1);
}

/** What is left to chance and to the calendar, unless the choices or the mode settle it. */
export interface Chance {
  readonly seed: number;
  readonly today: string;
}

/** What a mode is when nothing has been chosen. */
export function defaultsOf(mode: Mode): Omit<Options, "seed"> {
  return { mode, ...DEFAULTS, ...MODES[mode].defaults };
}

/** The options of a new game. Refuses a choice that the mode does not take. */
export function resolveOptions(choices: Choices, { seed, today }: Chance): Options {
  const { mode = "classic", ...rest } = choices;
  const preset = MODES[mode];
  for (const option of Object.keys(rest) as OptionName[]) {
    const isOfDate = preset.dated && rest.date && (option === "date" || option === "level");
    const isTaken = takes(mode, option) || isOfDate;
    if (!isTaken) refuse<ModeProblem>({ code: "modeTakesNo", mode, option });
  }
  const chosen = { ...preset.derive?.(rest, today), ...rest };
  const level = chosen.level === undefined ? undefined : parseLevel(chosen.level);
  const speed = level?.speed && { speed: level.speed };
  const asked = { ...defaultsOf(mode), seed, ...speed, ...chosen };
  const options = { ...asked, rivals: Math.max(asked.rivals, level?.rivals ?? 0) };
  checkCompany(options);
  checkTwists(mode, [...level?.twists ?? [], ...options.twists]);
  return options;
}

/** Refuses more or fewer snakes than the mode is for. */
export function checkCompany(options: Options): void {
  const { mode } = options;
  for (const option of ["players", "rivals"] as const) {
    const [least, most] = MODES[kindOf(options) === "run" ? "run" : mode][option];
    const count = options[option];
    if (count < least || count > most) {
      refuse<ModeProblem>({ code: "modeRange", mode, option, least, most });
    }
  }
  if (options.players + options.rivals === 0) refuse<ModeProblem>({ code: "noSnakes" });
}

/** Refuses twists that cannot be mixed, and rounds that could never end. */
export function checkTwists(mode: Mode, twists: readonly TwistName[]): void {
  const clash = clashIn(twists);
  if (clash) refuse<ModeProblem>({ code: "twistClash", one: clash[0], other: clash[1] });
  const hasClock = twists.includes("timed") || twists.includes("sprint");
  if (MODES[mode].roundsToWin && twists.includes("peaceful") && !hasClock) {
    refuse<ModeProblem>({ code: "endlessRound" });
  }
}

/** Those of the choices that the mode takes. */
export function takenBy(mode: Mode, choices: Choices): Choices {
  const taken = Object.entries(choices).filter(([name]) => takes(mode, name as OptionName));
  return Object.fromEntries(taken);
}

/** The choices that give a game like this one. A campaign level brings its own board and speed. */
export function choicesLike(options: Options): Choices {
  const { mode, seed: _seed, level, speed, stage, date: _date, ...rest } = options;
  const board = stage ? { stage } : level === undefined ? { speed } : { speed, level };
  return { ...takenBy(mode, { ...rest, ...board }), mode };
}
