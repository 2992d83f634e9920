import * as v from "valibot";
import { BattleChoicesSchema } from "../battle/messages.ts";
import { MAX_NAME_LENGTH, MAX_SNAKES, MAX_URL_LENGTH } from "../battle/settings.ts";
import {
  anyCase,
  type Choices,
  ChoicesSchema,
  type Mode,
  MODE_NAMES,
  wholeNumber,
} from "../options/options.ts";
import { SnakeLooksSchema, THEME_NAMES } from "./looks.ts";

export { THEME_NAMES, type ThemeName } from "./looks.ts";

export const MOST_NAME_LENGTH = 24;

function textOf(maxLength: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(maxLength));
}

export const NameSchema = textOf(MOST_NAME_LENGTH);
const shortText = textOf(40);
const percent = wholeNumber([0, 100]);

const windowSide = wholeNumber([100, 16384]);

const WindowStateSchema = v.partial(v.object({
  /** Of the plain window, which is neither of the next two. */
  width: windowSide,
  height: windowSide,
  maximised: v.boolean(),
  fullscreen: v.boolean(),
}));

export type WindowState = v.InferOutput<typeof WindowStateSchema>;

/** Some settings. Those left out stay as they are. */
export const SettingsPatchSchema = v.partial(v.object({
  /** For the score tables. */
  name: NameSchema,
  /** A language tag, or "" for the locale's. */
  language: shortText,
  theme: anyCase(THEME_NAMES),
  /** Of all sound. */
  volume: percent,
  /** The share of that volume which each has. All of it, unless it is given. */
  volumes: v.partial(v.object({ music: percent, effects: percent })),
  muted: v.boolean(),
  music: v.boolean(),
  /** Reduced motion, even where the system does not ask for it. */
  calm: v.boolean(),
  /** The game's own window, as it was left. */
  window: WindowStateSchema,
  ghost: v.boolean(),
  /** Whether the autopilot's planned path is drawn. */
  path: v.boolean(),
  /** The keys that were rebound: an action's name to a key's code. */
  keys: v.record(shortText, shortText),
  /** How the snake of each seat at this keyboard looks. */
  snakes: SnakeLooksSchema,
  /** The Battlesnake bots that the menu lists. */
  bots: v.pipe(
    v.array(v.object({ name: textOf(MAX_NAME_LENGTH), url: textOf(MAX_URL_LENGTH) })),
    v.maxLength(MAX_SNAKES),
  ),
  battle: BattleChoicesSchema,
  /** The mode last chosen in the menu, which a plain start opens. */
  mode: anyCase(MODE_NAMES),
  /** What was last chosen for each mode. */
  modes: v.record(
    anyCase(MODE_NAMES),
    v.omit(ChoicesSchema, ["mode", "seed", "level", "stage", "date"]),
  ),
}));

export type SettingsPatch = v.InferOutput<typeof SettingsPatchSchema>;
export type Settings = Required<SettingsPatch> & { modes: Partial<Record<Mode, Choices>> };

export const DEFAULT_SETTINGS: Settings = {
  name: "",
  language: "",
  theme: "mode",
  volume: 60,
  volumes: {},
  muted: false,
  music: true,
  calm: false,
  window: {},
  ghost: true,
  path: false,
  keys: {},
  snakes: [],
  bots: [],
  battle: {},
  mode: "classic",
  modes: {},
};

/** Keys and the fields of a group change one by one. An empty `keys` gives all keys their defaults. */
export function patched(settings: Settings, patch: SettingsPatch): Settings {
  const isReset = patch.keys !== undefined && Object.keys(patch.keys).length === 0;
  const keys = isReset ? {} : { ...settings.keys, ...patch.keys };
  return {
    ...settings,
    ...patch,
    keys,
    volumes: { ...settings.volumes, ...patch.volumes },
    window: { ...settings.window, ...patch.window },
    battle: { ...settings.battle, ...patch.battle },
  };
}

/** The names of the first so many people at this keyboard. */
export function playerNames({ name, snakes }: Settings, count: number): string[] {
  return Array.from(
    { length: count },
    (_, at) => (at === 0 && name.trim()) || (snakes[at]?.name?.trim() ?? ""),
  );
}

/** The patch that gives one of the people at this keyboard a name. */
export function naming({ snakes }: Settings, player: number, name: string): SettingsPatch {
  if (player === 0) return { name };
  const looks = Array.from(
    { length: Math.max(snakes.length, player + 1) },
    (_, at) => snakes[at] ?? {},
  );
  return { snakes: looks.with(player, { ...looks[player], name }) };
}
