import type * as en from "../en/rewind.ts";

export const rewind: typeof en.rewind = {
  rewind: "倒带",
  playFromHere: "从这里玩",
  countsForNothing: "练习不计成绩。",
  yours: "蛇交给你了，转向即可继续！",
  rewound: {
    trapped: (count) => `最后的出路，在出局前 ${count} 步`,
    slipped: (count) => `回到出局前 ${count} 步，转向即可继续！`,
    unknown: (count) => `没有找到出路。从 ${count} 步之前再试试！`,
    asked: (count) => `退回了 ${count} 步，转向即可继续！`,
  },
  over: "练习结束",
  won: "成功了！",
  again: "再试一次",
  newGame: "新的一局",
  endPractice: "退出练习",
};

export const rewindProblems: typeof en.rewindProblems = {
  noRewindHere: () => "这种游戏不能倒带。",
  noRewindTogether: () => "只有单人游戏可以倒带。可以观看回放，再从任意一步接着玩。",
  noRewindYet: () => "游戏因出局而结束后才能倒带。",
};
