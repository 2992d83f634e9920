import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Chapter } from "../../../engine/levels/campaign/route.ts";
import { MAP_HEIGHT, MAP_WIDTH, type Road, type Spot } from "./road.ts";

/** Paths that stand on the origin, each with the class that colours it. */
type Prop =
  readonly (readonly [tone: "main" | "needles" | "shade" | "bright" | "pale", path: string])[];

const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const APPLE_TREE: Prop = [
  ["shade", "M-.7 0v-4h1.4v4z"],
  ["main", disc(0, -6.2, 2.8) + disc(-2.2, -4.6, 2) + disc(2.2, -4.6, 2)],
  ["bright", disc(-2, -4.6, .5) + disc(.4, -6.8, .5) + disc(2.1, -4.2, .5)],
];
const FLOWERS: Prop = [
  ["main", "M-2.2 0v-2.4h.4V0zM1.4 0v-3.4h.4V0z"],
  ["pale", disc(-2, -2.8, 1.1) + disc(1.6, -3.8, 1.1)],
  ["bright", disc(-2, -2.8, .45) + disc(1.6, -3.8, .45)],
];
const BUSH: Prop = [[
  "main",
  "M-3.6 0a1.8 1.8 0 0 1 1.2-2.8a2.4 2.4 0 0 1 4.6 0A1.8 1.8 0 0 1 3.6 0z",
]];
const HOUSE: Prop = [
  ["pale", "M-3 0v-4h6v4z"],
  ["bright", "M-3.9-3.8L0-7.4l3.9 3.6z"],
  ["shade", "M-1.9 0v-2.6h1.5V0zM.6-2.8H2v1.3H.6z"],
];
const TOWER: Prop = [
  ["main", "M-2 0v-6h4v6z"],
  ["shade", "M-2.6-5.8L0-9l2.6 3.2zM-.7 0v-1.5a.7.7 0 0 1 1.4 0V0z"],
  ["pale", disc(0, -4.2, 1)],
];
const LAMP: Prop = [["shade", "M-.25 0v-4.5h.5V0zM-1-5.8l1-.9l1 .9z"], [
  "pale",
  "M-.8-5.8h1.6l-.3 1.5h-1z",
]];
const PINE: Prop = [
  ["shade", "M-.5 0v-2h1v2z"],
  ["needles", "M-3-1.4l1.8-2.6h-1L-.8-6h-.7L0-8.4L1.5-6H.8l1.4 2h-1L3-1.4z"],
];
const PEAK: Prop = [
  ["main", "M-6 0l4.5-7.5L1-3.6l1.6-1.8L6 0z"],
  ["pale", "M-3-5l1.5-2.5L.1-5L-.8-4.3l-.7-.8l-.8 .8z"],
];
const TOADSTOOL: Prop = [
  ["pale", "M-.6 0v-2h1.2v2z"],
  ["bright", "M-2.2-1.7a2.2 2.1 0 0 1 4.4 0z"],
  ["pale", disc(-.8, -2.6, .35) + disc(.8, -2.9, .35)],
];
const CRYSTALS: Prop = [
  ["main", "M-1 0l-2.4-2.6l.1-1.9l1.7.8L0-1l1.8-3.6l1.7-.6l.2 1.9L1.2 0z"],
  ["pale", "M-.8 0l-.5-5L0-7.2L1.3-5L.8 0z"],
];
const STALAGMITES: Prop = [["main", "M-4.5 0l1.5-4l1.2 2.6L0-7.5l1.7 5.7L3-4.6L4.5 0z"]];

const PROPS: Record<Chapter, readonly Prop[]> = {
  garden: [APPLE_TREE, FLOWERS, BUSH],
  town: [HOUSE, LAMP, TOWER],
  wilds: [PINE, TOADSTOOL, PEAK],
  depths: [CRYSTALS, TOADSTOOL, STALAGMITES],
};

/** So many spots are tried for a prop. It keeps so far from the road, a level, the landmark and its like. */
const TRIES = 400;
const ROOM = { road: 7.5, stop: 11, landmark: 30, prop: 11 };

/** Where there is room beside the road, from the back to the front. */
function plotsBeside({ points, stops, landmark }: Road): Spot[] {
  const plots: Spot[] = [];
  for (let at = 0; at < TRIES; at++) {
    // These two steps never fall into a pattern.
    const x = 4 + at * 0.7549 % 1 * (MAP_WIDTH - 8);
    const y = 5 + at * 0.5698 % 1 * (MAP_HEIGHT - 9);
    const isClear = (spots: readonly Spot[], room: number): boolean =>
      spots.every(([otherX, otherY]) => Math.hypot(otherX - x, otherY - y) >= room);
    const isFree = isClear(points, ROOM.road) && isClear([landmark], ROOM.landmark) &&
      isClear(stops.map((stop) => points[stop]), ROOM.stop) && isClear(plots, ROOM.prop);
    if (isFree) plots.push([x, y]);
  }
  return plots.sort((a, b) => a[1] - b[1]);
}

/** What grows and stands in a chapter's country, and the clearing of its landmark. */
export function MapScenery({ chapter, road }: { chapter: Chapter; road: Road }): JSX.Element {
  const plots = useMemo(() => plotsBeside(road), [chapter]);
  const props = PROPS[chapter];
  const [middle, foot] = [road.landmark[0], road.landmark[1] + 20];
  return (
    <g class="map-scenery">
      <circle class="clearing" cx={middle} cy={road.landmark[1]} r="25" />
      <ellipse class="ground" cx={middle} cy={foot + 1.5} rx="20" ry="2.6" />
      {plots.map(([x, y], at) => (
        <g key={at} transform={`translate(${x} ${y + 3})`}>
          <ellipse class="ground" rx="4.2" ry="0.9" />
          {props[at % props.length].map(([tone, path]) => (
            <path
              key={path}
              class={tone}
              d={path}
            />
          ))}
        </g>
      ))}
    </g>
  );
}
