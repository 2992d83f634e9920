import type * as en from "../en/problems.ts";
import { flagOf } from "../wording.ts";
import { twists } from "./twists.ts";

export const storeProblems: typeof en.storeProblems = {
  fileMissing: () => "没有这个文件。请检查文件名。",
  fileIsFolder: () => "这是文件夹，不是文件。",
  fileUnreadable: (p) => `系统拒绝了读取（${p.reason}）。请检查权限。`,
  fileTooLarge: (p) => `它超过了这类文件的上限 ${p.megabytes} MB。`,
  cannotWrite: (p) => `无法保存 ${p.file}（${p.reason}）。请腾出空间，或检查文件夹的权限。`,
  outputIsInput: (p) => `${p.file} 正是要读取的文件。请写到另一个文件名。`,
  outputIsFolder: (p) => `${p.file} 是文件夹。请指定要写入的文件。`,
  fileEmpty: () => "它是空的。",
  fileCut: () => "它不完整：缺少结尾。",
  fileGarbled: () => "它已损坏：不是有效的 JSON。",
  fileAltered: () => "它被改动过：校验和不符。请重新获取一份。",
  fileOtherKind: (p) => `它不是 ${p.kind} 文件。`,
  fileField: (p) => `其中的“${p.field}”缺失或取值有误。`,
  fileNewer: () => "它来自更新版本的贪吃蛇。请升级后再打开。",
  tooLargeToKeep: (p) => `未能保存：${p.kind} 文件最多 ${p.megabytes} MB。`,
  setAside: (p) => `${p.file} 无法使用，已另存为 ${p.as}。`,
  leftAlone: (p) => `${p.file} 保持原样，不会写入任何内容。`,
  notUtf8: () => "它不是 UTF-8 编码。请用编辑器打开，并另存为 UTF-8。",
  settingsSyntax: (p) => `无法读取第 ${p.line} 行。请检查那里是否少了逗号、引号或括号。`,
  passedOver: (p) => `${p.file} 中的这些项无法识别或取值有误，已被跳过：${p.fields.join("、")}。`,
  noSavedGame: () => "这局游戏已不在列表中，可能已在另一个贪吃蛇窗口里继续。",
  gaveUp: () => "已放弃这局游戏。下一局结束前，可在菜单里找回。",
  noArenaHere: () => "终端无法显示竞技场。请在窗口中打开。",
  noReplay: () => "这一局没有回放。",
  gifSaved: (p) => `已保存为 ${p.file}`,
};

export const problems: typeof en.problems = {
  unknownCommand: (p) => `没有“${p.found}”这个命令。请用 ${p.known.join("、")}，或查看 --help。`,
  unknownFlag: (p) => `这里没有 ${p.flag} 这个选项。请用 ${p.known.join("、")}。`,
  flagValue: (p) => `${p.flag} 的值应为${p.allowed}${p.found ? `，而不是“${p.found}”` : ""}。`,
  flagTakesNothing: (p) => `${p.flag} 不带值。`,
  flagClash: (p) => `${p.flag} 不能与 ${p.other} 同用。请去掉其中一个。`,
  extraArgument: (p) => `多了一个参数“${p.found}”。请查看 --help。`,
  missingArgument: (p) => `${p.command} 需要 ${p.needed}：snake ${p.command} ${p.needed}`,
  inFile: (p) => `无法读取 ${p.file}${p.line ? ` 第 ${p.line} 行` : ""}：${p.cause}`,
  notJson: () => `这不是 JSON。请每行写一个 {"map": …, "snakes": …}。`,
  noPositions: () => "其中没有局面。请每行写一个。",
  keyClash: (p) => `${p.key} 不能同时用于 ${p.action} 和 ${p.other}。请更改其中一个。`,
  noTerminal: () => "--terminal 需要标准输入和输出都是终端。请改用窗口、--browser 或 simulate。",
  noArenaInTerminal: () => "竞技场无法在终端里显示。请改用窗口或 --browser。",
  noArenaWhy: () => "--why 只适用于方格上的游戏，而这一局在竞技场。可以试试 --check。",
  noArenaGif: () => "只有棋盘上的游戏能保存为 GIF。请这样观看：snake replay FILE",

  challengeEmpty: () => "这里没有挑战码。请粘贴朋友发来的那一串。",
  challengeMistyped: () => "这个挑战码输错了，或者不完整。请和发来的那一串核对。",
  challengeNewer: () => "这个挑战码来自更新的版本。请升级游戏后再玩。",
  challengeTooLong: () => "这比挑战码长得多。请只粘贴挑战码。",

  modeTakesNo: (p) => `${p.mode} 模式不接受 ${flagOf(p.option)}。请去掉它，或换一个模式。`,
  runAlone: () => "远征只能一个人玩，不能在房间里进行。请换一个游戏，或离开房间。",
  modeRange: (p) => `在 ${p.mode} 模式下，${flagOf(p.option)} 应为 ${p.least} 到 ${p.most}。`,
  twistClash: (p) =>
    `“${twists.titles[p.one]}”（${p.one}）不能与“${twists.titles[p.other]}”（${p.other}）同用。${
      twists.whyNot(p.one, p.other)
    }请去掉其中一个。`,
  endlessRound: () =>
    "用了 peaceful 就没有蛇会死，一回合永远不会结束。请加上 timed 或 sprint，或者去掉它。",
  noSnakes: () => "游戏至少需要一条蛇。请添加玩家或对手。",

  tooManySnakes: (p) =>
    `放不下 ${p.snakes} 条蛇；这个棋盘最多 ${p.most} 条。请减少数量或加大棋盘。`,
  tooLong: (p) => `这个棋盘放不下长度 ${p.length}。请用不超过 ${p.most} 的长度，或加大棋盘。`,

  positionField: (p) =>
    `${p.field ? `“${p.field}”缺失或有误` : "这不是局面"}。` +
    `格式为 {"map": ["000", …], "snakes": [{"body": [[x, y], …], "growing": 0, "moves": "R"}]}。`,
  mapSize: (p) => `地图是 ${p.width}x${p.height}。每边应为 2 到 ${p.most}。`,
  mapRagged: (p) => `地图不整齐：第 ${p.row} 行有 ${p.width} 格，而第 0 行有 ${p.expected} 格。`,
  mapDigit: (p) => `地图第 ${p.row} 行有“${p.found}”。请用数字 0 到 4。`,
  snakeCount: (p) => `一个局面需要 1 到 ${p.most} 条蛇。`,
  bodyOutside: (p) => `第 ${p.snake} 条蛇的身体在 [${p.x}, ${p.y}] 超出了地图。`,
  bodyOnWall: (p) => `第 ${p.snake} 条蛇的身体在 [${p.x}, ${p.y}] 压着墙。`,
  bodyBroken: (p) => `第 ${p.snake} 条蛇的身体断开了：[${p.x}, ${p.y}] 与前一格不相邻。`,
  bodyOverlaps: (p) => `第 ${p.snake} 条蛇的身体在 [${p.x}, ${p.y}] 与蛇身重叠。`,
  moveLetter: (p) => `“${p.found}”不是走法。请用字母 U、D、L、R。`,
};
