import { stageSettings } from "../../../engine/levels/stars.ts";
import { starLines } from "../titles.ts";
import { chapterCards, type StageCard, starSigns } from "./campaign.ts";
import type { Action, MenuContext, Page, Section } from "./items.ts";
import { lastChoices, modePage } from "./mode.ts";

/** The campaign, chapter by chapter. The window paints this page as a map. */
export function levelsPage(menu: MenuContext): Page {
  const { library, text } = menu;
  const chapters = chapterCards(library?.progress ?? {}, text);
  const sections = chapters.map(({ name, stars, maxStars, stages }): Section => ({
    heading: `${name}  ★ ${stars}/${maxStars}`,
    layout: "rows",
    items: stages.map((card) => stageAction(menu, card)),
  }));
  const options: Action = {
    kind: "action",
    id: "options",
    label: text.menu.pages.options,
    run: () => menu.open(modePage("campaign")),
  };
  const next = chapters.flatMap(({ stages }) => stages).find((card) => card.next)!;
  return {
    id: "levels",
    title: text.game.modes.campaign.name,
    sections: [...sections, { layout: "buttons", items: [options] }],
    focus: `stage${next.stage}`,
  };
}

/** Every level is played with what was last chosen for the campaign: players, rivals, lives. */
export function playLevel(menu: MenuContext, which: { stage?: number; level?: string }): void {
  const choices = { ...lastChoices(menu.status, "campaign"), mode: "campaign", ...which } as const;
  menu.go({ type: "play", choices });
}

function stageAction(menu: MenuContext, card: StageCard): Action {
  const { stage, label, name, idea, open, best, stars, note } = card;
  return {
    kind: "action",
    id: `stage${stage}`,
    label: `${label} ${name}`,
    // Only the level that has the focus shows its note, so only that one is parsed.
    get note(): string {
      const lines = starLines(stageSettings(stage), best, menu.text);
      return [idea, ...lines.map(({ earned, text }) => `${earned ? "★" : "☆"} ${text}`)].join("  ");
    },
    value: open ? starSigns(stars) : undefined,
    refusal: open ? undefined : note,
    run: () => playLevel(menu, { stage }),
  };
}
