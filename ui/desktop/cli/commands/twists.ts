import { exclusionsOf, TWIST_NAMES } from "../../../../engine/grid/twists/names.ts";
import { type Call, type Context, has } from "../call.ts";
import { JSON_FLAG } from "../flags.ts";
import { print } from "../io.ts";

/** `snake twists`: what each does, and which it cannot be mixed with. */
export function run(call: Call, { text }: Context): number {
  const twists = TWIST_NAMES.map((name) => ({
    name,
    title: text.twists.titles[name],
    description: text.twists.descriptions[name],
    excludes: exclusionsOf(name),
  }));
  const width = Math.max(...TWIST_NAMES.map((name) => name.length)) + 2;
  const lines = twists.flatMap(({ name, description, excludes }) => [
    name.padEnd(width) + description,
    ...excludes.length > 0 ? [" ".repeat(width) + text.cli.notWith(excludes)] : [],
  ]);
  print(has(call, JSON_FLAG) ? JSON.stringify(twists) : lines.join("\n"));
  return 0;
}
