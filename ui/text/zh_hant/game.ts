import type { game as english } from "../en/game.ts";

export const game: typeof english = {
  title: "貪食蛇",
  goal: "吃到食物就會變長。別撞牆，也別撞到自己。",
  board: "棋盤",
  score: "得分",
  length: "長度",
  best: "最高分",
  keys: "按鍵",
  steer: "轉向",
  pause: "暫停",
  restart: "重新開始",
  space: "空白鍵",
  pressToStart: "按方向鍵開始",
  paused: "暫停",
  resume: "繼續",
  over: "遊戲結束",
  won: "你贏了！",
  boardFull: "蛇填滿了整個棋盤。",
  again: "再來一局",
  scored: (score) => `得分 ${score}`,
  deaths: {
    wall: "你撞到了牆。",
    self: "你撞到了自己。",
    body: "你撞到了別的蛇。",
    head: "你在迎頭相撞中輸了。",
  },
  broken: {
    lost: "遊戲沒有回應。如果它已結束，請重新啟動。",
    replaced: "遊戲已轉到另一個分頁。重新整理即可在這裡繼續。",
    ended: "遊戲已結束，可以關閉此分頁。",
  },
};
