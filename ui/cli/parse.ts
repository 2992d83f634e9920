import { parseArgs } from "node:util";
import { Refusal } from "../../engine/refusal.ts";
import type { CallProblem } from "../text/call_problem.ts";
import type { Text } from "../text/mod.ts";
import { type Asked, CLASHES, type CommandName, COMMANDS, type FlagName, FLAGS } from "./flags.ts";

/** A command line, checked. */
export interface Call extends Asked {
  command: CommandName;
  /** The file that the command works on, or "". */
  file: string;
  /** The flags that were given. */
  flags: FlagName[];
}

const SHORT_FLAGS: Record<string, string> = { "-h": "help", "-V": "version" };

export function parseCall(args: string[], text: Text): Call {
  const { tokens, positionals } = tokenize(args);
  const call: Call = { ...commandOf(positionals), choices: {}, settings: {}, flags: [] };
  const known = (Object.keys(FLAGS) as FlagName[])
    .filter((name) => FLAGS[name].commands.includes(call.command));

  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const flag = token.rawName, word = token.value;
    const name = known.find((name) => name === (SHORT_FLAGS[flag] ?? token.name));
    if (!name) refuse({ code: "unknownFlag", flag, known: known.map((name) => `--${name}`) });
    const { value, read } = FLAGS[name];
    if (!value && word !== undefined) refuse({ code: "flagTakesNothing", flag });
    const lacksValue = value &&
      (word === undefined || (!token.inlineValue && word.startsWith("--")));
    const asked = lacksValue ? undefined : read(word ?? "");
    if (!asked) {
      const found = lacksValue ? "" : word!.slice(0, 40);
      refuse({ code: "flagValue", flag, found, allowed: value!.allowed(text.cli) });
    }
    Object.assign(call, asked, {
      choices: { ...call.choices, ...asked.choices },
      settings: { ...call.settings, ...asked.settings },
    });
    call.flags.push(name);
  }
  for (const [flag, ...others] of CLASHES) {
    const other = call.flags.includes(flag) && others.find((other) => call.flags.includes(other));
    if (other) refuse({ code: "flagClash", flag: `--${flag}`, other: `--${other}` });
  }
  if (COMMANDS[call.command].takesFile && !call.file && !call.help && !call.version) {
    refuse({ code: "missingFile", command: call.command });
  }
  return call;
}

/** The word after `--lang`, read before all else so that even a wrong call is answered in it. */
export function languageAsked(args: string[]): string | undefined {
  const { lang } = tokenize(args).values;
  return typeof lang === "string" ? lang : undefined;
}

type Tokenized = ReturnType<typeof parseArgs<{ strict: false; tokens: true }>>;

function tokenize(args: string[]): Tokenized {
  const options = Object.fromEntries(
    Object.entries(FLAGS).map((
      [name, { value }],
    ) => [name, { type: value ? "string" : "boolean" } as const]),
  );
  // `deno task start -- --help` hands the `--` on.
  const own = args[0] === "--" ? args.slice(1) : args;
  return parseArgs({ args: own, options, strict: false, tokens: true });
}

function commandOf([first = "play", ...rest]: string[]): Pick<Call, "command" | "file"> {
  const known = Object.keys(COMMANDS) as CommandName[];
  const command = known.find((name) => name === first) ??
    refuse({ code: "unknownCommand", found: first, known });
  const file = COMMANDS[command].takesFile ? rest.shift() ?? "" : "";
  if (rest.length > 0) refuse({ code: "extraArgument", found: rest[0] });
  return { command, file };
}

export function refuse(problem: CallProblem): never {
  throw new Refusal(problem);
}
