import { refuse } from "../refusal.ts";
import type { BattleProblem } from "./problems.ts";

/**
 * Where a bot runs, by what the player typed. Refuses what is no HTTP address. The scheme may be left
 * out where a port, a dot or the name `localhost` shows that an address is meant.
 */
export function parseBotUrl(typed: string): URL {
  const words = typed.trim();
  const isBare = !words.includes("://");
  const whole = isBare ? `http://${words}` : words;
  // Some browsers take a space in a host's name.
  const [host = ""] = whole.split("/").slice(2);
  const isMeant = !/\s/.test(host) && (!isBare || /^localhost$|[.:]/i.test(host));
  const url = isMeant && URL.canParse(whole) ? new URL(whole) : null;
  if (url && /^https?:$/.test(url.protocol)) return url;
  refuse<BattleProblem>({ code: "botUrl", url: typed });
}
