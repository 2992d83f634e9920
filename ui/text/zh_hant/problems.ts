import type * as en from "../en/problems.ts";
import { flagOf } from "../wording.ts";
import { twists } from "./twists.ts";

export const storeProblems: typeof en.storeProblems = {
  fileMissing: () => "沒有這個檔案。請檢查檔名。",
  fileIsFolder: () => "這是資料夾，不是檔案。",
  fileUnreadable: (p) => `系統拒絕了讀取（${p.reason}）。請檢查權限。`,
  fileTooLarge: (p) => `它超過了這類檔案的上限 ${p.megabytes} MB。`,
  cannotWrite: (p) => `無法儲存 ${p.file}（${p.reason}）。請騰出空間，或檢查資料夾的權限。`,
  outputIsInput: (p) => `${p.file} 正是要讀取的檔案。請寫到另一個檔名。`,
  outputIsFolder: (p) => `${p.file} 是資料夾。請指定要寫入的檔案。`,
  fileEmpty: () => "它是空的。",
  fileCut: () => "它不完整：缺少結尾。",
  fileGarbled: () => "它已損毀：不是有效的 JSON。",
  fileAltered: () => "它被改動過：檢查碼不符。請重新取得一份。",
  fileOtherKind: (p) => `它不是 ${p.kind} 檔案。`,
  fileField: (p) => `其中的「${p.field}」缺少或數值有誤。`,
  fileNewer: () => "它來自更新版本的貪食蛇。請升級後再開啟。",
  tooLargeToKeep: (p) => `未能儲存：${p.kind} 檔案最多 ${p.megabytes} MB。`,
  setAside: (p) => `${p.file} 無法使用，已另存為 ${p.as}。`,
  leftAlone: (p) => `${p.file} 保持原樣，不會寫入任何內容。`,
  notUtf8: () => "它不是 UTF-8 編碼。請用編輯器開啟，並另存為 UTF-8。",
  settingsSyntax: (p) => `無法讀取第 ${p.line} 行。請檢查那裡是否少了逗號、引號或括號。`,
  passedOver: (p) => `${p.file} 中的這些項目無法辨識或數值有誤，已略過：${p.fields.join("、")}。`,
  noSavedGame: () => "這局遊戲已不在清單中，可能已在另一個貪食蛇視窗裡繼續。",
  gaveUp: () => "已放棄這局遊戲。下一局結束前，可在選單裡找回。",
  noArenaHere: () => "終端機無法顯示競技場。請在視窗中開啟。",
  noReplay: () => "這一局沒有重播。",
  gifSaved: (p) => `已儲存為 ${p.file}`,
};

export const problems: typeof en.problems = {
  unknownCommand: (p) => `沒有「${p.found}」這個指令。請用 ${p.known.join("、")}，或參閱 --help。`,
  unknownFlag: (p) => `這裡沒有 ${p.flag} 這個選項。請用 ${p.known.join("、")}。`,
  flagValue: (p) => `${p.flag} 的值應為${p.allowed}${p.found ? `，而不是「${p.found}」` : ""}。`,
  flagTakesNothing: (p) => `${p.flag} 不帶值。`,
  flagClash: (p) => `${p.flag} 不能與 ${p.other} 同用。請去掉其中一個。`,
  extraArgument: (p) => `多了一個參數「${p.found}」。請參閱 --help。`,
  missingArgument: (p) => `${p.command} 需要 ${p.needed}：snake ${p.command} ${p.needed}`,
  inFile: (p) => `無法讀取 ${p.file}${p.line ? ` 第 ${p.line} 行` : ""}：${p.cause}`,
  notJson: () => `這不是 JSON。請每行寫一個 {"map": …, "snakes": …}。`,
  noPositions: () => "其中沒有局面。請每行寫一個。",
  keyClash: (p) => `${p.key} 不能同時用於 ${p.action} 和 ${p.other}。請更改其中一個。`,
  noTerminal: () => "--terminal 需要標準輸入和輸出都是終端機。請改用視窗、--browser 或 simulate。",
  noArenaInTerminal: () => "競技場無法在終端機裡顯示。請改用視窗或 --browser。",
  noArenaWhy: () => "--why 只適用於方格上的遊戲，而這一局在競技場。可以試試 --check。",
  noArenaGif: () => "只有棋盤上的遊戲能儲存為 GIF。請這樣觀看：snake replay FILE",

  challengeEmpty: () => "這裡沒有挑戰碼。請貼上朋友傳來的那一串。",
  challengeMistyped: () => "這個挑戰碼打錯了，或者不完整。請和傳來的那一串核對。",
  challengeNewer: () => "這個挑戰碼來自較新的版本。請更新遊戲後再玩。",
  challengeTooLong: () => "這比挑戰碼長得多。請只貼上挑戰碼。",

  modeTakesNo: (p) => `${p.mode} 模式不接受 ${flagOf(p.option)}。請去掉它，或換一個模式。`,
  runAlone: () => "遠征只能一個人玩，不能在房間裡進行。請換一個遊戲，或離開房間。",
  modeRange: (p) => `在 ${p.mode} 模式下，${flagOf(p.option)} 應為 ${p.least} 到 ${p.most}。`,
  twistClash: (p) =>
    `「${twists.titles[p.one]}」（${p.one}）不能與「${
      twists.titles[p.other]
    }」（${p.other}）同用。${twists.whyNot(p.one, p.other)}請去掉其中一個。`,
  endlessRound: () =>
    "用了 peaceful 就沒有蛇會死，一回合永遠不會結束。請加上 timed 或 sprint，或者去掉它。",
  noSnakes: () => "遊戲至少需要一條蛇。請新增玩家或對手。",

  tooManySnakes: (p) =>
    `放不下 ${p.snakes} 條蛇；這個棋盤最多 ${p.most} 條。請減少數量或加大棋盤。`,
  tooLong: (p) => `這個棋盤放不下長度 ${p.length}。請用不超過 ${p.most} 的長度，或加大棋盤。`,

  positionField: (p) =>
    `${p.field ? `「${p.field}」缺少或有誤` : "這不是局面"}。` +
    `格式為 {"map": ["000", …], "snakes": [{"body": [[x, y], …], "growing": 0, "moves": "R"}]}。`,
  mapSize: (p) => `地圖是 ${p.width}x${p.height}。每邊應為 2 到 ${p.most}。`,
  mapRagged: (p) => `地圖不整齊：第 ${p.row} 列有 ${p.width} 格，而第 0 列有 ${p.expected} 格。`,
  mapDigit: (p) => `地圖第 ${p.row} 列有「${p.found}」。請用數字 0 到 4。`,
  snakeCount: (p) => `一個局面需要 1 到 ${p.most} 條蛇。`,
  bodyOutside: (p) => `第 ${p.snake} 條蛇的身體在 [${p.x}, ${p.y}] 超出了地圖。`,
  bodyOnWall: (p) => `第 ${p.snake} 條蛇的身體在 [${p.x}, ${p.y}] 壓著牆。`,
  bodyBroken: (p) => `第 ${p.snake} 條蛇的身體斷開了：[${p.x}, ${p.y}] 與前一格不相鄰。`,
  bodyOverlaps: (p) => `第 ${p.snake} 條蛇的身體在 [${p.x}, ${p.y}] 與蛇身重疊。`,
  moveLetter: (p) => `「${p.found}」不是走法。請用字母 U、D、L、R。`,
};
