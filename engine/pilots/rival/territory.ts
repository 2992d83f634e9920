import { ANYWHERE } from "../../grid/board.ts";
import { lengthOf, type Snake } from "../../grid/snake.ts";
import { DRY, type Flood } from "./flood.ts";
import type { Way } from "./outlook.ts";
import type { Skill } from "./skills.ts";

const MINE = 1;
const FOE = 2;
const BYSTANDER = 4;

/**
 * Who has the upper hand after a move, if the first of `near` makes its best reply: the logarithm
 * of the cells that I reach first over those that it does. So a few cells more count for little in
 * the open, and for much where either snake is nearly shut in.
 */
export function upperHand(
  flood: Flood,
  me: Snake,
  way: Way,
  near: readonly Snake[],
  { territory, malice, rim }: Skill,
): number {
  if (territory === 0 || near.length === 0 || way.cell === ANYWHERE) return 0;
  const { outlook } = flood;
  const [foe, ...bystanders] = near;
  const replies = outlook.waysOf(foe).filter(({ cell }) => cell !== way.cell);
  const crowd = bystanders.flatMap((snake) => outlook.waysOf(snake));
  const lead = Math.sign(lengthOf(me) - lengthOf(foe));

  function after(reply?: Way): number {
    flood.clear();
    flood.pour(way, MINE);
    if (reply) flood.pour(reply, FOE);
    for (const other of crowd) flood.pour(other, BYSTANDER);
    let mine = rim;
    let theirs = rim;
    for (let count = 0; count < territory; count++) {
      const cell = flood.next();
      if (cell === DRY) break;
      // Ground that drains life is no room to live in.
      if (outlook.forecast.cost?.[cell]) continue;
      // A cell reached at once goes to the longer snake, and so does all that lies behind it.
      const worth = rim < 1 && outlook.isOnRim(cell) ? rim : 1;
      if (flood.mark === MINE) mine += worth;
      else if (flood.mark === FOE) theirs += worth;
      else if (flood.mark === (MINE | FOE)) {
        if (lead > 0) mine += worth;
        if (lead < 0) theirs += worth;
      }
    }
    // In a crowd, shutting one snake in is worth less of one's own room.
    return Math.log(mine) - Math.log(theirs) * (bystanders.length > 0 ? malice / 2 : malice);
  }
  return replies.length > 0 ? Math.min(...replies.map(after)) : after();
}
