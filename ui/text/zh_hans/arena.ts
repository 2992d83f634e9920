import type { arena as english } from "../en/arena.ts";

export const arena: typeof english = {
  field: "竞技场",
  minimap: "竞技场全图",
  score: "得分",
  kills: "击杀",
  ranking: "排行榜",
  me: "我的",
  rivals: ["小蓝", "小橙", "小紫", "小粉", "小青", "小绿"],
  caught: (name) => `击杀了${name}！`,
};
