/** The run's pictures in the menu. */
import type { BossName, Card } from "../../../engine/run/names.ts";
import { stillOfText } from "../../art/cards.ts";
import { WHITE } from "../../art/colour.ts";
import { box, type Drawing, fill, line, place } from "../../art/drawing.ts";
import { bossSkin, TRAPPED_MOODS, trapPicture } from "../../art/run/bosses.ts";
import { INK, signOf } from "../../art/run/signs.ts";
import type { StillPicture } from "../../art/still.ts";
import type { Skin, Theme } from "../../art/themes/theme.ts";
import type { Thumbnail } from "../menu/items.ts";
import { cellsDrawing, figuresDrawing, sceneOfStill } from "../scene/still.ts";
import { CARD_LAND } from "./theme.ts";

// A card may be cut down to a square or to a band, so all that matters is near the middle.
const PLAYER = stillOfText(
  "........... ........... ........... ........... ......A.... .!!!!!^!... ......^<<.. ...........",
);
const BOSS = stillOfText(
  "........... ........... ........... ........... .v......... .>>>A...... ........... ...........",
);

const FAN: readonly Card[] = [
  { curse: "mines", reward: "nip" },
  { curse: "poison", reward: "reflex" },
  { curse: "dark", reward: "life" },
];

/** A boss bears down on the snake, under a fan of cards. */
export const COVER: Thumbnail = {
  kind: "still",
  landscape: "wilds",
  isCropped: true,
  picture: {
    ...PLAYER,
    over: (theme) => [
      ...snakesDrawing(BOSS, [bossSkin("ram", "roaming")], theme),
      ...fanDrawing(theme),
    ],
  },
};

/** How a boss is trapped, as on the card that brings it on. */
export function bossThumbnail(name: BossName): Thumbnail {
  const trap = trapPicture(name);
  const over = (theme: Theme): Drawing => [
    ...snakesDrawing(trap, [theme.snakes[0], bossSkin(name, TRAPPED_MOODS[name])], theme),
    ...trap.over!(theme),
  ];
  const picture = { ...trap, snakes: [], items: [], over };
  return { kind: "still", landscape: CARD_LAND, isCropped: true, picture };
}

/** A thumbnail's theme has no skin for a boss, so that is drawn over it. */
function snakesDrawing(picture: StillPicture, snakes: Skin[], theme: Theme): Drawing {
  const scene = sceneOfStill(picture);
  const own = { ...theme, sprigs: [], snakes };
  return [...cellsDrawing(scene, own), ...figuresDrawing(scene, own, 1)];
}

function fanDrawing(theme: Theme): Drawing {
  return FAN.flatMap(({ curse, reward }, at) =>
    place([
      line(box(-75, -115, 150, 230, 18), INK, 26),
      line(box(-75, -115, 150, 230, 18), WHITE, 14),
      fill(box(-75, -115, 150, 230, 18), "#4b2069"),
      fill(box(-75, 0, 150, 115, 18) + box(-75, 0, 150, 40), "#fff6d6"),
      ...place(signOf(curse, theme), { y: -58 }),
      ...place(signOf(reward, theme), { y: 58 }),
    ], { x: 550 + 185 * (at - 1), y: at === 1 ? 215 : 240, turn: (at - 1) / 32 })
  );
}
