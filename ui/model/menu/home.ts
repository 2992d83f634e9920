import { TWIST_NAMES } from "../../../engine/grid/twists/names.ts";
import { abilitiesOf } from "../../../engine/options/modes.ts";
import { type Mode, MODE_NAMES } from "../../../engine/options/options.ts";
import { togetherPage } from "../together/door_page.ts";
import { botsPage } from "./bots.ts";
import { challengePage } from "./challenge.ts";
import type { Action, MenuContext, Page, PageSource } from "./items.ts";
import { levelsPage } from "./levels.ts";
import { lastChoices, modePage } from "./mode.ts";
import { lookPage } from "./my_snake.ts";
import { recordPage } from "./record.ts";
import { openScores } from "./scores.ts";
import { settingsPage } from "./settings.ts";
import { twistsPage } from "./twists.ts";
import { latestGames } from "./unfinished.ts";

/** A way from the first page to a part of the game that is no mode. */
interface Door {
  /** Also the name of its icon. */
  readonly id: string;
  label(menu: MenuContext): string;
  enter(menu: MenuContext): void;
  isOffered?(menu: MenuContext): boolean;
}

const opens = (page: PageSource) => (menu: MenuContext): void => menu.open(page);
const isOwner = ({ status }: MenuContext): boolean => status.rights === "owner";
const hasWindow = ({ device }: MenuContext): boolean => device.kind !== "terminal";

const DOORS: readonly Door[] = [
  {
    id: "together",
    label: ({ text }) => text.together.title,
    enter: (menu) => menu.open(togetherPage()),
    isOffered: isOwner,
  },
  { id: "look", label: ({ text }) => text.looks.title, enter: (menu) => menu.open(lookPage()) },
  {
    id: "record",
    label: ({ text }) => text.record.title,
    enter: opens(recordPage),
    isOffered: isOwner,
  },
  {
    id: "scores",
    label: ({ text }) => text.menu.pages.scores,
    enter: openScores,
    isOffered: isOwner,
  },
  {
    id: "challenge",
    label: ({ text }) => text.menu.pages.challenge,
    enter: (menu) => menu.open(challengePage()),
    isOffered: isOwner,
  },
  {
    id: "bots",
    label: ({ text }) => text.battle.menu.title,
    enter: (menu) => menu.open(botsPage()),
    isOffered: isOwner,
  },
  {
    id: "editor",
    label: ({ text }) => text.menu.pages.editor,
    enter: (menu) => menu.openEditor(),
    isOffered: (menu) => isOwner(menu) && hasWindow(menu),
  },
  { id: "settings", label: ({ text }) => text.menu.pages.settings, enter: opens(settingsPage) },
  {
    id: "quit",
    label: ({ text }) => text.game.actions.quit,
    enter: (menu) => menu.send({ type: "quit" }),
    isOffered: isOwner,
  },
];

/** The menu's first page: the modes as pictures, and the way to everything else. */
export function homePage(menu: MenuContext): Page {
  const doors = DOORS.filter((door) => door.isOffered?.(menu) ?? true);
  return {
    id: "home",
    title: menu.text.game.title,
    sections: [
      latestGames(menu),
      { layout: "cards", items: isOwner(menu) ? modeCards(menu) : [] },
      { layout: "tiles", items: doors.map((door) => doorTile(menu, door)) },
    ],
    focus: menu.status.choices.mode ?? "classic",
  };
}

/** The doors that stay open to anybody in a room. */
export function roomDoors(menu: MenuContext): Action[] {
  return DOORS.filter((door) => door.isOffered?.(menu) ?? true).map((door) => doorTile(menu, door));
}

export function modeCards(menu: MenuContext): Action[] {
  const modes = MODE_NAMES.filter((mode) => hasWindow(menu) || abilitiesOf({ mode }).cells);
  return [...modes.map((mode) => modeCard(menu, mode)), twistsCard(menu)];
}

function modeCard(menu: MenuContext, mode: Mode): Action {
  const { name, goal } = menu.text.game.modes[mode];
  return {
    kind: "action",
    id: mode,
    label: name,
    note: goal,
    thumbnail: { kind: "mode", mode },
    run: () => menu.open(mode === "campaign" ? levelsPage : modePage(mode)),
  };
}

/** Twists on the classic board. The Classic card stays as it was, so they are not remembered. */
function twistsCard(menu: MenuContext): Action {
  const { status, text: { menu: words } } = menu;
  const choices = { ...lastChoices(status, "classic"), twists: status.options.twists };
  return {
    kind: "action",
    id: "twists",
    label: words.pages.twists,
    note: words.twistsLine(TWIST_NAMES.length),
    thumbnail: { kind: "twist", name: "portal" },
    run: () => menu.open(twistsPage({ mode: "classic", choices, isKept: false })),
  };
}

function doorTile(menu: MenuContext, { id, label, enter }: Door): Action {
  return {
    kind: "action",
    id,
    label: label(menu),
    thumbnail: { kind: "icon", name: id },
    run: () => enter(menu),
  };
}
