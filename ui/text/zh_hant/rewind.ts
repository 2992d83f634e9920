import type * as en from "../en/rewind.ts";

export const rewind: typeof en.rewind = {
  rewind: "倒帶",
  playFromHere: "從這裡玩",
  countsForNothing: "練習不計成績。",
  yours: "蛇交給你了，轉向即可繼續！",
  rewound: {
    trapped: (count) => `最後的出路，在出局前 ${count} 步`,
    slipped: (count) => `回到出局前 ${count} 步，轉向即可繼續！`,
    unknown: (count) => `沒有找到出路。從 ${count} 步之前再試試！`,
    asked: (count) => `退回了 ${count} 步，轉向即可繼續！`,
  },
  over: "練習結束",
  won: "成功了！",
  again: "再試一次",
  newGame: "新的一局",
  endPractice: "結束練習",
};

export const rewindProblems: typeof en.rewindProblems = {
  noRewindHere: () => "這種遊戲不能倒帶。",
  noRewindTogether: () => "只有單人遊戲可以倒帶。可以觀看重播，再從任意一步接著玩。",
  noRewindYet: () => "遊戲因出局而結束後才能倒帶。",
};
