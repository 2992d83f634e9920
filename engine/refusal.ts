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

/** Name the kind of problem, as in `refuse<LevelProblem>(…)`, so that the type checker knows its codes. */
export function refuse<P extends Problem = never>(problem: NoInfer<P>): never {
  throw new Refusal(problem);
}
