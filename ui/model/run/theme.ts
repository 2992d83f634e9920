import type { Land, Mood, RunView } from "../../../engine/run/names.ts";
import type { SnakeLook, ThemeName } from "../../../engine/store/looks.ts";
import { bossSkin } from "../../art/run/bosses.ts";
import { type Theme, themeFor } from "../../art/themes/themes.ts";

/** What the player has chosen. */
export interface Wishes {
  readonly theme: ThemeName;
  readonly snakes: readonly SnakeLook[];
}

type Scenery = Pick<RunView, "land"> & {
  readonly curses?: readonly string[];
  readonly boss?: Pick<NonNullable<RunView["boss"]>, "name" | "mood"> | null;
};

/** Each land has a colour of its own for the snake, but through a run it is one snake. */
const COLOUR = "blue";

/** The pictures on cards are set in the lightest land, wherever the run is. */
export const CARD_LAND: Land = "town";

/** The theme of a board: its land's, with the boss as the second snake. */
export function themeOfScenery({ theme: name, snakes }: Wishes, scenery: Scenery): Theme {
  const { land, curses, boss } = scenery;
  const theme = themeFor(name, "run", {
    landscape: land,
    looks: [{ colour: COLOUR, ...snakes[0] }],
    twists: curses,
  });
  if (!boss) return theme;
  const lent = name === "mode" || name === "dark" ? undefined : theme.snakes[1];
  return { ...theme, snakes: theme.snakes.with(1, bossSkin(boss.name, boss.mood, lent)) };
}

export function themeOfLand(wishes: Wishes, land: Land): Theme {
  return themeOfScenery(wishes, { land });
}

let latest: { key: string; mood?: Mood; theme: Theme } | undefined;

/**
 * The same for a run as it stands. A new object has the whole board painted again, so it stays the
 * same through a fight: a boss's mood shows only on its head, which is drawn anew on every tick.
 */
export function themeOfRun(wishes: Wishes, run: RunView): Theme {
  const { land, curses, boss } = run;
  const key = JSON.stringify([wishes.theme, wishes.snakes, land, curses, boss?.name]);
  if (latest?.key !== key) latest = { key, mood: boss?.mood, theme: themeOfScenery(wishes, run) };
  if (latest.mood !== boss?.mood) {
    latest.mood = boss?.mood;
    const snakes = latest.theme.snakes.with(1, themeOfScenery(wishes, run).snakes[1]);
    Object.assign(latest.theme, { snakes });
  }
  return latest.theme;
}
