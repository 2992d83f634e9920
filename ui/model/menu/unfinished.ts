import type { UnfinishedGame } from "../../../engine/session/protocol.ts";
import { progressLine } from "../score.ts";
import { describeTable, localDate, nameOfGame } from "../table_name.ts";
import type { Action, MenuContext, Page, Section } from "./items.ts";

/** The latest unfinished game, and the way to all of them. */
export function latestGame(menu: MenuContext): Section {
  const games = menu.library?.unfinished ?? [];
  const { game, menu: words } = menu.text;
  const all: Action = {
    kind: "action",
    id: "unfinished",
    label: menu.device.kind === "terminal" ? words.unfinished : words.seeAll,
    run: () => menu.open(unfinishedPage),
  };
  const latest = games.find(({ playable }) => playable);
  const items: Action[] = !latest ? [] : [{
    ...gameAction(menu, latest),
    label: `${game.continue} · ${nameOfGame(latest.options, menu.text)}`,
    note: progressLine(latest, menu.text),
  }];
  return { layout: "games", items: [...items, ...games.length > 0 ? [all] : [], ...undo(menu)] };
}

function undo({ library, text: { game }, send }: MenuContext): Action[] {
  const givenUp = library?.givenUp;
  if (!givenUp?.score) return [];
  const note = `${game.modes[givenUp.options.mode].name} · ${game.scored(givenUp.score)}`;
  const run = (): void => send({ type: "undoGiveUp" });
  return [{ kind: "action", id: "undo", label: game.undoGiveUp, note, run }];
}

function unfinishedPage(menu: MenuContext): Page {
  const { game, menu: words } = menu.text;
  const items = (menu.library?.unfinished ?? []).map((each): Action => ({
    ...gameAction(menu, each),
    value: String(each.score),
    extras: [{
      kind: "action",
      id: `give up ${each.id}`,
      label: game.giveUp,
      run: () => menu.send({ type: "giveUp", id: each.id }),
    }],
  }));
  return {
    id: "unfinished",
    title: words.unfinished,
    lead: words.giveUpEnters,
    sections: [{ layout: "rows", items }, { layout: "buttons", items: undo(menu) }],
  };
}

function gameAction(menu: MenuContext, game: UnfinishedGame): Action {
  const { id, options, savedAt, playable, thumbnail } = game;
  return {
    kind: "action",
    id,
    label: describeTable(options, menu.text),
    note: localDate(savedAt),
    thumbnail: { kind: "game", mode: options.mode, view: thumbnail },
    refusal: playable ? undefined : menu.text.menu.windowOnly,
    run: () => menu.go({ type: "continue", id }),
  };
}
