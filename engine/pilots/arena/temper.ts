/** What sets one difficulty's computer snakes apart from another's. */
export interface Temper {
  /** The chance, at each decision, of carrying on as before without a look. */
  readonly dozes: number;
  /** Whether it boosts towards remains. */
  readonly rushes: boolean;
  /** Whether it cuts the person off. */
  readonly hunts: boolean;
}

export const TEMPERS = {
  easy: { dozes: 0.62, rushes: false, hunts: false },
  normal: { dozes: 0.42, rushes: true, hunts: false },
  hard: { dozes: 0, rushes: true, hunts: true },
} as const satisfies Record<string, Temper>;
