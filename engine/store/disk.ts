export type FileProblem =
  | { code: "fileMissing" }
  | { code: "fileIsFolder" }
  | { code: "fileUnreadable"; reason: string }
  | { code: "fileTooLarge"; megabytes: number }
  | { code: "outputIsInput" | "outputIsFolder"; file: string }
  | { code: "cannotWrite"; file: string; reason: string };

/** What the store needs of a file system. Tests hand in one that lives in memory. */
export interface Disk {
  /** Throws a `Refusal`. */
  read(path: string, megabytes: number): Uint8Array;
  /** Whole or not at all. Throws a `Refusal`. */
  write(path: string, data: string | Uint8Array): void;
  /** The same in the background. It replaces the file only if `isWanted` says so at the last. */
  writeSoon(path: string, text: string, isWanted: () => boolean): Promise<void>;
  /** Text that changes when a plain file does, or null if there is none. */
  stamp(path: string): string | null;
  list(folder: string): string[];
  remove(path: string): void;
  /** May throw anything. */
  rename(from: string, to: string): void;
}
