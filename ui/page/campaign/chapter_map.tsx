import type { JSX } from "preact";
import type { Theme } from "../../art/themes/themes.ts";
import { type ChapterCard, type StageCard, STARS_A_LEVEL } from "../../model/menu/campaign.ts";
import type { Text } from "../../text/mod.ts";
import { MapScenery } from "./map_scenery.tsx";

interface Props {
  chapter: ChapterCard;
  theme: Theme;
  text: Text;
  /** The level whose details are shown. */
  shown: StageCard;
  onShow(card: StageCard): void;
  onPlay(card: StageCard): void;
}

const STEPS: Record<string, [down: number, right: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The snake's head waits so far before the next level. */
const HEAD_ROOM = 10;

/** A chapter's levels along a road. The player's snake lies on it as far as they have come. */
export function ChapterMap({ chapter, theme, text, shown, onShow, onPlay }: Props): JSX.Element {
  const { stages } = chapter;
  const road = roadThrough(stages.length);

  /** At the map's edge an arrow is left to the menu. */
  function onKeyDown(event: KeyboardEvent, place: number): void {
    const step = STEPS[event.key];
    if (!step) return;
    const [row, column] = rowAndColumn(place);
    const wanted = `${[row + step[0], column + step[1]]}`;
    const next = stages.findIndex((_, other) => `${rowAndColumn(other)}` === wanted);
    if (next < 0) return;
    event.preventDefault();
    (event.currentTarget as Element).parentElement!.querySelectorAll("button")[next].focus();
  }

  const colours = {
    "--paper": theme.paper,
    "--card": theme.card,
    "--ink": theme.ink,
    "--faint": theme.faint,
    "--trace": theme.trace,
    "--land": theme.empty,
    "--growth": theme.wall,
    "--fruit": theme.food,
    "--snake": theme.snakes[0].body,
    "--snake-head": theme.snakes[0].head,
  };
  return (
    <div class="chapter-map" style={colours}>
      <svg viewBox={`0 0 ${MAP_WIDTH} ${MAP_HEIGHT}`} aria-hidden="true">
        <path class="road" d={pathThrough(road.points)} />
        <path class="road-marks" d={pathThrough(road.points)} />
        <MapScenery chapter={chapter.id} />
        <MapSnake road={road} stages={stages} />
      </svg>
      {stages.map((card, place) => {
        const [x, y] = spotOf(place);
        const stars = text.levels.stars.count(card.stars, STARS_A_LEVEL);
        return (
          <button
            type="button"
            key={card.stage}
            class={classesOf(card, card.stage === shown.stage)}
            style={{ left: `${x / MAP_WIDTH * 100}%`, top: `${y / MAP_HEIGHT * 100}%` }}
            aria-label={`${card.label}. ${card.name}, ${card.open ? stars : card.note}`}
            aria-disabled={!card.open}
            data-id={`stage${card.stage}`}
            onFocus={() => onShow(card)}
            onPointerMove={() => onShow(card)}
            onClick={() => card.open ? onPlay(card) : onShow(card)}
            onKeyDown={(event) => onKeyDown(event, place)}
          >
            {card.label}
            {card.best && (
              <span class="stop-stars">
                {[1, 2, 3].map((star) => <Star key={star} earned={star <= card.stars} />)}
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}

function classesOf({ best, next, showpiece }: StageCard, shown: boolean): string {
  const classes = { "map-stop": true, cleared: best, next, showpiece, shown };
  return Object.entries(classes).flatMap(([name, applies]) => applies ? [name] : []).join(" ");
}

function headAt({ points, stops }: Road, place: number): number {
  const [x, y] = points[stops[place]];
  return points.findLastIndex(([other, otherY], index) =>
    index < stops[place] && Math.hypot(other - x, otherY - y) >= HEAD_ROOM
  );
}

function MapSnake(
  { road, stages }: { road: Road; stages: readonly StageCard[] },
): JSX.Element | null {
  const next = stages.findIndex((card) => card.next && !card.best);
  const hasPassed = next < 0 && stages.at(-1)!.open && stages.some(({ best }) => best);
  if (next < 0 && !hasPassed) return null;
  const body = road.points.slice(0, hasPassed ? undefined : headAt(road, next) + 1);
  const [[fromX, fromY], [x, y]] = body.slice(-2);
  const degrees = Math.atan2(y - fromY, x - fromX) * 180 / Math.PI;
  return (
    <g class="map-snake">
      <path class="outline" d={pathThrough(body)} />
      <path class="skin" d={pathThrough(body)} />
      <path class="scales" d={pathThrough(body)} />
      <g transform={`translate(${x} ${y}) rotate(${degrees})`}>
        <path class="tongue" d="M2.6 0h1.6l.8 -.7M4.2 0l.8 .7" />
        <ellipse class="face" rx="3.2" ry="2.8" />
        {[-1.3, 1.3].map((side) => (
          <g key={side}>
            <circle class="eye" cx="0.6" cy={side} r="1" />
            <circle class="pupil" cx="0.95" cy={side} r="0.5" />
          </g>
        ))}
      </g>
    </g>
  );
}

/** An earned star is filled, so that it is told without colour. */
export function Star({ earned }: { earned: boolean }): JSX.Element {
  return (
    <svg class={earned ? "level-star earned" : "level-star"} viewBox="0 0 20 20" aria-hidden="true">
      <path d="M10 1.6l2.6 5.4 5.9.8-4.3 4.1 1.1 5.9L10 15l-5.3 2.8 1.1-5.9L1.5 7.8l5.9-.8z" />
    </svg>
  );
}

// Where a chapter's levels lie on its map, and the road that winds through them.

export type Spot = readonly [x: number, y: number];

const MAP_WIDTH = 120;
const MAP_HEIGHT = 96;
const COLUMNS = 4;

/** The road between two spots is drawn in so many straight pieces. */
const PIECES = 12;

/** The road runs to and fro, from the top left to the bottom left. */
function rowAndColumn(place: number): Spot {
  const row = Math.floor(place / COLUMNS);
  const along = place % COLUMNS;
  return [row, row % 2 === 0 ? along : COLUMNS - 1 - along];
}

function spotOf(place: number): Spot {
  const [row, column] = rowAndColumn(place);
  const sway = column % 2 === 0 ? 2.2 : -2.2;
  return [21 + column * 26, 13 + row * 22.5 + sway];
}

export interface Road {
  readonly points: readonly Spot[];
  /** For each level, the index in `points` at which it lies. */
  readonly stops: readonly number[];
}

/** A road that comes in over the edge, passes so many levels, and leaves again. */
function roadThrough(levels: number): Road {
  const posts: Spot[] = [[-8, 9]];
  const stops: number[] = [];
  for (let place = 0; place < levels; place++) {
    const [x, y] = spotOf(place);
    stops.push(posts.length * PIECES);
    posts.push([x, y]);
    if ((place + 1) % COLUMNS !== 0) continue;
    const outwards = x > MAP_WIDTH / 2 ? 1 : -1;
    posts.push(place + 1 < levels ? [x + outwards * 13, y + 11.25] : [x + outwards * 30, y + 3]);
  }
  const post = (index: number): Spot => posts[Math.max(0, Math.min(posts.length - 1, index))];
  const points = Array.from({ length: (posts.length - 1) * PIECES + 1 }, (_, index): Spot => {
    const before = Math.floor(index / PIECES);
    const near = [-1, 0, 1, 2].map((offset) => post(before + offset));
    const share = index % PIECES / PIECES;
    return [spline(near.map(([x]) => x), share), spline(near.map(([, y]) => y), share)];
  });
  return { points, stops };
}

function pathThrough(points: readonly Spot[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

/** A Catmull-Rom curve, `t` of the way from the second value to the third. */
function spline([a, b, c, d]: number[], t: number): number {
  return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2;
}
