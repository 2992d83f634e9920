import { defaultsOf, MODES, takenBy, takes } from "../../../engine/options/modes.ts";
import type { Choices, FieldName, Mode } from "../../../engine/options/options.ts";
import type { Status } from "../../../engine/session/protocol.ts";
import { unusualOptions } from "../table_name.ts";
import { goalOf } from "../titles.ts";
import { familyOf, isWithFriends } from "./families.ts";
import { fieldsAtFault, fieldsOf, withField } from "./fields.ts";
import {
  type Action,
  type Draft,
  type Item,
  type MenuContext,
  type Page,
  type PageSource,
  type Section,
  startButton,
  stepper,
} from "./items.ts";
import { sizePicker, speedPicker } from "./pickers.ts";
import { twistsPage } from "./twists.ts";

/** In characters, which may each be two columns wide. */
const MAX_SUMMARY = 18;

/** What the player last chose for a mode, with this run's flags. */
export function lastChoices({ settings, room }: Status, mode: Mode): Choices {
  return takenBy(mode, (room?.choices.mode === mode ? room.choices : settings.modes[mode]) ?? {});
}

/**
 * A mode's own page: the others of its family, the few options that most people want, and the button
 * that starts it. `doors` lead to other ways of playing it.
 */
export function modePage(first: Mode, doors = (_: MenuContext): Action[] => []): PageSource {
  const drafts: Partial<Record<Mode, Draft>> = {};
  let mode = first;
  return (menu) => {
    const { status, text } = menu;
    const draft = drafts[mode] ??= { mode, choices: lastChoices(status, mode) };
    if (takes(mode, "stage")) return optionsPage(menu, draft);
    const family = status.room ? [mode] : familyOf(mode);
    const buttons: Section = {
      layout: "buttons",
      items: [startButton(menu, draft), ...twistsButton(menu, draft), ...moreButton(menu, draft)],
    };
    const options: Section = { layout: "rows", items: commonOptions(menu, draft) };
    const page = { id: "mode", focus: "start", title: text.game.modes[mode].name };
    const goal = goalOf({ ...defaultsOf(mode), ...draft.choices }, text);
    if (family.length === 1) {
      const thumbnail = { kind: "mode", mode } as const;
      return { ...page, lead: goal, thumbnail, sections: [buttons, options] };
    }
    const members = stepper(menu, {
      id: "mode",
      label: text.menu.game,
      note: goal,
      value: mode,
      values: family,
      show: (each) => text.game.modes[each].name,
      pictures: family.map((each) => ({ kind: "mode", mode: each })),
      change: (next) => mode = next,
    });
    return {
      ...page,
      title: isWithFriends(mode) ? text.menu.withFriends : page.title,
      sections: [
        { layout: "rows", items: [members] },
        options,
        { ...buttons, items: [...buttons.items, ...doors(menu)] },
      ],
    };
  };
}

/** The company, where a mode is about that, and else the speed and the size. */
function commonFields(mode: Mode): FieldName[] {
  const { players, rivals, defaults } = MODES[mode];
  if (players[0] > 1) return ["players", "speed", "width", "height"];
  const hasRivals = rivals[0] > 0 || defaults.rivals !== undefined;
  return [...hasRivals ? ["rivals", "difficulty"] as const : [], "speed", "width", "height"];
}

function commonOptions(menu: MenuContext, draft: Draft): Item[] {
  const common: string[] = commonFields(draft.mode);
  const pickers = [...speedPicker(menu, draft), ...sizePicker(menu, draft)];
  const company = steppers(menu, draft)
    .filter(({ id }) => common.includes(id) && !["speed", "width", "height"].includes(id));
  return [...company, ...pickers];
}

function twistsButton(menu: MenuContext, draft: Draft): Action[] {
  const { menu: words, twists: { titles } } = menu.text;
  const { twists = [] } = draft.choices;
  if (!takes(draft.mode, "twists")) return [];
  return [{
    kind: "action",
    id: "twists",
    label: words.pages.twists,
    ...summary(menu, twists.map((name) => titles[name]).join(" + "), words.twistsLine),
    thumbnail: { kind: "twist", name: twists[0] ?? "portal" },
    run: () => menu.open(twistsPage(draft)),
  }];
}

/** What is folded away is named on the button, if it is not as usual. */
function moreButton(menu: MenuContext, draft: Draft): Action[] {
  const { mode, choices } = draft;
  if (steppers(menu, draft).length === 0) return [];
  const shown: FieldName[] = [...commonFields(mode), "twists"];
  return [{
    kind: "action",
    id: "options",
    label: menu.text.menu.moreOptions,
    ...summary(
      menu,
      unusualOptions({ ...defaultsOf(mode), ...choices }, shown, menu.text).join(" · "),
    ),
    thumbnail: { kind: "icon", name: "settings" },
    run: () => menu.open((menu) => optionsPage(menu, draft)),
  }];
}

/** A terminal shows a note only under the cursor, so there a short summary stands in the row too. */
function summary(
  { device }: MenuContext,
  chosen: string,
  otherwise?: string,
): Pick<Action, "note" | "value"> {
  if (!chosen) return { note: otherwise };
  const value = chosen.length > MAX_SUMMARY ? `${chosen.slice(0, MAX_SUMMARY - 1)}…` : chosen;
  return { note: chosen, value: device.kind === "terminal" ? value : undefined };
}

/** Every option that the mode takes. */
function optionsPage(menu: MenuContext, draft: Draft): Page {
  const { game, menu: words } = menu.text;
  const reset: Action = {
    kind: "action",
    id: "reset",
    label: words.reset,
    run: () => draft.choices = {},
  };
  const buttons = [startButton(menu, draft), ...twistsButton(menu, draft)];
  if (Object.keys(draft.choices).length > 0) buttons.push(reset);
  return {
    id: "options",
    title: game.modes[draft.mode].name,
    sections: [
      { layout: "rows", items: steppers(menu, draft) },
      { layout: "buttons", items: buttons },
    ],
  };
}

function steppers(menu: MenuContext, draft: Draft): Item[] {
  const atFault = menu.refusal ? fieldsAtFault(menu.refusal) : [];
  // In a room, the players are whoever has come.
  const fields = fieldsOf(draft.mode, draft.choices, menu.text)
    .filter(({ name }) => name !== "players" || !menu.status.room);
  return fields.map(({ name, about, ...scale }) =>
    stepper(menu, {
      ...scale,
      id: name,
      note: name === "speed" ? menu.text.menu.about.speed : about,
      isAtFault: atFault.includes(name),
      change: (value) => draft.choices = withField(draft.choices, name, value),
    })
  );
}
