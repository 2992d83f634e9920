import type { JSX } from "preact";
import { placeOfNumber, themeOf } from "../../model/scene_theme.ts";
import type { State } from "../../model/state.ts";
import type { Company } from "../../model/together/company.ts";
import { delayOf } from "../../model/together/in_room.ts";
import { SnakePreview } from "../board/still.tsx";

/** The people in the room with their snakes, or a match's standings. */
export function CompanyList({ state, company }: { state: State; company: Company }): JSX.Element {
  const words = state.text.together;
  const skins = themeOf(state.status).snakes;
  return (
    <section class="company">
      <h2>
        {company.heading} <small>{delayOf(state)}</small>
      </h2>
      <ul aria-live="polite" data-crowded={company.rows.length > 6 || undefined}>
        {company.rows.map(({ name, snake, look, number = 1, isOwn, tag, place, result }, at) => (
          <li key={at} class={isOwn ? "own" : undefined} data-tag={tag}>
            {place && <span class="place" data-place={place}>{place}</span>}
            <span class="snake">
              {look && (
                <SnakePreview
                  look={look}
                  place={placeOfNumber(number)}
                  skin={snake === null ? undefined : skins[snake % skins.length]}
                />
              )}
            </span>
            <b>
              <bdi>{name}</bdi>
            </b>
            {tag && <span class="tag">{words.tags[tag]}</span>}
            {result && <span class="result">{result}</span>}
          </li>
        ))}
      </ul>
    </section>
  );
}
