import type { BotFault } from "../../../engine/battle/problems.ts";
import type { Death } from "../../../engine/grid/snake.ts";
import type * as en from "../en/battle.ts";

const DEATHS: Partial<Record<Death, string>> = {
  wall: "撞墙",
  self: "撞到自己",
  body: "撞到别的蛇",
  head: "迎头相撞",
  hunger: "饿死",
  hazard: "危险区",
};

function fault(why: BotFault): string {
  switch (why.kind) {
    case "timeout":
      return `${why.ms} 毫秒内没有回应`;
    case "refused":
      return "连接被拒绝";
    case "unreachable":
      return `连接失败（${why.reason}）`;
    case "redirect":
      return "它重定向到了别的服务器，或在循环重定向，因此不予跟随";
    case "status":
      return `它回应了 HTTP 状态 ${why.status}`;
    case "tooLong":
      return `回应超过了 ${why.kilobytes} kB`;
    case "notJson":
      return `回应不是 JSON：“${why.found}”`;
    case "noMove":
      return `回应里没有 up、down、left 或 right：${why.found}`;
  }
}

export const battle: typeof en.battle = {
  about: "机器人、电脑对手和你之间的 Battlesnake 对战",
  flags: {
    url: "机器人的网址，每个机器人一次",
    name: "机器人的名字，按顺序与网址对应",
    width: "场地的宽度（11）",
    height: "场地的高度（11）",
    gametype: "规则",
    map: "地图",
    timeout: "机器人每步的时限（500）",
    sequential: "逐个询问机器人",
    seed: "让起点和食物重现",
    output: "按 battlesnake play 的格式把对局写入文件；- 表示标准输出",
    viewmap: "每回合打印场地",
    color: "用彩色打印",
    delay: "每回合之后的停顿",
    duration: "每回合的最短时间",
    foodSpawnChance: "每回合出现新食物的百分比概率（15）",
    minimumFood: "场上食物的最少数量（1）",
    hazardDamagePerTurn: "危险区扣除的体力（14）",
    shrinkEveryNTurns: "royale 中危险区每隔几回合扩大（25）",
    rival: "加入一条电脑蛇，每条一次",
    human: "自己操控一条蛇",
    games: "进行这么多局，并打印统计表",
    parallel: "同时进行的局数（4）",
    keepLosses: "保存第一个机器人输掉的对局",
    lossesOf: "改为保存这条蛇输掉的对局；电脑对手的名字就是它的难度",
    window: "在窗口中观看对局",
  },
  fault,
  death: (cause) => DEATHS[cause] ?? cause,
  failed: (name, turn, why) => `${name}，第 ${turn} 回合：${why}。它将重复上一步。`,
  tryAlone: "一次只能处理一个请求的机器人，用 --parallel 1 可能表现更好。",
  result: ({ winnerId, winnerName, isDraw }) =>
    winnerId ? `${winnerName} 获胜！` : isDraw ? "平局！" : "游戏结束！",
  lasted: (turns, seed) => `回合数：${turns}。种子：${seed}。`,
  fell: (cause, turn) => `第 ${turn} 回合出局：${cause}`,
  killedBy: { head: (killer) => `与 ${killer} 迎头相撞`, body: (killer) => `撞上了 ${killer}` },
  lastChance: "最后的机会",
  safeMove: (turn, move) => `最后的安全走法：第 ${turn} 回合，${move}`,
  noSafeMove: "没有找到安全的走法。",
  survived: "存活",
  played: (games, seed) => `共 ${games} 局，种子从 ${seed} 开始。括号内是 95% 置信区间。`,
  columns: {
    name: "蛇",
    fate: "结局",
    wins: "胜",
    draws: "平",
    turns: "回合中位数",
    deaths: "死因",
    timeouts: "超时",
    errors: "出错",
    latency: "延迟毫秒数（中位数 / 95% / 最长）",
  },
  better: ([first, second], figures) => `${first} 比 ${second} 强（胜局 ${figures}）。`,
  cannotTell: ([first, second], figures) =>
    `还看不出 ${first} 和 ${second} 谁更强（胜局 ${figures}）。`,

  title: "Battlesnake",
  rulesets: {
    standard: "标准",
    solo: "单人",
    wrapped: "穿墙",
    constrictor: "巨蟒",
    royale: "缩圈",
    wrapped_constrictor: "穿墙巨蟒",
  },
  turn: (turn) => `第 ${turn} 回合`,
  health: "体力",
  length: (length) => `长度 ${length}`,
  moves: { up: "↑ 上", right: "→ 右", down: "↓ 下", left: "← 左" },
  goes: (move) => `下一步 ${move}`,
  copy: "复制请求",
  copied: "已复制",
  ask: "再问一次",
  asking: "正在询问…",
  answers: (move, ms) => `这次它回答 ${move}，用时 ${ms} 毫秒。`,
  rematch: "再来一局",

  menu: {
    title: "机器人",
    about: "与使用 Battlesnake 协议的程序对战，或观看它们对战。",
    url: "机器人的网址",
    name: "它的名字",
    add: "添加",
    remove: "移除",
    human: "我也参加",
    rivals: "电脑对手",
    difficulty: "对手难度",
    ruleset: "规则",
    side: "场地",
    start: "开始",
  },
};

export const battleProblems: typeof en.battleProblems = {
  battleCrowd: ({ snakes, most }) =>
    `这个场地容得下 ${most} 条蛇，容不下 ${snakes} 条。请减少蛇，或加大场地。`,
  battleEmpty: () => "对战至少需要一条蛇。请用网址添加机器人（--url），或加入电脑对手（--rival）。",
  battleNameWithoutUrl: ({ name }) => `“${name}”没有网址。每个 --name 都需要一个 --url。`,
  battleLoser: ({ name, known }) => `没有叫“${name}”的蛇。现有：${known.join("、")}。`,
  battleLossesUnkept: () => "--losses-of 需要一个文件夹来保存对局。请加上 --keep-losses FOLDER。",
  botUrl: ({ url }) => `“${url}”不是机器人的网址。网址形如 http://localhost:8000。`,
  botDown: ({ url, fault: why }) =>
    `${url} 的机器人没有就绪：${fault(why)}。请启动它，或检查网址。`,
  battleFileLine: ({ line }) => `第 ${line} 行不是 JSON。文件已损坏或不完整。`,
  battleFileField: ({ line, field }) =>
    `第 ${line} 行不是 Battlesnake 对局的下一回合：“${field}”缺失或有误。`,
  battleFileRuleset: ({ found, known }) =>
    `无法显示游戏类型“${found}”。可以显示的有：${known.join("、")}。`,
  battleFileTurn: ({ turn }) =>
    `第 ${turn} 回合缺失，或不符合规则。文件已损坏，或它的地图另有规则。`,
};
