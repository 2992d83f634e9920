import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { stageSettings } from "../../../engine/levels/stars.ts";
import { type Drawing, place } from "../../art/drawing.ts";
import { LANDMARKS } from "../../art/signs/landmarks.ts";
import { stageSign } from "../../art/signs/stages.ts";
import { dulled } from "../../art/signs/strokes.ts";
import { headDrawing } from "../../art/snake/head.ts";
import type { Theme } from "../../art/themes/themes.ts";
import { type ChapterCard, type StageCard, STARS_A_LEVEL } from "../../model/menu/campaign.ts";
import type { Text } from "../../text/mod.ts";
import { Art } from "../board/art.tsx";
import { CELL_BOX } from "../board/tiles.ts";
import { MapScenery } from "./map_scenery.tsx";
import {
  MAP_HEIGHT,
  MAP_WIDTH,
  pathThrough,
  type Road,
  roadOf,
  type Spot,
  stopTowards,
} from "./road.ts";

interface Props {
  chapter: ChapterCard;
  theme: Theme;
  text: Text;
  /** The level whose details are shown. */
  shown: StageCard;
  onShow(card: StageCard): void;
  onPlay(card: StageCard): void;
}

const WAYS: Record<string, Spot | undefined> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

const MAP_BOX = `0 0 ${MAP_WIDTH} ${MAP_HEIGHT}`;
/** The snake's head waits so far before the next level. */
const HEAD_ROOM = 9.5;

/** A chapter's levels along a road. The player's snake lies on it as far as they have come. */
export function ChapterMap({ chapter, theme, text, shown, onShow, onPlay }: Props): JSX.Element {
  const { stages } = chapter;
  const road = roadOf(chapter.id);
  const body = bodyOn(road, stages);
  /** The first press on a level only shows it, although the focus has done so before the click. */
  const isFirstPress = useRef(false);

  /** At the map's edge an arrow is left to the menu. */
  function onKeyDown(event: KeyboardEvent, place: number): void {
    isFirstPress.current = false;
    const way = WAYS[event.key];
    const next = way && stopTowards(road, place, way);
    if (next === undefined) return;
    event.preventDefault();
    (event.currentTarget as Element).parentElement!.querySelectorAll("button")[next].focus();
  }

  function onClick(card: StageCard): void {
    if (card.open && !isFirstPress.current) onPlay(card);
    else onShow(card);
    isFirstPress.current = false;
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
  };
  return (
    <div class="chapter-map" style={colours}>
      <svg viewBox={MAP_BOX} aria-hidden="true">
        <MapScenery chapter={chapter.id} road={road} />
        <path class="verge" d={pathThrough(road.points)} />
        <path class="road" d={pathThrough(road.points)} />
        <g class="map-snake">
          {body.length > 0 &&
            ["outline", "skin", "scales"].map((name) => (
              <path key={name} class={name} d={pathThrough(body)} />
            ))}
        </g>
      </svg>
      <Art
        class="map-figures"
        box={MAP_BOX}
        draw={() => [
          ...place(LANDMARKS[chapter.id], {
            x: road.landmark[0],
            y: road.landmark[1],
            scale: 0.23,
          }),
          ...headOf(body, theme),
        ]}
        inputs={[chapter, theme]}
      />
      {stages.map((card, place) => {
        const [x, y] = road.points[road.stops[place]];
        const stars = text.levels.stars.count(card.stars, STARS_A_LEVEL);
        return (
          <button
            type="button"
            key={card.stage}
            class={classesOf(card, card.stage === shown.stage)}
            style={{ left: `${x / MAP_WIDTH * 100}%`, top: `${y / MAP_HEIGHT * 100}%` }}
            aria-label={`${card.label} ${card.name}, ${card.open ? stars : card.note}`}
            aria-disabled={!card.open}
            data-id={`stage${card.stage}`}
            onFocus={() => onShow(card)}
            onPointerDown={() => isFirstPress.current = card.stage !== shown.stage}
            onClick={() => onClick(card)}
            onKeyDown={(event) => onKeyDown(event, place)}
          >
            <Art
              class="stop-sign"
              box={CELL_BOX}
              draw={() => {
                const sign = stageSign(card.stage, stageSettings(card.stage).twists ?? [], theme);
                return card.open ? sign : dulled(sign);
              }}
              inputs={[card.open, theme]}
            />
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

/** The part of the road that the snake lies on. None in a chapter that it has not come to. */
function bodyOn(road: Road, stages: readonly StageCard[]): readonly Spot[] {
  const next = stages.findIndex((card) => card.next && !card.best);
  const hasPassed = next < 0 && stages.at(-1)!.open && stages.some(({ best }) => best);
  if (next < 0 && !hasPassed) return [];
  return road.points.slice(0, hasPassed ? undefined : headAt(road, next) + 1);
}

function headOf(body: readonly Spot[], { snakes: [skin] }: Theme): Drawing {
  if (body.length < 2) return [];
  const [[fromX, fromY], [x, y]] = body.slice(-2);
  const turn = Math.atan2(y - fromY, x - fromX) / (2 * Math.PI);
  return place(headDrawing(skin), { x, y, turn, scale: 0.062 });
}

/** An earned star is filled, so that it is told without colour. */
export function Star({ earned }: { earned: boolean }): JSX.Element {
  return (
    <svg class={earned ? "level-star earned" : "level-star"} viewBox="0 0 20 20" aria-hidden="true">
      <path d="M10 1.6l2.6 5.4 5.9.8-4.3 4.1 1.1 5.9L10 15l-5.3 2.8 1.1-5.9L1.5 7.8l5.9-.8z" />
    </svg>
  );
}
