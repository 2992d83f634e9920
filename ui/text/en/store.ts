import type { DecodeProblem } from "../../../engine/decode.ts";
import type { CoverProblem } from "../../../engine/session/covers.ts";
import type { GifProblem } from "../../../engine/session/gif_export.ts";
import type { UnfinishedProblem } from "../../../engine/session/unfinished.ts";
import type { FileProblem } from "../../../engine/store/disk.ts";
import type { FolderProblem } from "../../../engine/store/folder.ts";
import type { FormatProblem } from "../../../engine/store/format.ts";
import type { SettingsProblem } from "../../../engine/store/settings_file.ts";
import type { Wording } from "../wording.ts";

type StoreProblem =
  | DecodeProblem
  | FileProblem
  | FormatProblem
  | FolderProblem
  | SettingsProblem
  | CoverProblem
  | UnfinishedProblem
  | GifProblem;

export const storeProblems: Wording<StoreProblem> = {
  fileMissing: () => "There is no such file. Check its name.",
  fileIsFolder: () => "It is a folder, not a file.",
  fileUnreadable: (p) => `The system refused to read it (${p.reason}). Check its permissions.`,
  fileTooLarge: (p) => `It is larger than ${p.megabytes} MB, the limit for such a file.`,
  cannotWrite: (p) =>
    `Cannot save ${p.file} (${p.reason}). Free some space, or check the folder's permissions.`,
  outputIsInput: (p) => `${p.file} is the file that is being read. Write to another name.`,
  outputIsFolder: (p) => `${p.file} is a folder. Name a file to write.`,
  fileEmpty: () => "It is empty.",
  fileCut: () => "It is cut short: its end is missing.",
  fileGarbled: () => "It is garbled: this is not valid JSON.",
  fileAltered: () => "It has been altered: its checksum does not match. Get a fresh copy.",
  fileOtherKind: (p) => `It is not a ${p.kind} file.`,
  fileField: (p) => `Its "${p.field}" is missing or has a value that is not allowed.`,
  fileNewer: () => "It is from a newer version of Snake. Upgrade to open it.",
  tooLargeToKeep: (p) => `This is not kept: a ${p.kind} file holds at most ${p.megabytes} MB.`,
  setAside: (p) => `${p.file} could not be used, and was set aside as ${p.as}.`,
  leftAlone: (p) => `${p.file} was left alone, and nothing is saved to it.`,
  notUtf8: () => "It is not in UTF-8. Open it in your editor, and save it as UTF-8.",
  settingsSyntax: (p) =>
    `Line ${p.line} cannot be read. Look for a missing comma, quote or bracket there.`,
  passedOver: (p) =>
    `In ${p.file}, these are unknown or have a wrong value, and were passed over: ${
      p.fields.join(", ")
    }.`,
  noSavedGame: () => "That game is no longer here. Another copy of Snake may have continued it.",
  gaveUp: () => "The game is given up. The menu can bring it back, until the next one ends.",
  noArenaHere: () => "An arena cannot be drawn in a terminal. Open it in the window.",
  noReplay: () => "There is no replay of that game.",
  gifSaved: (p) => `Saved as ${p.file}`,
};
