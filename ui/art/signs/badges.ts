/** The achievements' badges. */
import type { TwistName } from "../../../engine/grid/twists/names.ts";
import type { FruitName } from "../../../engine/store/looks.ts";
import type { AchievementId } from "../../../engine/store/record/names.ts";
import { darker, isDark, lighter } from "../colour.ts";
import { circle, type Drawing, fill, line, outlined, place, starPath } from "../drawing.ts";
import { themeFor } from "../themes/themes.ts";
import { fruitDrawing } from "../things/fruit.ts";
import { numberDrawing } from "../things/numerals.ts";
import { LANDMARKS } from "./landmarks.ts";
import { OBJECTS } from "./objects.ts";
import { dulled, PAINTS } from "./strokes.ts";
import { twistSign } from "./twists.ts";

const { ink, white, red, gold, sky, blue, purple, pink, pine, orange } = PAINTS;

const twist = (name: TwistName): Drawing => twistSign(name, themeFor("mode", "classic"));
const fruit = (name: FruitName): Drawing => fruitDrawing(name, red);

function thrice(drawing: Drawing): Drawing {
  return [[0, -20], [-23, 18], [23, 18]].flatMap(([x, y]) => place(drawing, { x, y, scale: 0.58 }));
}

function meals(count: number): Drawing {
  const scale = count > 99 ? 0.46 : 0.56;
  const digits = [...numberDrawing(count, ink, scale, 38), ...numberDrawing(count, white, scale)];
  return [...fruit("apple"), ...place(digits, { y: 8 })];
}

/** The colour of each badge's field, and its sign. */
const BADGES: Record<AchievementId, readonly [string, Drawing]> = {
  snack: [sky, meals(10)],
  fourCorners: [gold, OBJECTS.corners],
  tripleBite: [pine, thrice(fruit("apple"))],
  closeShave: [sky, OBJECTS.scissors],
  soClose: [pink, fruit("cherries")],
  leftHanded: [blue, OBJECTS.turn],
  tailChaser: [purple, OBJECTS.ring],
  feast: [pine, meals(50)],
  century: [purple, meals(100)],
  frantic: [red, OBJECTS.bolt],
  fullBoard: [red, OBJECTS.crown],
  trapper: [orange, OBJECTS.trap],
  headOn: [blue, OBJECTS.helmet],
  lastStanding: [purple, OBJECTS.cup],
  cleanSweep: [sky, OBJECTS.broom],
  hunter: [pine, OBJECTS.target],
  giant: [pink, OBJECTS.castle],
  nightOwl: ["#232a5c", twist("dark")],
  twoMinds: [purple, twist("mirror")],
  oneLine: [gold, twist("trail")],
  sprinter: [red, twist("sprint")],
  cocktail: [blue, OBJECTS.glass],
  twisted: [gold, OBJECTS.whirl],
  tourist: [orange, OBJECTS.globe],
  regular: [sky, OBJECTS.calendar],
  ghostBeaten: [purple, OBJECTS.ghost],
  challenger: [gold, OBJECTS.flag],
  offTheMap: [pine, OBJECTS.map],
  threeStars: [blue, thrice(OBJECTS.star)],
  chapter: [orange, OBJECTS.book],
  finale: ["#232a5c", place(LANDMARKS.depths, { scale: 0.52 })],
};

/** A rosette of a cell's size. One that is not earned yet is a plain disc, and pale unless it is near. */
export function badgeDrawing(id: AchievementId, isEarned: boolean, isNear: boolean): Drawing {
  const [field, sign] = BADGES[id];
  const rim = isEarned ? starPath(16, 48, 42) : circle(0, 0, 43);
  const metal = isEarned ? gold : PAINTS.stone;
  const badge = [
    ...outlined(rim, metal, darker(metal, 0.5), 3),
    fill(circle(0, 0, 37), isDark(field) ? field : lighter(field, 0.3)),
    line(circle(0, 0, 37), darker(metal, 0.3), 2),
    ...place(sign, { scale: 0.62 }),
  ];
  return isEarned || isNear ? badge : dulled(badge);
}
