import { defaultsOf, takenBy, takes } from "../../../engine/options/modes.ts";
import type { Choices, Mode } from "../../../engine/options/options.ts";
import type { Status } from "../../../engine/session/protocol.ts";
import { goalOf } from "../titles.ts";
import { fieldsAtFault, fieldsOf, withField } from "./fields.ts";
import {
  type Action,
  type Draft,
  type Item,
  type MenuContext,
  type PageSource,
  startButton,
  stepper,
} from "./items.ts";
import { twistsPage } from "./twists.ts";

/** What the player last chose for a mode, with this run's flags. */
export function lastChoices({ settings, room }: Status, mode: Mode): Choices {
  return takenBy(mode, (room?.choices.mode === mode ? room.choices : settings.modes[mode]) ?? {});
}

/** A mode's own page: the button that starts it, and its options. */
export function modePage(mode: Mode): PageSource {
  let draft: Draft;
  return (menu) => {
    const { status, text } = menu;
    draft ??= { mode, choices: lastChoices(status, mode), isKept: true };
    const reset: Action = {
      kind: "action",
      id: "reset",
      label: text.menu.reset,
      run: () => draft.choices = {},
    };
    const buttons = [startButton(menu, draft)];
    if (takes(mode, "twists")) buttons.push(twistsButton(menu, draft));
    if (Object.keys(draft.choices).length > 0) buttons.push(reset);
    return {
      id: "mode",
      title: text.game.modes[mode].name,
      lead: goalOf({ ...defaultsOf(mode), ...draft.choices }, text),
      thumbnail: { kind: "mode", mode },
      sections: [{ layout: "buttons", items: buttons }, {
        layout: "rows",
        items: steppers(menu, draft),
      }],
    };
  };
}

function twistsButton(menu: MenuContext, draft: Draft): Action {
  const { menu: words, twists: { titles } } = menu.text;
  return {
    kind: "action",
    id: "twists",
    label: words.pages.twists,
    note: draft.choices.twists?.map((name) => titles[name]).join(" + ") || undefined,
    thumbnail: { kind: "icon", name: "twists" },
    run: () => menu.open(twistsPage(draft)),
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
      note: about,
      isAtFault: atFault.includes(name),
      change: (value) => draft.choices = withField(draft.choices, name, value),
    })
  );
}
