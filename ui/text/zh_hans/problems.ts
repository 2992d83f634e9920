import { flagOf } from "../call_problem.ts";
import type { problems as english } from "../en/problems.ts";
import { twists } from "./twists.ts";

export const problems: typeof english = {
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
  noArenaGif: () => "只有棋盘上的游戏能保存为 GIF。请这样观看：snake replay FILE",

  challengeEmpty: () => "这里没有挑战码。请粘贴朋友发来的那一串。",
  challengeMistyped: () => "这个挑战码输错了，或者不完整。请和发来的那一串核对。",
  challengeNewer: () => "这个挑战码来自更新的版本。请升级游戏后再玩。",
  challengeTooLong: () => "这比挑战码长得多。请只粘贴挑战码。",

  modeTakesNo: (p) => `${p.mode} 模式不接受 ${flagOf(p.option)}。请去掉它，或换一个模式。`,
  modeRange: (p) => `在 ${p.mode} 模式下，${flagOf(p.option)} 应为 ${p.least} 到 ${p.most}。`,
  twistClash: (p) =>
    `${p.one} 不能与 ${p.other} 同用。${twists.whyNot(p.one, p.other)}请去掉其中一个。`,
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
