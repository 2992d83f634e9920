import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import {
  type ListedLevel,
  PAGE_SIZE,
  type Source,
  SOURCES,
} from "../../../engine/store/levels/protocol.ts";
import { themeFor } from "../../art/themes/themes.ts";
import { describe } from "../../text/mod.ts";
import type { Link } from "../link.ts";
import { addStyles } from "../styles.ts";
import { type Importer, OpenFileButton } from "./bring_in.tsx";
import { type Card, LevelCard } from "./level_picture.tsx";
import styles from "./level_list.css" with { type: "text" };

addStyles(styles);

interface Props {
  link: Link;
  importer: Importer;
  /** Given by the editor, for which the campaign and earlier versions are sources too. */
  campaign?: readonly Card[];
  /** `ownFile` is null unless saving may write to it. */
  onLevel(text: string, ownFile: string | null): void;
}

/** Levels by where they come from, a page at a time. A game that is not installed is left out. */
export function LevelList({ link, importer, campaign, onLevel }: Props): JSX.Element {
  const { text, levelFiles, status: { settings } } = link;
  const words = text.levels.picker;
  const theme = useMemo(() => themeFor(settings.theme, "campaign"), [settings.theme]);
  const [{ source, page }, show] = useState<{ source: Source | "campaign"; page: number }>({
    source: "own",
    page: 0,
  });
  useLayoutEffect(() => {
    if (source !== "campaign") {
      link.send({ type: "levelFiles", request: { type: "list", source, page } });
    }
  }, [source, page]);

  function cardOf({ problem, ...level }: ListedLevel): Card {
    const fault = problem && describe(text, problem);
    const pick = (): void => {
      if (fault) importer.onRefusal(words.cannotOpen(level.name, fault));
      if (level.text) onLevel(level.text, source === "own" ? level.file : null);
    };
    return { ...level, fault, pick };
  }

  const list = levelFiles?.list?.source === source ? levelFiles.list : undefined;
  const fixed = source === "campaign" ? campaign : undefined;
  const cards = fixed?.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE) ?? list?.levels.map(cardOf);
  const pages = fixed ? Math.ceil(fixed.length / PAGE_SIZE) : list?.pages ?? 1;
  const none = link.site ? link.text.web.noLevels : words.none(levelFiles?.folder ?? "");
  const sources = SOURCES.filter((one) => one === "own" || levelFiles?.list?.counts[one])
    .filter((one) => one !== "earlier" || campaign);
  const turn = (by: number): void => show({ source, page: (page + by + pages) % pages });
  return (
    <div class="level-list">
      <div class="level-list-bar">
        {[...sources, ...campaign ? ["campaign"] as const : []].map((one) => (
          <button
            type="button"
            key={one}
            aria-pressed={one === source}
            onClick={() => show({ source: one, page: 0 })}
          >
            {words.sources[one]}
          </button>
        ))}
        <OpenFileButton importer={importer} />
        {pages > 1 && (
          <span class="pager">
            <button type="button" aria-label={words.previous} onClick={() => turn(-1)}>‹</button>
            {Math.min(page + 1, pages)} / {pages}
            <button type="button" aria-label={words.next} onClick={() => turn(1)}>›</button>
          </span>
        )}
      </div>
      {cards?.length
        ? (
          <div class="level-cards">
            {cards.map((card) => <LevelCard key={card.file ?? card.name} {...{ card, theme }} />)}
          </div>
        )
        : <p class="level-list-note">{cards ? none : words.loading}</p>}
    </div>
  );
}
