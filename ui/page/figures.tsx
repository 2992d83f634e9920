import type { JSX } from "preact";
import type { BonusKind } from "../../engine/grid/bonuses.ts";
import type { GridView } from "../../engine/match/grid_view.ts";
import type { Link } from "./link.ts";
import { hasLives, Standings } from "./standings.tsx";

interface Props {
  link: Link;
  view: GridView;
}

type Tile = [id: string, name: string, value: string | number];

/** How a game on the grid stands. */
export function Figures({ link, view }: Props): JSX.Element {
  const tiles = tilesOf(link, view), alone = view.snakes.length === 1;
  return (
    <>
      {tiles.length > 0 && (
        <dl class={alone ? "figures alone" : "figures"} data-tiles={tiles.length}>
          {tiles.map(([id, name, value]) => (
            <div key={id}>
              <dt>{name}</dt>
              <dd id={id}>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {!alone && <Standings link={link} view={view} />}
      {link.status.options.bonuses && <Legend link={link} view={view} />}
    </>
  );
}

/** Where there are several snakes, the standings give each one's lives. */
function tilesOf({ status: { options, best }, frame, text }: Link, view: GridView): Tile[] {
  const { snakes, quota } = view, { score, length, lives } = snakes[0], words = text.game;
  const alone = snakes.length === 1, onePerson = options.players === 1;
  const tiles: Tile[] = [];
  if (alone || onePerson) tiles.push(["score", words.score, score]);
  if (quota) tiles.push(["quota", words.quota, `${quota.eaten}/${quota.needed}`]);
  if (alone && hasLives(options)) tiles.push(["lives", words.lives, lives]);
  if (alone && !quota) tiles.push(["length", words.length, length]);
  if (onePerson && (alone || !quota)) {
    const counts = !frame.assisted && !frame.replay;
    const name = options.date ? words.bestToday : words.best;
    tiles.push(["best", name, counts ? Math.max(best, score) : best]);
  }
  return tiles;
}

function Legend({ link: { status, text }, view }: Props): JSX.Element {
  const kinds = (Object.keys(text.game.bonuses) as BonusKind[])
    .filter((kind) => kind !== "reverse" || view.snakes.length > 1);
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
