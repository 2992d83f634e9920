import type { JSX } from "preact";
import type { BonusKind } from "../../engine/grid/bonuses.ts";
import type { GridView } from "../../engine/match/grid_view.ts";
import { bindingsOf, steeringOf } from "../keys.ts";
import { ranking, snakeName } from "../verdict.ts";
import { Keys } from "./key_help.tsx";
import type { Link } from "./link.ts";

interface Props {
  link: Link;
  view: GridView;
}

/** How a game on the grid stands. */
export function Figures({ link, view }: Props): JSX.Element {
  const { status: { options, best }, text: { game: words } } = link, { snakes, quota } = view;
  const { score, length, lives } = snakes[0],
    alone = snakes.length === 1,
    one = options.players === 1;
  const hasLives = options.lives > 1 || options.bonuses;
  const tiles = {
    score: (alone || one) && [words.score, score],
    quota: quota && [words.quota, `${quota.eaten}/${quota.needed}`],
    lives: (alone || one) && hasLives && [words.lives, lives],
    length: alone && !quota && [words.length, length],
    best: one &&
      [
        options.date ? words.bestToday : words.best,
        Math.max(best, link.frame.assisted || link.frame.replay ? 0 : score),
      ],
  };
  const shown = Object.entries(tiles).flatMap(([id, tile]) =>
    tile ? [{ id, name: tile[0], value: tile[1] }] : []
  );
  return (
    <>
      {shown.length > 0 && (
        <dl class="figures">
          {shown.map(({ id, name, value }) => (
            <div
              key={id}
              class={id === "score" && shown.length === 3 && alone ? "main" : undefined}
            >
              <dt>{name}</dt>
              <dd id={id}>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {!alone && <Standings link={link} view={view} />}
      {options.bonuses && <Legend link={link} view={view} />}
    </>
  );
}

function Standings({ link, view }: Props): JSX.Element {
  const { status: { options, settings }, text, frame } = link, { snakes, rounds } = view;
  const bindings = bindingsOf(settings.keys), hasLives = options.lives > 1 || options.bonuses;
  return (
    <section>
      <h2>{rounds ? text.game.round(rounds.number) : text.game.ranking}</h2>
      <ol class="standings">
        {(rounds ? [...snakes.keys()] : ranking(view)).map((id) => (
          <li
            key={id}
            class={`${snakes[id].lives === 0 ? "out" : ""} ${id < options.players ? "person" : ""}`}
          >
            <span class={`swatch cell body snake${id}`} />
            <span class="name">{snakeName(options, id, text)}</span>
            {hasLives && <small>♥{snakes[id].lives}</small>}
            <b>
              {rounds ? "●".repeat(rounds.wins[id]).padEnd(rounds.toWin, "○") : snakes[id].score}
            </b>
            {options.players > 1 && id < options.players && !frame.replay && (
              <Keys codes={steeringOf(id).map((action) => bindings[action])} link={link} />
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

function Legend({ link: { status, text }, view }: Props): JSX.Element {
  const kinds = (Object.keys(text.game.bonuses) as BonusKind[]).filter((kind) =>
    kind !== "reverse" || view.snakes.length > 1
  );
  return (
    <ul class="legend">
      {kinds.map((kind) => (
        <li key={kind}>
          <span class={`swatch cell bonus ${kind}`} />
          {text.game.bonuses[kind]}
        </li>
      ))}
      {status.options.fakes && (
        <li>
          <span class="swatch">?</span>
          {text.game.fakes}
        </li>
      )}
    </ul>
  );
}
