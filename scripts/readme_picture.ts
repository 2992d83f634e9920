/** Makes docs/snake.gif: the liveliest of some games between hard rivals, as the game exports it. */
import type { GridView } from "../engine/grid/view.ts";
import { Game } from "../engine/match/game.ts";
import { resolveOptions } from "../engine/options/modes.ts";
import type { Choices } from "../engine/options/options.ts";
import { encodeGif } from "../ui/gif/encode.ts";

const POND = `snake level 1
name: Lily Pond

######################
##..................##
#..>..............<..#
#....................#
#........####........#
#.......######.......#
#..A....######....A..#
#.......######.......#
#........####........#
#....................#
#..>..............<..#
##..................##
######################
`;
const CHOICES: Choices = {
  mode: "garden",
  level: POND,
  players: 0,
  rivals: 4,
  difficulty: "hard",
  length: 6,
  food: 4,
  speed: 100,
  bonuses: true,
};
const SEEDS = 40;
const MOST_TICKS = 70;
const MOST_BYTES = 1_200_000;

function play(seed: number): Game {
  const game = new Game(resolveOptions(CHOICES, { seed, today: "" }));
  while (game.world.pulse() !== "over" && game.log.ticks < MOST_TICKS) game.advance();
  return game;
}

/** What all have eaten, and the snakes that are left to watch. */
function liveliness({ world }: Game): number {
  const { snakes } = world.viewer().view(true) as GridView;
  return snakes.reduce((sum, { score, death }) => sum + score + (death ? 0 : 5), 0);
}

const [best] = Array.from({ length: SEEDS }, (_, seed) => play(seed))
  .sort((a, b) => liveliness(b) - liveliness(a));
const gif = await encodeGif(best.recording(), "mode");
if (gif.length > MOST_BYTES) {
  throw new Error(`The picture has ${gif.length} bytes, over ${MOST_BYTES}`);
}
await Deno.writeFile(new URL("../docs/snake.gif", import.meta.url), gif);
console.log(
  `docs/snake.gif: seed ${best.options.seed}, ${best.log.ticks} ticks, ${gif.length} bytes`,
);
