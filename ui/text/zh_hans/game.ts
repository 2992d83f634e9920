import type { game as english } from "../en/game.ts";

export const game: typeof english = {
  title: "贪吃蛇",
  goal: "吃到食物就会变长。别撞墙，也别撞到自己。",
  board: "棋盘",
  score: "得分",
  length: "长度",
  best: "最高分",
  keys: "按键",
  steer: "转向",
  pause: "暂停",
  restart: "重新开始",
  space: "空格",
  pressToStart: "按方向键开始",
  paused: "暂停",
  resume: "继续",
  over: "游戏结束",
  won: "你赢了！",
  boardFull: "蛇填满了整个棋盘。",
  again: "再来一局",
  scored: (score) => `得分 ${score}`,
  deaths: {
    wall: "你撞到了墙。",
    self: "你撞到了自己。",
    body: "你撞到了别的蛇。",
    head: "你在迎头相撞中输了。",
  },
  broken: {
    lost: "游戏没有响应。如果它已退出，请重新启动。",
    replaced: "游戏已转到另一个标签页。刷新即可在这里继续。",
    ended: "游戏已退出，可以关闭此标签页。",
  },
};
