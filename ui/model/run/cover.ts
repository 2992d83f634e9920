/** The run's picture in the menu: a boss bears down on the snake, under a fan of cards. */
import type { Card } from "../../../engine/run/names.ts";
import { stillOfText } from "../../art/cards.ts";
import { WHITE } from "../../art/colour.ts";
import { box, type Drawing, fill, line, place } from "../../art/drawing.ts";
import { bossSkin } from "../../art/run/bosses.ts";
import { INK, signOf } from "../../art/run/signs.ts";
import type { Theme } from "../../art/themes/theme.ts";
import type { Thumbnail } from "../menu/items.ts";
import { cellsDrawing, figuresDrawing, sceneOfStill } from "../scene/still.ts";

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

export const COVER: Thumbnail = {
  kind: "still",
  landscape: "wilds",
  isCropped: true,
  picture: { ...PLAYER, over: (theme) => [...bossDrawing(theme), ...fanDrawing(theme)] },
};

function bossDrawing(theme: Theme): Drawing {
  const scene = sceneOfStill(BOSS);
  const own = { ...theme, sprigs: [], snakes: [bossSkin("ram", "roaming")] };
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
