/** Where a chapter's levels lie on its map, and the road that winds through them to its landmark. */
import type { Chapter } from "../../../engine/levels/campaign/route.ts";

export type Spot = readonly [x: number, y: number];

export const MAP_WIDTH = 120;
export const MAP_HEIGHT = 96;

export interface Road {
  readonly points: readonly Spot[];
  /** For each level, the index in `points` at which it lies. */
  readonly stops: readonly number[];
  readonly landmark: Spot;
}

/** The road between two spots is drawn in so many straight pieces. */
const PIECES = 12;

interface Plan {
  /** Where the road begins, with room for the whole snake before the first level. */
  readonly approach: readonly Spot[];
  /** Each level, and where the road ends. */
  readonly posts: readonly Spot[];
  readonly landmark: Spot;
}

// deno-fmt-ignore
/** The levels lie so far apart that a finger can hit each on a phone. */
const SPIRAL: Plan = {
  approach: [[30, 71], [19, 69], [8, 69], [5, 78]],
  posts: [
    [17, 85], [36, 85], [55, 83], [74, 85], [93, 83], [108, 70], [106, 50], [109, 31],
    [98, 14], [79, 10], [60, 13], [41, 10], [22, 14], [11, 32], [17, 54], [40, 59], [56, 66],
  ],
  landmark: [71, 48],
};

// deno-fmt-ignore
const CLIMB: Plan = {
  approach: [[30, 24], [19, 24], [8, 26], [5, 17]],
  posts: [
    [17, 10], [37, 13], [55, 22], [45, 39], [26, 34], [10, 45], [11, 65], [19, 84],
    [38, 81], [37, 60], [57, 62], [60, 83], [80, 85], [100, 84], [108, 65], [84, 64], [86, 50],
  ],
  landmark: [91, 27],
};

const PLANS: Record<Chapter, Plan> = {
  garden: SPIRAL,
  town: CLIMB,
  wilds: mirrored(CLIMB),
  depths: mirrored(SPIRAL),
};

function mirrored({ approach, posts, landmark }: Plan): Plan {
  const flip = ([x, y]: Spot): Spot => [MAP_WIDTH - x, y];
  return { approach: approach.map(flip), posts: posts.map(flip), landmark: flip(landmark) };
}

export function roadOf(chapter: Chapter): Road {
  const { approach, posts: onward, landmark } = PLANS[chapter];
  const posts = [...approach, ...onward];
  const post = (index: number): Spot => posts[Math.max(0, Math.min(posts.length - 1, index))];
  const points = Array.from({ length: (posts.length - 1) * PIECES + 1 }, (_, index): Spot => {
    const before = Math.floor(index / PIECES);
    const near = [-1, 0, 1, 2].map((offset) => post(before + offset));
    const share = index % PIECES / PIECES;
    return [spline(near.map(([x]) => x), share), spline(near.map(([, y]) => y), share)];
  });
  const stops = onward.slice(1).map((_, place) => (approach.length + place) * PIECES);
  return { points, stops, landmark };
}

/** The nearest level that lies more in a direction than beside it. */
export function stopTowards(
  { points, stops }: Road,
  from: number,
  [across, down]: Spot,
): number | undefined {
  const [fromX, fromY] = points[stops[from]];
  return stops.map((stop, place) => {
    const [x, y] = [points[stop][0] - fromX, points[stop][1] - fromY];
    return { place, ahead: x * across + y * down, aside: Math.abs(x * down - y * across) };
  }).filter(({ ahead, aside }) => ahead > 0 && ahead >= aside)
    .sort((a, b) => a.ahead + a.aside - b.ahead - b.aside)[0]?.place;
}

export function pathThrough(points: readonly Spot[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

/** A Catmull-Rom curve, `t` of the way from the second value to the third. */
function spline([a, b, c, d]: number[], t: number): number {
  return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2;
}
