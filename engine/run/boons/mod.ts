import type { Twist } from "../../grid/state.ts";
import { BOON_NAMES, type BoonName } from "../names.ts";
import { arrow } from "./arrow.ts";
import { backdoor } from "./backdoor.ts";
import { gut } from "./gut.ts";
import { hardhead } from "./hardhead.ts";
import { lasso } from "./lasso.ts";
import { nip } from "./nip.ts";
import { recoil } from "./recoil.ts";
import { reflex } from "./reflex.ts";
import { sapper } from "./sapper.ts";
import { scrape } from "./scrape.ts";
import { tongue } from "./tongue.ts";
import { tunnel } from "./tunnel.ts";
import { windfall } from "./windfall.ts";

// deno-fmt-ignore
const BOONS: Record<BoonName, Twist> = {
  arrow, backdoor, gut, hardhead, lasso, nip, recoil, reflex, sapper, scrape, tongue, tunnel,
  windfall,
};

/** The rules of some boons. They act in the order of `BOON_NAMES`, so `recoil` is the last resort. */
export function boonsNamed(names: readonly BoonName[]): Twist[] {
  return BOON_NAMES.filter((name) => names.includes(name)).map((name) => BOONS[name]);
}
