import config from "../../deno.json" with { type: "json" };
import type { Text } from "../text/mod.ts";
import { type CommandName, COMMANDS, type FlagName, FLAGS } from "./flags.ts";

export const VERSION = config.version;

/** A titled list of what to type and what it does. */
export interface HelpSection {
  readonly title: string;
  readonly rows: readonly (readonly [call: string, meaning: string])[];
}

/** The help as data, for `--help` and for the man page. */
export function helpSections({ cli }: Text, program = "snake"): HelpSection[] {
  const commands = Object.keys(COMMANDS) as CommandName[];
  const usage = commands.map((name) =>
    [`${program} ${COMMANDS[name].usage}`, cli.commands[name]] as const
  );
  const groups = new Map<string, [string, string][]>();
  for (const name of Object.keys(FLAGS) as FlagName[]) {
    const { commands: users, value } = FLAGS[name];
    const title = users.length === commands.length
      ? cli.options
      : `${cli.options} (${users.join(", ")})`;
    const row: [string, string] = value
      ? [
        `--${name} ${value.name}`,
        value.obvious ? cli.flags[name] : `${cli.flags[name]}: ${value.allowed(cli)}`,
      ]
      : [`--${name}`, cli.flags[name]];
    groups.set(title, [...groups.get(title) ?? [], row]);
  }
  return [
    { title: cli.usage, rows: usage },
    ...[...groups].map(([title, rows]) => ({ title, rows })),
  ];
}

export function helpText(text: Text): string {
  const sections = helpSections(text).map(({ title, rows }) => {
    const width = Math.max(...rows.map(([call]) => call.length));
    const lines = rows.map(([call, meaning]) => `  ${call.padEnd(width)}  ${meaning}`);
    return [`${title}:`, ...lines].join("\n");
  });
  return [`snake ${VERSION}: ${text.cli.summary}`, ...sections, text.cli.exitStatus].join("\n\n");
}
