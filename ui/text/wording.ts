import type { Problem } from "../../engine/refusal.ts";

/** A sentence for each problem of a kind. It names the cause and the cure. */
export type Wording<P extends Problem> = {
  readonly [Code in P["code"]]: (problem: P & { code: Code }) => string;
};
