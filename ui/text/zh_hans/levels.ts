import type { Place } from "../../../engine/levels/level.ts";
import type { levels as english, levelsProblems as englishProblems } from "../en/levels.ts";

export const levels: typeof english = {
  campaign: [
    { name: "草坪", idea: "只有草地和围栏。" },
  ],

  report: {
    size: (width, height, walled) =>
      `大小：${width}x${height}，${walled ? "含外圈围墙" : "开放的边缘通向对面"}`,
    starts: (starts) => `起点：${starts.length} 个，位于 ${starts.join("、")}`,
    warps: (count) => `传送门：${count} 格`,
    quota: (food) => `目标：${food} 个食物`,
    speed: (ms) => `速度：每步 ${ms} 毫秒`,
    floor: (reachable, sealed, mark) =>
      `地面：${reachable} 格可以到达，` +
      (sealed > 0 ? `${sealed} 格无法到达（以 ${mark} 表示）` : "没有封闭区域"),
    blocked: (start) => `起点 ${start} 的正前方不远处就是墙。`,
  },
};

const at = ({ line, column }: Place): string => `第 ${line} 行第 ${column} 列`;

export const levelsProblems: typeof englishProblems = {
  levelEmpty: () => "文件是空的。请指定 .level、.gnl 或 .nsnake 文件。",
  levelNoPicture: () => "文件里没有地图。请逐行画出关卡，用 # 表示墙。",
  levelNoStart: () => "没有起点。请在地面上标出一个：.level 用 >，.gnl 用 ▶，.nsnake 用 @。",
  levelSize: (p) =>
    `地图为 ${p.width}x${p.height}。大小须在 ${p.least}x${p.least} 到 ${p.most}x${p.most} 之间，` +
    "完整的外圈围墙可以另算。",
  levelHeading: (p) =>
    `${at(p)}：关卡须以“snake level 1”开头。请加上这一行，或指定 .gnl 或 .nsnake 文件。`,
  levelVersion: (p) => `${at(p)}：本游戏只能读取版本 1，而不是“${p.found}”。请改正或更新游戏。`,
  levelKey: (p) => `${at(p)}：没有“${p.found}”这项设置。请使用 ${p.known.join("、")}。`,
  levelTwice: (p) => `${at(p)}：“${p.found}”出现了两次。请只保留一个。`,
  levelNumber: (p) =>
    `${at(p)}：${p.key} 须为 ${p.least} 到 ${p.most} 的整数，而不是“${p.found}”。`,
  levelOrder: (p) => `${at(p)}：order 须把每个起点的编号各列一次，例如“order: 2 1”。`,
  levelNameLong: (p) => `${at(p)}：名称太长。最多 ${p.most} 个字符。`,
  levelLineMissing: (p) => `${at(p)}：缺少“${p.wanted}”这一行。请把地图放在“start”和“end”之间。`,
  levelCharacter: (p) => `${at(p)}：“${p.found}”不是墙、地面、起点或传送门。请使用 ${p.allowed}`,
  levelRagged: (p) =>
    `${at(p)}：这一行有 ${p.width} 格，其他行却有 ${p.expected} 格。请改成一样长。`,
  levelStartCount: (p) => `${at(p)}：起点太多。最多保留 ${p.most} 个。`,
  levelUnpaired: (p) =>
    `${at(p)}：传送门“${p.found}”没有另一端。请把大写字母写两次，或写一个大写和对应的小写。`,
  levelWarpCrowd: (p) => `${at(p)}：这个“${p.found}”使传送门可能通向两处。请换一个字母。`,
  levelWarpRoom: (p) => `${at(p)}：传送门“${p.found}”占 2x2 格。请在它的上方和左侧留出地面。`,
};
