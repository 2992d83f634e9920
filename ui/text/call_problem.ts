/** What can be wrong with a command line, or with a file that it names. */
export type CallProblem =
  | { code: "unknownCommand"; found: string; known: string[] }
  | { code: "unknownFlag"; flag: string; known: string[] }
  | { code: "flagValue"; flag: string; found: string; allowed: string }
  | { code: "flagTakesNothing"; flag: string }
  | { code: "flagClash"; flag: string; other: string }
  | { code: "extraArgument"; found: string }
  | { code: "missingFile"; command: string }
  | { code: "inFile"; file: string; line?: number; cause: string }
  | { code: "notJson" }
  | { code: "noPositions" };
