import { isTranscript } from "../../../engine/battle/transcript.ts";
import { decodeText } from "../../../engine/decode.ts";
import { MAX_CODE_LENGTH } from "../../../engine/options/code_bits.ts";
import { type Invitation, readInvitation } from "../../../engine/options/invitation.ts";
import { resolveOptions } from "../../../engine/options/modes.ts";
import { Refusal } from "../../../engine/refusal.ts";
import { MAX_REPLAY_MEGABYTES } from "../../../engine/store/replay_file.ts";
import { describe } from "../../text/mod.ts";
import { markInWords } from "../score.ts";
import { describeTable } from "../table_name.ts";
import type { Action, Item, MenuContext, PageSource } from "./items.ts";

/** What a friend has sent: a code or a link to paste, or a replay file to race. */
export function challengePage(): PageSource {
  let typed = "";
  /** Whether the code comes key by key, so that it is too early to call it wrong. */
  let isTyping = false;
  let fileProblem: string | null = null;
  return (menu) => {
    const { menu: words } = menu.text;
    const { challenge, note } = read(typed, isTyping, menu);
    const play = (): void => {
      isTyping = false;
      if (challenge) menu.go({ type: "play", ...challenge });
    };
    const field: Item = {
      kind: "text",
      id: "code",
      label: words.code,
      value: typed,
      maxLength: 2 * MAX_CODE_LENGTH,
      placeholder: words.pasteCode,
      change(value): void {
        isTyping = value.length <= typed.length + 1;
        typed = value;
      },
      submit: play,
    };
    const start: Action = {
      kind: "action",
      id: "start",
      label: words.start,
      thumbnail: { kind: "icon", name: "play" },
      isPrimary: true,
      run: play,
    };
    return {
      id: "challenge",
      title: words.pages.challenge,
      lead: words.challengeLead,
      sections: [
        { layout: "rows", items: [field, ...note] },
        { layout: "buttons", items: challenge ? [start] : [] },
        {
          heading: words.friendsReplay,
          layout: "buttons",
          items: fileButtons(menu, (problem) => fileProblem = problem),
        },
        {
          layout: "news",
          items: fileProblem
            ? [{ kind: "note", id: "file", label: fileProblem, isProblem: true }]
            : [],
        },
      ],
    };
  };
}

/** A whole message may have been pasted. */
function read(
  typed: string,
  isTyping: boolean,
  menu: MenuContext,
): { challenge?: Invitation; note: Item[] } {
  const { status: { today }, text } = menu;
  if (typed.trim() === "") return { note: [] };
  try {
    const challenge = readInvitation(typed);
    const options = resolveOptions(challenge.choices, { seed: 0, today });
    const { toBeat } = challenge;
    const label = toBeat
      ? `${text.game.toBeat} ${markInWords(toBeat, options, text)}`
      : text.game.modes[options.mode].name;
    const note = describeTable(options, text);
    return { challenge, note: [{ kind: "note", id: "about", label, note }] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const label = isTyping ? text.menu.codeUnfinished : describe(text, error.problem);
    return { note: [{ kind: "note", id: "about", label, isProblem: !isTyping }] };
  }
}

function fileButtons(menu: MenuContext, report: (problem: string | null) => void): Action[] {
  const { device, text } = menu;
  const open = async (type: "race" | "watch", file: Blob): Promise<void> => {
    if (file.size > MAX_REPLAY_MEGABYTES * 2 ** 20) {
      return report(text.menu.tooLarge(MAX_REPLAY_MEGABYTES));
    }
    try {
      const source = decodeText(new Uint8Array(await file.arrayBuffer()));
      // Other files may swell beyond a command's limit when they are escaped.
      if (!/^\s*\{/.test(source)) return report(text.menu.noReplay);
      // A battle has no ghost to race.
      menu.go({ type: isTranscript(source) ? "watch" : type, text: source });
      report(null);
    } catch {
      report(text.menu.noReplay);
    }
  };
  return device.kind === "terminal" ? [] : (["race", "watch"] as const).map((type) => ({
    kind: "action",
    id: type,
    label: text.menu.withFile[type],
    thumbnail: { kind: "icon", name: type },
    run: () => menu.pickFile((file) => open(type, file)),
  }));
}
