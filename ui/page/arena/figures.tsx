import type { JSX } from "preact";
import type { ArenaView } from "../../../engine/arena/view.ts";
import type { Link } from "../link.ts";
import { type Cast, castOf } from "./cast.ts";

interface Props {
  link: Link;
  view: ArenaView;
}

/** For the side panel, unless they lie over the field. */
export function ArenaFigures({ link, view }: Props): JSX.Element | null {
  return castOf(link, view).fillsWindow(view) ? null : <Standing link={link} view={view} />;
}

/** Score, kills and the live ranking. */
export function Standing({ link, view }: Props): JSX.Element {
  const cast = castOf(link, view);
  const { words } = cast;
  const marked = view.mine.length > 0 ? view.mine : view.followed;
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
            <li class={marked.includes(snake) ? "mine" : snake < view.people ? "friend" : "rival"}>
              <span class="place">{place}</span>
              <Badge cast={cast} snake={snake} />
              <span class="name">{cast.nameOf(snake)}</span>
              <span>{length}</span>
            </li>
          ))}
        </ol>
      </section>
    </>
  );
}

/** A snake's head on its body, or a bead of it. */
function Badge({ cast, snake }: { cast: Cast; snake: number }): JSX.Element {
  const { body, head, emblem: [{ path, colour, opacity }] } = cast.skinOf(snake);
  return (
    <svg viewBox="-8 -8 16 16" aria-hidden="true">
      <circle r="8" fill={body} />
      {cast.palette.beads
        ? <path d={path} fill={colour} opacity={opacity} />
        : <circle r="5" fill={head} />}
    </svg>
  );
}
