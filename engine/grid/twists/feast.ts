import type { Twist } from "../state.ts";

/** One more food lies there while the first snake's score is a positive multiple of `every`. */
export function feast(every: number): Twist {
  return {
    name: "feast",
    keepsProof: true,
    searchable: true,
    foodWanted({ snakes: [{ score }] }, _, wanted) {
      return score > 0 && score % every === 0 ? wanted + 1 : wanted;
    },
  };
}
