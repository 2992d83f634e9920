import type { Twist } from "../grid/state.ts";

export const MAX_CHAIN = 5;

/** The next meal must come within so many ticks. */
const WINDOW_TICKS = 18;

/** Besides a meal, these start the time again: a key, and a boon that is put to use. */
const RENEWING = ["ate", "unlocked", "boon"];

/** Each quick meal is worth one time more than the last. A slow one, or a crash, starts again. */
export const chain: Twist<{ times: number; left: number }> = {
  name: "chain",
  state: () => ({ times: 1, left: 0 }),

  eat(_, own, meal) {
    meal.points *= own.times;
    own.times = Math.min(MAX_CHAIN, own.times + 1);
  },

  afterRefill({ events, snakes: [player] }, own) {
    const isRenewed = events.some(({ kind, snake }) => snake === 0 && RENEWING.includes(kind));
    if (isRenewed) own.left = WINDOW_TICKS;
    else if (player.resting === 0) own.left--;
    if (own.left > 0 && own.times > 1 && !player.crash) return;
    own.times = 1;
    own.left = 0;
  },

  gauges: (_, { times, left }) => [
    { name: "chain", value: times, max: MAX_CHAIN },
    { name: "chainTime", value: left, max: WINDOW_TICKS },
  ],
};
