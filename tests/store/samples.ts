/** Files as the releases wrote them. They are never made anew: every release must open them. */
import arena from "../fixtures/v1/arena.replay" with { type: "text" };
import campaign from "../fixtures/v1/campaign.replay" with { type: "text" };
import classic from "../fixtures/v1/classic.replay" with { type: "text" };
import daily from "../fixtures/v1/daily.replay" with { type: "text" };
import garden from "../fixtures/v1/garden.replay" with { type: "text" };
import rivals from "../fixtures/v1/rivals.replay" with { type: "text" };
import versus from "../fixtures/v1/versus.replay" with { type: "text" };
import wrap from "../fixtures/v1/wrap.replay" with { type: "text" };
import saved from "../fixtures/v1/saved.replay" with { type: "text" };
import progress from "../fixtures/v1/progress.json" with { type: "text" };
import score from "../fixtures/v1/score.json" with { type: "text" };
import settings from "../fixtures/v1/settings.json" with { type: "text" };

export { default as SECOND_HOME } from "../fixtures/v2/home.json" with { type: "json" };
/** A race against a ghost and a challenge, both unfinished, and a room's match that a kill cut off. */
export { default as THIRD_HOME } from "../fixtures/v3/home.json" with { type: "json" };

export const REPLAYS = { classic, wrap, garden, versus, rivals, daily, campaign, arena };

/** A data folder, by the files' paths. */
export const HOME = {
  "home/settings.json": settings,
  "home/progress.json": progress,
  "home/saved.replay": saved,
  "home/last.replay": classic,
  "home/scores/classic-bbbcc363/d67192bc.json": score,
};
