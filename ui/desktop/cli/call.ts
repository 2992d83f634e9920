import type { Choices } from "../../../engine/options/options.ts";
import type { SettingsPatch } from "../../../engine/store/settings.ts";
import type { Language, Text } from "../../text/mod.ts";
import type { Value } from "./values.ts";

/** What a flag adds to the game's options, or to this run's settings. */
export interface Asked {
  readonly choices?: Choices;
  readonly settings?: SettingsPatch;
}

/** A flag with a value of type `T`. One that stands alone has the value `true`. */
export interface Flag<T = unknown> {
  readonly help: (text: Text) => string;
  /** Absent for a flag that stands alone. */
  readonly value?: Value<T>;
  /** The letter that also names it. */
  readonly short?: string;
  /** The flags that it does not go with. */
  readonly clashes?: readonly string[];
  asks?(value: T): Asked;
}

/** Flags by their names, without the dashes. */
export type Flags = Readonly<Record<string, Flag>>;

/** A command line, checked. */
export interface Call extends Required<Asked> {
  readonly command: string;
  /** The file or link that the command works on, or "". */
  readonly argument: string;
  /** The flags that were given, in order. */
  readonly given: readonly { name: string; flag: Flag; value: unknown }[];
}

/** What a command runs with, beside the call. */
export interface Context {
  /** The language to speak where the settings name none. */
  readonly language: Language;
  /** The words of `--lang`, else of the settings' language, else of that one. */
  readonly text: Text;
  /** The address of the main module. */
  readonly entry: string;
}

/** Every value that the call gives to a flag, for one that may be repeated. */
export function valuesOf<T>(call: Call, flag: Flag<T>): T[] {
  return call.given.filter((given) => given.flag === flag).map(({ value }) => value as T);
}

/** A flag's value, if it was given. The last one counts. */
export function valueOf<T>(call: Call, flag: Flag<T>): T | undefined {
  return valuesOf(call, flag).at(-1);
}

export function has(call: Call, flag: Flag): boolean {
  return call.given.some((given) => given.flag === flag);
}
