import { PACKAGE_NAME } from "../../ui/art/identity.ts";
import { helpSections, VERSION } from "../../ui/desktop/cli/help.ts";
import { textFor } from "../../ui/text/mod.ts";

/** The manual page, in roff, from the same table as `--help`. */
export function manPage(): string {
  const text = textFor("en");
  const section = (title: string, rows: readonly (readonly [string, string])[]): string[] => [
    `.SH "${title.toUpperCase()}"`,
    ...rows.flatMap(([term, meaning]) => [".TP", `\\fB${roff(term)}\\fR`, roff(meaning)]),
  ];
  return [
    `.TH ${PACKAGE_NAME.toUpperCase()} 6 "" "Snake ${VERSION}" Games`,
    ".SH NAME",
    `${PACKAGE_NAME} \\- ${roff(text.cli.summary)}`,
    ...helpSections(text, PACKAGE_NAME).flatMap(({ title, rows }) => section(title, rows)),
    ...section("Environment", [["SNAKE_HOME", "The folder for settings, scores and saved games"]]),
    '.SH "EXIT STATUS"',
    roff(text.cli.exitStatus),
    "",
  ].join("\n");
}

/** Text that roff prints as it stands. */
function roff(text: string): string {
  return text.replaceAll("\\", "\\e").replaceAll("-", "\\-").replace(/^[.']/, "\\&$&")
    .replace(
      /[^ -~]/gu,
      (sign) => `\\[u${sign.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}]`,
    );
}
