import type { DecodeProblem } from "../../../engine/decode.ts";
import type { StartProblem } from "../../../engine/grid/placing/starts.ts";
import type { PositionProblem } from "../../../engine/grid/position.ts";
import type { ChallengeProblem } from "../../../engine/options/code_bits.ts";
import type { ModeProblem } from "../../../engine/options/modes.ts";
import type { GifProblem } from "../../../engine/session/long_task.ts";
import type { OverlayProblem } from "../../../engine/session/commands/overlays.ts";
import type { UnfinishedProblem } from "../../../engine/session/unfinished.ts";
import type { FileProblem, FolderProblem } from "../../../engine/store/folder.ts";
import type { FormatProblem } from "../../../engine/store/format.ts";
import type { SettingsProblem } from "../../../engine/store/settings_file.ts";
import { type CallProblem, flagOf, type Wording } from "../wording.ts";
import { twists } from "./twists.ts";

type StoreProblem =
  | DecodeProblem
  | FileProblem
  | FormatProblem
  | FolderProblem
  | SettingsProblem
  | OverlayProblem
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

export const problems: Wording<
  StartProblem | PositionProblem | ModeProblem | CallProblem | ChallengeProblem
> = {
  unknownCommand: (p) =>
    `There is no command "${p.found}". Use ${p.known.join(", ")}, or see --help.`,
  unknownFlag: (p) => `There is no flag ${p.flag} here. Use ${p.known.join(", ")}.`,
  flagValue: (p) => `${p.flag} takes ${p.allowed}${p.found ? `, not "${p.found}"` : ""}.`,
  flagTakesNothing: (p) => `${p.flag} takes no value.`,
  flagClash: (p) => `${p.flag} does not go with ${p.other}. Leave one of them out.`,
  extraArgument: (p) => `"${p.found}" is one argument too many. See --help.`,
  missingArgument: (p) =>
    `${p.command} needs a ${p.needed.toLowerCase()}: snake ${p.command} ${p.needed}`,
  inFile: (p) => `Cannot read ${p.file}${p.line ? `, line ${p.line}` : ""}: ${p.cause}`,
  notJson: () => `This is not JSON. Write one {"map": …, "snakes": …} on each line.`,
  noPositions: () => "It holds no position. Write one on each line.",
  keyClash: (p) =>
    `${p.key} cannot be the key for both ${p.action} and ${p.other}. Rebind one of them.`,
  noTerminal: () =>
    "--terminal needs a terminal on standard input and output. Use the window, --browser, or simulate.",
  noArenaInTerminal: () => "The arena cannot be drawn in a terminal. Use the window, or --browser.",
  noArenaWhy: () => "--why needs a game on a grid, and this one is in the arena. Try --check.",
  noArenaGif: () =>
    "Only a game on a grid can be saved as a GIF. Watch this one with: snake replay FILE",

  challengeEmpty: () => "There is no code here. Paste the one that your friend sent.",
  challengeMistyped: () =>
    "This challenge code is mistyped or cut short. Compare it with the one that was sent.",
  challengeNewer: () => "This challenge code is from a newer Snake. Update the game to play it.",
  challengeTooLong: () => "This is far too long for a challenge code. Paste the code alone.",

  modeTakesNo: (p) =>
    `The ${p.mode} mode takes no ${flagOf(p.option)}. Leave it out, or use another mode.`,
  runAlone: () =>
    "A run is for one player, so a room cannot play it. Choose another game, or leave the room.",
  modeRange: (p) => `In the ${p.mode} mode, ${flagOf(p.option)} is from ${p.least} to ${p.most}.`,
  twistClash: (p) =>
    `${p.one} does not mix with ${p.other}. ${
      twists.whyNot(p.one, p.other)
    } Leave one of them out.`,
  endlessRound: () =>
    "With peaceful nobody dies, so a round would never end. Add timed or sprint, or leave it out.",
  noSnakes: () => "A game needs a snake. Add a player or a rival.",

  tooManySnakes: (p) =>
    `${p.snakes} snakes do not fit; this board has room for ${p.most}. Use fewer, or a larger board.`,
  tooLong: (p) =>
    `A length of ${p.length} does not fit this board. Use at most ${p.most}, or a larger board.`,

  positionField: (p) =>
    `${p.field ? `"${p.field}" is missing or wrong` : "This is no position"}. ` +
    `The form is {"map": ["000", …], "snakes": [{"body": [[x, y], …], "growing": 0, "moves": "R"}]}.`,
  mapSize: (p) => `The map is ${p.width}x${p.height}. Each side must be from 2 to ${p.most}.`,
  mapRagged: (p) =>
    `The map is ragged: row ${p.row} has ${p.width} cells, but row 0 has ${p.expected}.`,
  mapDigit: (p) => `Row ${p.row} of the map has "${p.found}". Use the digits 0 to 4.`,
  snakeCount: (p) => `A position needs 1 to ${p.most} snakes.`,
  bodyOutside: (p) => `The body of snake ${p.snake} is outside the map at [${p.x}, ${p.y}].`,
  bodyOnWall: (p) => `The body of snake ${p.snake} lies on a wall at [${p.x}, ${p.y}].`,
  bodyBroken: (p) =>
    `The body of snake ${p.snake} is broken: [${p.x}, ${p.y}] is not next to the cell before it.`,
  bodyOverlaps: (p) => `The body of snake ${p.snake} overlaps a body at [${p.x}, ${p.y}].`,
  moveLetter: (p) => `"${p.found}" is not a move. Use the letters U, D, L and R.`,
};
