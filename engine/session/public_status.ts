import { abilitiesOf } from "../options/modes.ts";
import { DEFAULT_SETTINGS } from "../store/settings.ts";
import type { Library, SessionStatus } from "./protocol.ts";

/** Lists what a guest is told, so that a new field stays private until it is named here. */
export function publicStatus(
  status: Pick<
    SessionStatus,
    "options" | "arcade" | "levelName" | "level" | "language" | "activityId"
  >,
): SessionStatus {
  const { options, arcade, levelName, level, language, activityId } = status;
  return {
    rights: "guest",
    can: abilitiesOf(options),
    language,
    settings: DEFAULT_SETTINGS,
    options,
    choices: {},
    arcade,
    trial: false,
    silent: false,
    levelName,
    level,
    today: "",
    best: 0,
    toBeat: null,
    ghost: null,
    offer: null,
    result: null,
    credit: null,
    activityId,
    task: null,
    notices: [],
  };
}

export const EMPTY_LIBRARY: Library = {
  unfinished: [],
  givenUp: null,
  tables: [],
  loading: false,
  progress: {},
  hasLastGame: false,
};
