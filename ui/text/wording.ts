import type { Problem } from "../../engine/refusal.ts";

/** A sentence for each problem of a kind. It names the cause and the cure. */
export type Wording<P extends Problem> = {
  readonly [Code in P["code"]]: (problem: P & { code: Code }) => string;
};

/** What can be wrong with a command line, or with a file that it names. */
export type CallProblem =
  | { code: "unknownCommand"; found: string; known: string[] }
  | { code: "unknownFlag"; flag: string; known: string[] }
  | { code: "flagValue"; flag: string; found: string; allowed: string }
  | { code: "flagTakesNothing"; flag: string }
  | { code: "flagClash"; flag: string; other: string }
  | { code: "extraArgument"; found: string }
  | { code: "missingArgument"; command: string; needed: string }
  | { code: "inFile"; file: string; line?: number; cause: string }
  | { code: "keyClash"; key: string; action: string; other: string }
  | {
    code:
      | "notJson"
      | "noPositions"
      | "noTerminal"
      | "noArenaInTerminal"
      | "noArenaGif"
      | "noArenaWhy";
  };

/** The flag that sets a game option. */
export function flagOf(option: string): string {
  const flags: Record<string, string> = { width: "size", height: "size", accelerate: "speed" };
  return `--${flags[option] ?? option}`;
}

/** What can be wrong with a browser's storage. */
export type StorageProblem = { code: "storageFull" | "storageForbidden" };

/** Each count that is not 0, in words. */
export function listGains<Name extends string>(
  counts: Readonly<Record<Name, number>>,
  inWords: (name: Name, count: number) => string,
): string[] {
  return (Object.keys(counts) as Name[]).filter((name) => counts[name] > 0)
    .map((name) => inWords(name, counts[name]));
}
