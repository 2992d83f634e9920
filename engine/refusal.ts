/** Why some input cannot be used: a code and its values. `ui/text` puts it into words. */
export interface Problem {
  readonly code: string;
}

/** Thrown for bad input. Any other error is a fault in the program. */
export class Refusal<P extends Problem = Problem> extends Error {
  constructor(readonly problem: P) {
    super(JSON.stringify(problem));
    this.name = "Refusal";
  }
}
