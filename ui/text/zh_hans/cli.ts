import type { cli as english } from "../en/cli.ts";

export const cli: typeof english = {
  summary: "窗口里的经典贪吃蛇",
  usage: "用法",
  options: "选项",
  exitStatus: "退出状态：0 完成，2 调用有误或文件有误，1 其他错误。",
  noDisplay: "没有可用来打开窗口的显示器。请改用 --browser 或 simulate。",
  failed: (cause) => `出错了：${cause}`,
  wholeNumber: (least, most) => `${least} 到 ${most} 的整数`,
  size: (least, most) => `宽x高，各为 ${least} 到 ${most}，例如 20x20`,
  oneOf: (values) => `${values.join("、")} 之一`,
  letters: "字母 U、D、L、R",
  file: "文件名",
  commands: {
    play: "开始游戏",
    simulate: "不显示画面，每局输出一行 JSON",
  },
  flags: {
    size: "场地大小，不含围墙",
    speed: "每一步的毫秒数",
    length: "蛇的初始长度",
    food: "棋盘上的食物数量",
    seed: "相同的种子和走法得到相同的一局",
    browser: "在浏览器里玩，并输出地址",
    lang: "语言；默认跟随系统",
    moves: "第一条蛇的走法，每步一个字母",
    games: "局数，种子从 --seed 起递增",
    ticks: "走这么多步后停止",
    from: "运行 JSON Lines 文件里的局面；- 表示标准输入",
    help: "显示此帮助",
    version: "显示版本",
  },
};
