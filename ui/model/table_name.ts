import { parseLevel } from "../../engine/levels/formats/level_file.ts";
import { abilitiesOf, defaultsOf } from "../../engine/options/modes.ts";
import { FIELD_NAMES, type FieldName, isSame, type Options } from "../../engine/options/options.ts";
import type { Text } from "../text/mod.ts";
import { wordFor } from "./menu/fields.ts";
import { titleOf } from "./titles.ts";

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
  const usual = defaultsOf(mode);
  for (const name of FIELD_NAMES) {
    if (ALWAYS_GIVEN.includes(name) || isSame(options[name], usual[name])) continue;
    const { label } = text.options.fields[name];
    parts.push(text.menu.setting(label, wordFor(name, options[name], text)));
  }
  return parts.join(" · ");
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
