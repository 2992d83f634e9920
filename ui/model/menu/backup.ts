import { decodeText } from "../../../engine/decode.ts";
import { type Problem, refuse } from "../../../engine/refusal.ts";
import { backupRefused, MAX_BACKUP_MEGABYTES } from "../../../engine/store/backup/backup_file.ts";
import type { FileProblem } from "../../../engine/store/folder.ts";
import { describe } from "../../text/mod.ts";
import type { Action, MenuContext, PageSource } from "./items.ts";

/** So many characters fit into a command, even if each must be escaped. */
const PIECE_LENGTH = 4_000_000;

/** All of the player's data as one file, out and in. The session's notices say how it went. */
export function backupPage(): PageSource {
  let problem: Problem | null = null;
  return (menu) => {
    const { text, device } = menu;
    const words = text.web.backup;
    const button = (id: "save" | "restore", run: () => void): Action => ({
      kind: "action",
      id,
      label: words[id],
      thumbnail: { kind: "icon", name: id === "save" ? "backup" : "file" },
      run() {
        problem = null;
        menu.send({ type: "dismiss" });
        run();
      },
    });
    const save = button("save", () => menu.send({ type: "saveBackup" }));
    const restore = button(
      "restore",
      () => menu.pickFile(async (file) => void (problem = await sendBackup(menu, file))),
    );
    // A terminal has no way to choose a file.
    const isTerminal = device.kind === "terminal";
    const news = problem ? describe(text, problem) : isTerminal && words.byCommand;
    return {
      id: "backup",
      title: words.title,
      lead: words.lead,
      sections: [
        { layout: "buttons", items: isTerminal ? [save] : [save, restore] },
        {
          layout: "news",
          items: news ? [{ kind: "note", id: "file", label: news, isProblem: !isTerminal }] : [],
        },
      ],
    };
  };
}

/** Gives why the file could not be sent, if it could not. */
async function sendBackup({ send }: MenuContext, file: Blob): Promise<Problem | null> {
  try {
    const megabytes = MAX_BACKUP_MEGABYTES;
    if (file.size > megabytes * 2 ** 20) refuse<FileProblem>({ code: "fileTooLarge", megabytes });
    const bytes = await file.arrayBuffer()
      .catch(({ name }) => refuse<FileProblem>({ code: "fileUnreadable", reason: name }));
    const text = decodeText(new Uint8Array(bytes));
    for (let at = 0, isLast = false; !isLast; at += PIECE_LENGTH) {
      isLast = at + PIECE_LENGTH >= text.length;
      send({ type: "restore", text: text.slice(at, at + PIECE_LENGTH), at, isLast });
    }
    return null;
  } catch (error) {
    return backupRefused(error);
  }
}
