import { battleProblems } from "./battle.ts";
import { levelsProblems } from "./levels.ts";
import { problems as callProblems, storeProblems } from "./problems.ts";
import { rewindProblems } from "./rewind.ts";
import { togetherProblems } from "./together.ts";
import { webProblems } from "./web.ts";

export { battle } from "./battle.ts";
export { cli, terminal, window } from "./desktop.ts";
export { arena, game } from "./game.ts";
export { levels } from "./levels.ts";
export { looks, menu, options } from "./menu.ts";
export { record } from "./record.ts";
export { rewind } from "./rewind.ts";
export { run } from "./run.ts";
export { together } from "./together.ts";
export { twists } from "./twists.ts";
export { web } from "./web.ts";

export const problems = {
  ...callProblems,
  ...storeProblems,
  ...togetherProblems,
  ...webProblems,
  ...battleProblems,
  ...levelsProblems,
  ...rewindProblems,
};
