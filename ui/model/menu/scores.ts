import { abilitiesOf, canHaveGhost } from "../../../engine/options/modes.ts";
import { type Mode, MODE_NAMES } from "../../../engine/options/options.ts";
import type { Score, ScoreTable } from "../../../engine/store/scores.ts";
import { scoreInWords } from "../score.ts";
import { describeTable, localDate } from "../table_name.ts";
import type { Action, MenuContext, Page, PageSource } from "./items.ts";
import { levelsPage } from "./levels.ts";
import { modePage } from "./mode.ts";

/** A mode may have thousands of tables. Its page lists so many more at each asking. */
const BATCH = 30;

export function openScores(menu: MenuContext): void {
  menu.send({ type: "browse", scores: true });
  menu.open(overviewPage);
}

/** A card for each mode, with its best score. One that has none leads to its game. */
function overviewPage(menu: MenuContext): Page {
  const { library, text: { menu: words } } = menu;
  const cards = MODE_NAMES.map((mode) => modeCard(menu, mode));
  const watchLast: Action = {
    kind: "action",
    id: "last",
    label: words.watchLast,
    thumbnail: { kind: "icon", name: "watch" },
    run: () => menu.go({ type: "watch" }),
  };
  return {
    id: "scores",
    title: words.pages.scores,
    sections: [
      { layout: "cards", items: cards },
      { layout: "buttons", items: library?.hasLastGame ? [watchLast] : [] },
    ],
    focus: cards.find(({ value }) => value)?.id,
  };
}

function tablesOf({ library }: MenuContext, mode: Mode): ScoreTable[] {
  return library?.tables.filter(({ options }) => options.mode === mode) ?? [];
}

function modeCard(menu: MenuContext, mode: Mode): Action {
  const { game, menu: words } = menu.text;
  const tables = tablesOf(menu, mode);
  const card = {
    kind: "action",
    id: mode,
    label: game.modes[mode].name,
    thumbnail: { kind: "mode", mode },
  } as const;
  if (tables.length === 0) {
    const isLoading = menu.library?.loading ?? true;
    const run = (): void => menu.open(mode === "campaign" ? levelsPage : modePage(mode));
    return { ...card, note: isLoading ? words.loading : words.noScores, run };
  }
  const best = tables.map(({ scores }) => scores[0]).reduce((a, b) => b.score > a.score ? b : a);
  const count = tables.reduce((sum, { scores }) => sum + scores.length, 0);
  return {
    ...card,
    note: `${best.name || game.nameless} · ${words.games(count)}`,
    value: String(best.score),
    run: () => menu.open(tables.length === 1 ? tablePage(tables[0]) : tablesPage(mode)),
  };
}

/** The tables of one mode, the latest played first. */
function tablesPage(mode: Mode): PageSource {
  let shown = BATCH;
  return (menu) => {
    const { game, menu: words } = menu.text;
    const tables = tablesOf(menu, mode);
    const items = tables.slice(0, shown).map((table, at): Action => ({
      kind: "action",
      id: `table ${at}`,
      label: describeTable(table.options, menu.text),
      note: `${table.scores[0].name || game.nameless} · ${words.games(table.scores.length)}`,
      value: scoreInWords(table.scores[0].score, table.scores[0].splits?.at(-1), menu.text),
      run: () => menu.open(tablePage(table)),
    }));
    const rest = tables.length - shown;
    const run = (): void => void (shown += BATCH);
    if (rest > 0) {
      items.push({ kind: "action", id: `table ${shown}`, label: words.moreTables(rest), run });
    }
    return { id: "tables", title: game.modes[mode].name, sections: [{ layout: "rows", items }] };
  };
}

function tablePage(table: ScoreTable): PageSource {
  return (menu) => ({
    id: "table",
    title: menu.text.menu.pages.scores,
    lead: describeTable(table.options, menu.text),
    sections: [
      { layout: "rows", items: table.scores.map((score, at) => scoreRow(menu, table, score, at)) },
    ],
  });
}

function scoreRow(menu: MenuContext, { options }: ScoreTable, entry: Score, at: number): Action {
  const { status, device, text: { game, menu: words } } = menu;
  const { id, name, score, splits, date, kills } = entry;
  const race: Action = {
    kind: "action",
    id: `race ${id}`,
    label: words.race,
    thumbnail: { kind: "icon", name: "race" },
    run: () => menu.go({ type: "race", id }),
  };
  return {
    kind: "action",
    id,
    label: `${at + 1}. ${name || game.nameless}`,
    note: [kills && game.kills(kills), localDate(date), words.watch].filter(Boolean).join(" · "),
    value: scoreInWords(score, splits?.at(-1), menu.text),
    thumbnail: { kind: "icon", name: at < 3 ? "scores" : "play" },
    refusal: device.kind !== "terminal" || abilitiesOf(options).cells
      ? undefined
      : words.windowOnly,
    extras: canHaveGhost(options) && status.settings.ghost ? [race] : [],
    run: () => menu.go({ type: "watch", id }),
  };
}
