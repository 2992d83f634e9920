import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { CAMPAIGN } from "../../../engine/levels/campaign/mod.ts";
import { parseSketch } from "../../../engine/levels/level_file.ts";
import type { ShelvedLevel } from "../../../engine/store/level_shelf.ts";
import { textFor } from "../../text/mod.ts";
import { LevelPicture } from "./level_picture.tsx";
import { Shelves } from "./shelves.tsx";

interface Props {
  language: string;
  /** The best result of each finished campaign level, by its number from 1. */
  results: Readonly<Record<string, { readonly score: number; readonly ticks: number }>>;
  /** Null until it has been read. */
  shelf: readonly ShelvedLevel[] | null;
  onStage(stage: number): void;
  onLevel(text: string): void;
}

/** Offers the campaign as far as it is open, the player's own levels, and those of other games. */
export function LevelPicker({ language, results, shelf, onStage, onLevel }: Props): JSX.Element {
  const { picker: words, campaign } = textFor(language).levels;
  const sketches = useMemo(() => CAMPAIGN.map(parseSketch), []);
  const finished = sketches.filter((_, index) => results[index + 1]).length;
  return (
    <Shelves
      words={words}
      shelf={shelf}
      first="campaign"
      onLevel={({ text }) => onLevel(text)}
    >
      <p class="shelf-note">{words.done(finished, sketches.length)}</p>
      <div class="level-cards stages">
        {sketches.map(({ picture, quota = 0 }, index) => {
          const stage = index + 1, best = results[stage];
          const open = stage === 1 || Boolean(best ?? results[stage - 1]);
          return (
            <button
              type="button"
              key={stage}
              class={open && !best ? "level-card next" : "level-card"}
              disabled={!open}
              onClick={() => onStage(stage)}
            >
              <LevelPicture picture={picture} />
              <span class="level-name">{stage}. {campaign[index].name}</span>
              <span class="level-idea">{campaign[index].idea}</span>
              <span class="level-result">
                {best
                  ? `✓ ${words.best(best.score, best.ticks)}`
                  : open
                  ? words.goal(quota)
                  : words.locked(stage - 1)}
              </span>
            </button>
          );
        })}
      </div>
    </Shelves>
  );
}
