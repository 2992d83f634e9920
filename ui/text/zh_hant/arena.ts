import type { arena as english } from "../en/arena.ts";

export const arena: typeof english = {
  field: "競技場",
  minimap: "競技場全圖",
  score: "分數",
  kills: "擊殺",
  ranking: "排名",
  me: "我的",
  rivals: ["小藍", "小橙", "小紫", "小粉", "小青", "小綠"],
  caught: (name) => `擊殺了${name}！`,
};
