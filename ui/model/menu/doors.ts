/** The ways from the menu to the parts of the game that are no mode. */
import { togetherPage } from "../together/door_page.ts";
import { backupPage } from "./backup.ts";
import { botsPage } from "./bots.ts";
import { challengePage } from "./challenge.ts";
import type { Action, MenuContext, Page } from "./items.ts";
import { lookPage } from "./my_snake.ts";
import { recordPage } from "./record.ts";
import { openScores } from "./scores.ts";
import { settingsPage } from "./settings.ts";

/** The first page, the page of tools behind it, or that of the games with friends. */
type Place = "home" | "more" | "friends";

interface Door {
  /** Also the name of its icon. */
  readonly id: string;
  readonly place: Place;
  label(menu: MenuContext): string;
  note?(menu: MenuContext): string;
  enter(menu: MenuContext): void;
  isOffered?(menu: MenuContext): boolean;
}

const isOwner = ({ status }: MenuContext): boolean => status.rights === "owner";
/** The web game has no rooms and no bots, and a tab is closed and not quit. */
const isOnDesktop = (menu: MenuContext): boolean => isOwner(menu) && !menu.device.site;

const DOORS: readonly Door[] = [
  {
    id: "together",
    place: "friends",
    label: ({ text }) => text.together.title,
    note: ({ text }) => text.menu.tools.together,
    enter: (menu) => menu.open(togetherPage()),
    isOffered: isOnDesktop,
  },
  {
    id: "look",
    place: "home",
    label: ({ text }) => text.looks.title,
    enter: (menu) => menu.open(lookPage()),
  },
  {
    id: "record",
    place: "home",
    label: ({ text }) => text.record.title,
    enter: (menu) => menu.open(recordPage),
    isOffered: isOwner,
  },
  {
    id: "settings",
    place: "home",
    label: ({ text }) => text.menu.pages.settings,
    enter: (menu) => menu.open(settingsPage),
  },
  {
    id: "more",
    place: "home",
    label: ({ text }) => text.menu.pages.more,
    enter: (menu) => menu.open(morePage),
    isOffered: isOwner,
  },
  {
    id: "quit",
    place: "home",
    label: ({ text }) => text.game.actions.quit,
    enter: (menu) => menu.send({ type: "quit" }),
    isOffered: isOnDesktop,
  },
  {
    id: "scores",
    place: "more",
    label: ({ text }) => text.menu.pages.scores,
    note: ({ text }) => text.menu.tools.scores,
    enter: openScores,
  },
  {
    id: "challenge",
    place: "more",
    label: ({ text }) => text.menu.pages.challenge,
    note: ({ text }) => text.menu.tools.challenge,
    enter: (menu) => menu.open(challengePage()),
  },
  {
    id: "editor",
    place: "more",
    label: ({ text }) => text.menu.pages.editor,
    note: ({ text }) => text.menu.tools.editor,
    enter: (menu) => menu.openEditor(),
    isOffered: ({ device }) => device.kind !== "terminal",
  },
  {
    id: "bots",
    place: "more",
    label: ({ text }) => text.battle.menu.title,
    note: ({ text }) => text.menu.tools.bots,
    enter: (menu) => menu.open(botsPage()),
    isOffered: isOnDesktop,
  },
  {
    id: "backup",
    place: "more",
    label: ({ text }) => text.web.backup.title,
    note: ({ text }) => text.web.backup.note,
    enter: (menu) => menu.open(backupPage()),
  },
];

export function doorsAt(menu: MenuContext, place: Place): Action[] {
  const doors = DOORS.filter((door) => door.place === place && (door.isOffered?.(menu) ?? true));
  return doors.map(({ id, label, note, enter }) => ({
    kind: "action",
    id,
    label: label(menu),
    note: note?.(menu),
    thumbnail: { kind: "icon", name: id },
    run: () => enter(menu),
  }));
}

function morePage(menu: MenuContext): Page {
  return {
    id: "more",
    title: menu.text.menu.pages.more,
    sections: [{ layout: "rows", items: doorsAt(menu, "more") }],
  };
}
