import { parseLevel } from "../levels/formats/level_file.ts";
import { settingsOf } from "../levels/stars.ts";
import { utcDate } from "../options/daily.ts";
import { abilitiesOf, MODES } from "../options/modes.ts";
import type { Foreground } from "./foreground.ts";
import type { SessionParts } from "./parts.ts";
import type { SessionStatus, TaskProgress } from "./protocol.ts";

/** What a session shows its owner. `gif` says how far a GIF in the making has come. */
export function statusOf(
  foreground: Foreground,
  { launch, clock, preferences, scorekeeper, notices }: SessionParts,
  gif: TaskProgress | null,
): SessionStatus {
  const { activity, setup: { purpose, ghost }, live: { result, credit }, offer, count, task } =
    foreground;
  const { options } = activity;
  const isLive = activity === foreground.live;
  const { settings } = preferences;
  return {
    rights: "owner",
    can: abilitiesOf(options),
    language: settings.language || launch.language,
    settings,
    options,
    choices: purpose.choices,
    arcade: MODES[options.mode].arcade ?? false,
    trial: purpose.isTrial ?? false,
    silent: launch.silent ?? false,
    levelName: options.level === undefined ? null : parseLevel(options.level).name,
    level: settingsOf(options),
    today: utcDate(clock.date()),
    ...scorekeeper.best(options),
    toBeat: isLive && purpose.toBeat || null,
    ghost: isLive && settings.ghost && ghost?.kind || null,
    offer: isLive ? offer : null,
    result: isLive ? result : null,
    credit: isLive ? credit : null,
    activityId: count,
    task: task.progress ?? gif,
    notices: notices.show(),
  };
}
