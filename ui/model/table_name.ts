import { parseLevel } from "../../engine/levels/formats/level_file.ts";
import { abilitiesOf, defaultsOf } from "../../engine/options/modes.ts";
import { FIELD_NAMES, type FieldName, isSame, type Options } from "../../engine/options/options.ts";
import type { Text } from "../text/mod.ts";
import { wordFor } from "./menu/fields.ts";
import { mixTitle, titleOf } from "./titles.ts";

/** A heading always gives these, in a short form of their own. */
const ALWAYS_GIVEN: readonly FieldName[] = ["width", "height", "speed"];

/** A score table's heading: what was played, and the settings that are not the mode's own. */
export function describeTable(
  options: Options,
  text: Text,
  levelName = options.level === undefined ? null : nameOfLevel(options.level),
): string {
  const { mode, width, height, speed } = options;
  const title = titleOf({ options, levelName }, text);
  if (options.date) return title;

  const modeName = text.game.modes[mode].name;
  const parts = title.startsWith(modeName) ? [title] : [modeName, title];
  if (abilitiesOf(options).cells) {
    if (levelName === null) parts.push(`${width}×${height}`);
    parts.push(text.menu.milliseconds(speed));
  }
  return [...parts, ...unusualOptions(options, ALWAYS_GIVEN, text)].join(" · ");
}

/** Each option that is not the mode's own, in words, but for those that are `shown` elsewhere. */
export function unusualOptions(
  options: Omit<Options, "seed">,
  shown: readonly FieldName[],
  text: Text,
): string[] {
  const usual = defaultsOf(options.mode);
  return FIELD_NAMES.filter((name) => !shown.includes(name) && !isSame(options[name], usual[name]))
    .map((name) =>
      text.menu.setting(text.options.fields[name].label, wordFor(name, options[name], text))
    );
}

/** What a player would call a game: its mode or level, and its twists. */
export function nameOfGame(options: Options, text: Text): string {
  const { level, stage } = options;
  return mixTitle({ options, levelName: level && !stage ? nameOfLevel(level) : null }, text);
}

/** A score outlives its level: the file may have been edited since. */
function nameOfLevel(level: string): string {
  try {
    return parseLevel(level).name;
  } catch {
    return "?";
  }
}

/** The day of a moment where the player is, such as `2026-12-25`. */
export function localDate(iso: string): string {
  const date = new Date(iso);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
