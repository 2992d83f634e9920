import type { Place } from "../../../engine/levels/level.ts";
import type { levels as english, levelsProblems as englishProblems } from "../en/levels.ts";

export const levels: typeof english = {
  campaign: [
    { name: "草坪", idea: "只有草地和围栏，放心吃吧。" },
    { name: "四根柱子", idea: "第一次绕开障碍。" },
    { name: "池塘", idea: "沿着岸边走，食物常在对岸。" },
    { name: "花园门", idea: "从一扇门出去，从对面的门回来。" },
    { name: "树篱", idea: "长长的通道，从缺口换道。" },
    { name: "兔子洞", idea: "传送门是越过高墙的捷径。" },
    { name: "十字路口", idea: "四块田地在中心和外圈相连。" },
    { name: "果园", idea: "在果树之间穿行。" },
    { name: "大海", idea: "没有围栏，每条边都通向对面。" },
    { name: "庭院", idea: "四扇门通向院内，记住哪扇还空着。" },
    { name: "帆船赛", idea: "在帆船之间迂回，左右两边的水面相通。" },
    { name: "双子屋", idea: "两间屋子没有门，只有传送门。" },
    { name: "钻石", idea: "斜墙要一步一步地绕。" },
    { name: "沙漏", idea: "挤过细腰，或从边缘绕过去。" },
    { name: "盘山路", idea: "一条长路，尽头的传送门通回起点。" },
    { name: "瀑布", idea: "底部的单向传送门把你送回顶端。" },
    { name: "爱心", idea: "进去容易，填满之前记得出来。" },
    { name: "里外颠倒", idea: "四个角隔着边缘连成一个房间。" },
    { name: "楼梯", idea: "楼梯从一边出去，又从另一边进来。" },
    { name: "旋转木马", idea: "四间密室，传送门依次通向下一间。" },
    { name: "砖墙", idea: "每个缺口都正对着一块砖。" },
    { name: "蝴蝶", idea: "每片翅膀都是有两个出口的陷阱。" },
    { name: "靶心", idea: "一环套一环，缺口从不对齐。" },
    { name: "星空", idea: "黑洞会把你抛到任何地方。" },
    { name: "漩涡", idea: "两条旋臂向内盘绕，中心可以脱身。" },
    { name: "蜂巢", idea: "小小的蜂房，每面斜墙上都有门。" },
    { name: "城堡", idea: "主楼没有大门，去找密道吧。" },
    { name: "竹篮", idea: "纵横交错，没有边可以依靠。" },
    { name: "群岛", idea: "五座小岛，记住每条渡船的去向。" },
    { name: "石柱厅", idea: "满厅石柱，间隔只有两格。" },
    { name: "迷宫", idea: "进去之前，先想好怎么出来。" },
    { name: "衔尾蛇", idea: "巨蛇咬着自己的尾巴，从它嘴边溜过去。" },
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
