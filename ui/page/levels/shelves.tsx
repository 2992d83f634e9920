import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { parseSketch } from "../../../engine/levels/level_file.ts";
import type { ShelvedLevel } from "../../../engine/store/level_shelf.ts";
import type { Text } from "../../text/mod.ts";
import { addStyles } from "../styles.ts";
import { LevelPicture } from "./level_picture.tsx";
import styles from "./shelves.css" with { type: "text" };

addStyles(styles);

const SOURCES = ["campaign", "own", "nibbles", "nsnake"] as const;
type Source = typeof SOURCES[number];

interface Props {
  words: Text["levels"]["picker"];
  shelf: readonly ShelvedLevel[] | null;
  /** The source that is shown first. */
  first: Source;
  /** What to show for the campaign. */
  children: ComponentChildren;
  onLevel(level: ShelvedLevel): void;
}

/** Levels by where they come from, one source at a time. A game that is not installed is left out. */
export function Shelves({ words, shelf, first, children, onLevel }: Props): JSX.Element {
  const [shown, show] = useState(first);
  const from = (source: Source): ShelvedLevel[] =>
    shelf?.filter((level) => level.source === source) ?? [];
  const sources = SOURCES.filter((one) => one === "campaign" || one === "own" || from(one).length);
  return (
    <div class="shelves">
      <div class="shelf-sources">
        {sources.map((source) => (
          <button
            type="button"
            key={source}
            aria-pressed={source === shown}
            onClick={() => show(source)}
          >
            {words.sources[source]}
          </button>
        ))}
      </div>
      {shown === "campaign"
        ? children
        : from(shown).length === 0
        ? <p class="shelf-note">{shelf ? words.none : words.loading}</p>
        : (
          <div class="level-cards">
            {from(shown).map((level) => (
              <LevelCard
                key={level.file}
                text={level.text}
                onPick={() => onLevel(level)}
              />
            ))}
          </div>
        )}
    </div>
  );
}

/** A level as a small picture over its name. */
export function LevelCard(props: { text: string; name?: string; onPick(): void }): JSX.Element {
  const sketch = useMemo(() => parseSketch(props.text), [props.text]);
  const name = props.name ?? sketch.name;
  return (
    <button type="button" class="level-card" title={name} onClick={props.onPick}>
      <LevelPicture picture={sketch.picture} />
      <span class="level-name">{name}</span>
    </button>
  );
}
