import { BLOCKED } from "../../grid/board.ts";
import { flipRound, keepOffNeck } from "../../grid/twists/flip.ts";
import { RECHARGES } from "../names.ts";
import { isDeadly, moverOf, recharging } from "./boon.ts";

/** In place of a crash, head and tail change places. */
export const recoil = recharging("recoil", (spend) => ({
  // It is as good as a life, so it has to be earned on each board.
  state: () => ({ wait: RECHARGES.recoil }),
  steer: keepOffNeck,

  beforeMove(grid, own) {
    const player = moverOf(grid);
    if (!player || own.wait > 0 || !isDeadly(grid, player, player.target, player.heading)) return;
    const { head } = player.body;
    if (!flipRound(grid, player.id)) return;
    player.target = BLOCKED;
    // This turn comes as a surprise, so the eye gets twice as long to find the new head.
    player.resting *= 2;
    spend(grid, own, head);
  },
}));
