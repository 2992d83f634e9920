import type { SessionProblem } from "../../../engine/session/session.ts";
import type { FileProblem } from "../../../engine/store/files.ts";
import type { FolderProblem } from "../../../engine/store/folder.ts";
import type { FormatProblem } from "../../../engine/store/format.ts";
import type { Wording } from "../wording.ts";

export const storeProblems: Wording<FileProblem | FormatProblem | FolderProblem | SessionProblem> =
  {
    fileMissing: () => "There is no such file. Check its name.",
    fileIsFolder: () => "It is a folder, not a file.",
    fileUnreadable: (p) => `The system refused to read it (${p.reason}). Check its permissions.`,
    fileTooLarge: (p) => `It is larger than ${p.megabytes} MB, the limit for such a file.`,
    cannotWrite: (p) =>
      `Cannot save ${p.file} (${p.reason}). Free some space, or check the folder's permissions.`,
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
    noReplay: () => "There is no replay of that game.",
    gifSaved: (p) => `Saved as ${p.file}`,
  };
