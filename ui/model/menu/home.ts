import { abilitiesOf } from "../../../engine/options/modes.ts";
import { type Mode, MODE_NAMES } from "../../../engine/options/options.ts";
import { atHome, inRoom } from "../run/menu.ts";
import { chapterCards } from "./campaign.ts";
import { doorsAt } from "./doors.ts";
import { familyOf, isWithFriends } from "./families.ts";
import type { Action, MenuContext, Page } from "./items.ts";
import { levelsPage } from "./levels.ts";
import { modePage } from "./mode.ts";
import { latestGame } from "./unfinished.ts";

/** Each card stands for its mode's whole family. The first is the large one. */
const CARDS: readonly Mode[] = ["run", "classic", "campaign", "daily", "swarm", "versus"];

/** The menu's first page: a card for each family of modes, and the way to everything else. */
export function homePage(menu: MenuContext): Page {
  const modes = CARDS.filter((mode) => canDraw(menu, mode));
  const isOwner = menu.status.rights === "owner";
  return {
    id: "home",
    title: menu.text.game.title,
    sections: [
      latestGame(menu),
      { layout: "cards", items: isOwner ? modes.map((mode) => familyCard(menu, mode)) : [] },
      { layout: "tiles", items: doorsAt(menu, "home") },
    ],
    focus: familyOf(menu.status.choices.mode ?? "classic")[0],
  };
}

/** A card for every mode, as a room's leader chooses among them. */
export function modeCards(menu: MenuContext): Action[] {
  return MODE_NAMES.filter((mode) => canDraw(menu, mode)).map((mode) => ({
    ...modeCard(menu, mode),
    ...inRoom(mode, menu.text),
  }));
}

function canDraw({ device }: MenuContext, mode: Mode): boolean {
  return device.kind !== "terminal" || abilitiesOf({ mode }).cells;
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

/** It opens on the member that is being played, if one is. */
function familyCard(menu: MenuContext, head: Mode): Action {
  const { status: { choices: { mode } }, text: { menu: words } } = menu;
  const card = modeCard(menu, head);
  const family = familyOf(head);
  const first = mode && family.includes(mode) ? mode : head;
  const doors = (menu: MenuContext): Action[] =>
    isWithFriends(head) ? doorsAt(menu, "friends") : [];
  const notes: Partial<Record<Mode, string>> = {
    ...words.families,
    ...menu.device.site && { versus: menu.text.web.withFriends },
  };
  return {
    ...card,
    label: isWithFriends(head) ? words.withFriends : card.label,
    note: notes[head] ?? card.note,
    value: progressOf(menu, head),
    run: family.length > 1 ? () => menu.open(modePage(first, doors)) : card.run,
    ...atHome(menu, head),
  };
}

/** The stars or the best score, once there is any. */
function progressOf({ library, text }: MenuContext, mode: Mode): string | undefined {
  if (!library || isWithFriends(mode)) return undefined;
  const { record, progress } = library;
  if (mode === "campaign") {
    const chapters = chapterCards(progress, text);
    const sum = (of: "stars" | "maxStars"): number =>
      chapters.reduce((total, chapter) => total + chapter[of], 0);
    return sum("stars") > 0 ? `★ ${sum("stars")}/${sum("maxStars")}` : undefined;
  }
  const best = record?.bests[mode];
  return best ? text.menu.best(best) : undefined;
}
