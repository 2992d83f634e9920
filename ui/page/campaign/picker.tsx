import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { CAMPAIGN } from "../../../engine/levels/campaign/mod.ts";
import { type Chapter, landscapeOf } from "../../../engine/levels/campaign/route.ts";
import { writeLevel } from "../../../engine/levels/formats/level_file.ts";
import { stageSettings } from "../../../engine/levels/stars.ts";
import type { Choices } from "../../../engine/options/options.ts";
import type { Theme } from "../../art/themes/themes.ts";
import { type ChapterCard, chapterCards, type StageCard } from "../../model/menu/campaign.ts";
import { playLevel } from "../../model/menu/levels.ts";
import { modePage } from "../../model/menu/mode.ts";
import { themeOfGame } from "../../model/scene/theme.ts";
import { starLines } from "../../model/titles.ts";
import type { Text } from "../../text/mod.ts";
import { Icon } from "../controls/icon.tsx";
import { type Importer, usePasteAndDrop } from "../levels/bring_in.tsx";
import { LevelList } from "../levels/level_list.tsx";
import { LevelStill } from "../levels/level_picture.tsx";
import type { Link } from "../link.ts";
import type { PageProps } from "../menu/props.ts";
import { addStyles } from "../styles.ts";
import { ChapterMap, Star } from "./chapter_map.tsx";
import styles from "./map.css" with { type: "text" };

addStyles(styles);

interface LevelPickerProps {
  link: Link;
  onPlay(which: Pick<Choices, "stage" | "level">): void;
  onOptions(): void;
}

/** The campaign's map, a chapter at a time, and the levels on disk. */
function LevelPicker({ link, onPlay: play, onOptions }: LevelPickerProps): JSX.Element {
  const { text, library } = link;
  const words = text.levels.picker;
  const chapters = useMemo(() => chapterCards(library?.progress ?? {}, text), [library, text]);
  const [chosen, choose] = useState<Chapter | "more" | null>(null);
  const [refusal, setRefusal] = useState("");
  const tab = chosen ?? chapters.find(({ stages }) => stages.some(({ next }) => next))!.id;
  const chapter = chapters.find(({ id }) => id === tab);
  const importer: Importer = {
    text,
    onLevel: (level) => play({ level: writeLevel(level) }),
    onRefusal: setRefusal,
  };
  usePasteAndDrop(importer);

  function show(next: Chapter | "more"): void {
    choose(next);
    setRefusal("");
  }

  return (
    <div class="levels-page">
      <div class="level-tabs">
        {chapters.map(({ id, name, stars, maxStars }) => (
          <button
            type="button"
            key={id}
            aria-pressed={id === tab}
            onClick={() => show(id)}
          >
            {name}
            <small>
              <Star earned={stars > 0} />
              {stars}/{maxStars}
            </small>
          </button>
        ))}
        <button type="button" aria-pressed={tab === "more"} onClick={() => show("more")}>
          {words.more}
        </button>
        <button type="button" onClick={onOptions}>{words.options}</button>
      </div>
      {refusal && <p class="level-refusal" role="alert">{refusal}</p>}
      {chapter
        ? <ChapterPage key={tab} {...{ link, chapter }} onPlay={(stage) => play({ stage })} />
        : <LevelList {...{ link, importer }} onLevel={(level) => play({ level })} />}
    </div>
  );
}

interface ChapterProps {
  link: Link;
  chapter: ChapterCard;
  onPlay(stage: number): void;
}

function ChapterPage({ link, chapter, onPlay }: ChapterProps): JSX.Element {
  const { text, status: { settings } } = link;
  const { stages } = chapter;
  const [stage, setStage] = useState<number | null>(null);
  const shown = stages.find((card) => stage ? card.stage === stage : card.next) ?? stages[0];
  const themeOf = (stage: number): Theme =>
    themeOfGame(settings.theme, { mode: "campaign", stage }, settings.snakes);
  const typical = stages.find((card) => landscapeOf(card.stage) === chapter.id)!;
  const land = useMemo(() => themeOf(typical.stage), [settings.theme]);
  const landscape = useMemo(() => themeOf(shown.stage), [settings.theme, shown.stage]);
  return (
    <div class="chapter-page">
      <ChapterMap
        {...{ chapter, text, shown }}
        theme={land}
        onShow={(card) => setStage(card.stage)}
        onPlay={(card) => onPlay(card.stage)}
      />
      <StageDetails card={shown} theme={landscape} text={text} onPlay={() => onPlay(shown.stage)} />
    </div>
  );
}

interface StageDetailsProps {
  card: StageCard;
  theme: Theme;
  text: Text;
  onPlay(): void;
}

/** Beside the map: one level's picture, its twists, and what earns its stars. */
function StageDetails({ card, theme, text, onPlay }: StageDetailsProps): JSX.Element {
  const settings = stageSettings(card.stage);
  return (
    <section class="stage-details">
      <LevelStill level={CAMPAIGN[card.stage - 1]} theme={theme} />
      <header>
        <h2>
          <small>{card.label}</small> {card.name}
        </h2>
        {card.open && (
          <button type="button" class="primary" onClick={onPlay}>
            <Icon name="play" />
            {text.levels.picker.play}
          </button>
        )}
      </header>
      <p class="idea">{card.idea}</p>
      {settings.twists && (
        <p class="twist-tags">
          {settings.twists.map((name) => <span key={name}>{text.twists.titles[name]}</span>)}
        </p>
      )}
      <ul>
        {starLines(settings, card.best, text).map(({ earned, text: line }) => (
          <li key={line}>
            <span role="img" aria-label={text.levels.stars.count(Number(earned), 1)}>
              <Star earned={earned} />
            </span>
            {line}
          </li>
        ))}
      </ul>
      <p class={card.open ? "best" : "best locked"}>{card.note}</p>
    </section>
  );
}

export function LevelsPage({ link, menu }: PageProps): JSX.Element {
  return (
    <LevelPicker
      link={link}
      onPlay={(which) => playLevel(menu, which)}
      onOptions={() => menu.open(modePage("campaign"))}
    />
  );
}
