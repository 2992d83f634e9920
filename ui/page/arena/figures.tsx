import type { JSX } from "preact";
import type { ArenaView } from "../../../engine/match/arena_view.ts";
import { type Language, textFor } from "../../text/mod.ts";
import { inkOn, nameOf, type Skin, skinOf } from "./skins.ts";

/** Score, kills and the live ranking, for the side panel. */
export function ArenaFigures(
  { view, language }: { view: ArenaView; language: Language },
): JSX.Element {
  const words = textFor(language).arena;
  return (
    <>
      <dl class="figures">
        <div>
          <dt>{words.score}</dt>
          <dd id="score">{view.score}</dd>
        </div>
        <div>
          <dt>{words.kills}</dt>
          <dd id="kills">{view.kills}</dd>
        </div>
      </dl>
      <section class="ranking">
        <h2>{words.ranking}</h2>
        <ol>
          {view.ranking.map(([place, snake, length]) => (
            <li class={snake < view.people ? "mine" : undefined}>
              <span class="place">{place}</span>
              <Badge skin={skinOf(snake, view.people)} />
              <span class="name">{nameOf(snake, view.people, words)}</span>
              <span>{length}</span>
            </li>
          ))}
        </ol>
      </section>
    </>
  );
}

/** One segment, as it looks in the field. */
function Badge({ skin }: { skin: Skin }): JSX.Element {
  return (
    <svg viewBox="-8 -8 16 16" aria-hidden="true">
      <circle r="8" fill={skin.colour} />
      <path d={skin.emblem} fill={inkOn(skin.colour)} />
    </svg>
  );
}
