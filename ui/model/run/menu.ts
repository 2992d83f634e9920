/** The run and the daily in the menu: what their cards say, and their pages. */
import { resolveOptions } from "../../../engine/options/modes.ts";
import type { Mode } from "../../../engine/options/options.ts";
import { boardOf } from "../../../engine/run/boards.ts";
import { type Course, courseOf, stopsOf } from "../../../engine/run/course.ts";
import { type BossName, MAX_TIER } from "../../../engine/run/names.ts";
import { stillOfBoard } from "../../art/still.ts";
import type { Text } from "../../text/mod.ts";
import {
  type Action,
  type Draft,
  type MenuContext,
  type Note,
  type PageSource,
  startButton,
  stepper,
  type Thumbnail,
} from "../menu/items.ts";
import { lastChoices } from "../menu/mode.ts";
import { speedPicker } from "../menu/pickers.ts";
import { bossThumbnail, COVER } from "./cover.ts";
import { medalLines } from "./ending.ts";

/** How a mode's card differs from the usual one, in a room. */
export function inRoom(mode: Mode, { run: words }: Text): Partial<Action> {
  if (mode === "daily") return { note: words.dailyInRoom };
  return mode === "run" ? { refusal: words.alone } : {};
}

/** The same on the first page. */
export function atHome(menu: MenuContext, mode: Mode): Partial<Action> {
  const { library, status: { today }, text } = menu;
  const record = library?.record;
  const joined = (...parts: (string | 0 | undefined)[]): string | undefined =>
    parts.filter(Boolean).join(" · ") || undefined;
  if (mode === "run") {
    const best = record?.bests.run;
    return {
      value: joined(best && text.run.tier(highestTier(menu)), best && text.menu.best(best)),
      thumbnail: COVER,
      run: () => menu.open(runPage()),
    };
  }
  if (mode !== "daily") return {};
  const medal = record?.medals[today];
  return {
    thumbnail: boardThumbnail(dailyCourse(today), 0),
    value: joined(
      medal && text.run.medals[medal - 1],
      record?.streak && text.menu.streak(record.streak),
    ),
    run: () => menu.open(dailyPage),
  };
}

/** The highest tier that is open. */
function highestTier({ library }: MenuContext): number {
  return Math.min(MAX_TIER, (library?.record?.tierWon ?? 0) + 1);
}

function runPage(): PageSource {
  let draft: Draft;
  return (menu) => {
    const { status, text } = menu;
    draft ??= { mode: "run", choices: lastChoices(status, "run") };
    const { tier = 1 } = draft.choices;
    // A flag can ask for a tier that has not been opened.
    const highest = Math.max(tier, highestTier(menu));
    const tiers = stepper(menu, {
      id: "tier",
      label: text.options.fields.tier.label,
      note: text.run.tiers[tier - 1],
      value: tier,
      values: Array.from({ length: highest }, (_, at) => at + 1),
      show: (each) => `${each}/${MAX_TIER}`,
      change: (tier) => draft.choices = { ...draft.choices, tier },
    });
    const locked: Note = { kind: "note", id: "locked", label: text.run.locked(highest + 1) };
    return {
      id: "mode",
      focus: "start",
      title: text.game.modes.run.name,
      lead: text.game.modes.run.goal,
      thumbnail: COVER,
      sections: [
        { layout: "buttons", items: [startButton(menu, draft), ...continueButton(menu, "run")] },
        { layout: "rows", items: [tiers, ...speedPicker(menu, draft)] },
        { layout: "rows", items: highest < MAX_TIER ? [locked] : [] },
        {
          heading: text.run.whoWaits,
          layout: "gallery",
          items: (Object.keys(text.run.bosses) as BossName[]).map((name) => bossNote(name, text)),
        },
      ],
    };
  };
}

function bossNote(id: BossName, text: Text): Note {
  const { name, habit } = text.run.bosses[id];
  return { kind: "note", id, label: name, note: habit, thumbnail: bossThumbnail(id) };
}

/** For the latest game of a mode and a day that is unfinished, if there is one. */
function continueButton(menu: MenuContext, mode: Mode, date?: string): Action[] {
  const game = menu.library?.unfinished
    .find(({ options }) => options.mode === mode && options.date === date);
  if (!game) return [];
  const run = (): void => menu.go({ type: "continue", id: game.id });
  return [{ kind: "action", id: "continue", label: menu.text.game.continue, run }];
}

const dailyPage: PageSource = (menu) => {
  const { library, status: { today }, text } = menu;
  const record = library?.record;
  const course = dailyCourse(today);
  const way = stopsOf(course).map(({ land, quota, boss }, at): Note =>
    boss ? bossNote(boss, text) : {
      kind: "note",
      id: land,
      label: text.levels.chapters[land],
      note: text.run.eat(quota),
      thumbnail: boardThumbnail(course, at),
    }
  );
  const best = record?.dailies[today];
  const medals = medalLines(record?.medals[today] ?? 0, text).map((
    { isEarned, meaning },
    at,
  ): Note => ({
    kind: "note",
    id: `medal${at}`,
    label: `${isEarned ? "★" : "☆"} ${text.menu.setting(text.run.medals[at], meaning)}`,
  }));
  return {
    id: "mode",
    focus: "start",
    title: `${text.game.modes.daily.name} ${today}`,
    lead: text.run.today,
    sections: [
      { layout: "gallery", items: way },
      {
        layout: "buttons",
        items: [
          startButton(menu, { mode: "daily", choices: {} }),
          ...continueButton(menu, "daily", today),
        ],
      },
      {
        heading: [best && text.menu.best(best), record?.streak && text.menu.streak(record.streak)]
          .filter(Boolean).join(" · ") || undefined,
        layout: "rows",
        items: medals,
      },
    ],
  };
};

function dailyCourse(today: string): Course {
  return courseOf(resolveOptions({ mode: "daily" }, { seed: 0, today }));
}

function boardThumbnail(course: Course, board: number): Thumbnail {
  return {
    kind: "still",
    picture: stillOfBoard(boardOf(course, board)),
    landscape: stopsOf(course)[board].land,
  };
}
