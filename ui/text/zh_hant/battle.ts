import type { BotFault } from "../../../engine/battle/problems.ts";
import type { Death } from "../../../engine/grid/snake.ts";
import type * as en from "../en/battle.ts";

const DEATHS: Partial<Record<Death, string>> = {
  wall: "撞牆",
  self: "撞到自己",
  body: "撞到別的蛇",
  head: "迎頭相撞",
  hunger: "餓死",
  hazard: "危險區",
};

function fault(why: BotFault): string {
  switch (why.kind) {
    case "timeout":
      return `${why.ms} 毫秒內沒有回應`;
    case "refused":
      return "連線被拒絕";
    case "unreachable":
      return `連線失敗（${why.reason}）`;
    case "redirect":
      return "它重新導向到別的伺服器，或在循環導向，因此不予跟隨";
    case "status":
      return `它回應了 HTTP 狀態 ${why.status}`;
    case "tooLong":
      return `回應超過了 ${why.kilobytes} kB`;
    case "notJson":
      return `回應不是 JSON：「${why.found}」`;
    case "noMove":
      return `回應裡沒有 up、down、left 或 right：${why.found}`;
  }
}

export const battle: typeof en.battle = {
  about: "機器人、電腦對手和你之間的 Battlesnake 對戰",
  flags: {
    url: "機器人的網址，每個機器人一次",
    name: "機器人的名字，按順序與網址對應",
    width: "場地的寬度（11）",
    height: "場地的高度（11）",
    gametype: "規則",
    map: "地圖",
    timeout: "機器人每步的時限（500）",
    sequential: "逐個詢問機器人",
    seed: "讓起點和食物重現",
    output: "按 battlesnake play 的格式把對局寫入檔案；- 表示標準輸出",
    viewmap: "每回合印出場地",
    color: "用彩色印出",
    delay: "每回合之後的停頓",
    duration: "每回合的最短時間",
    foodSpawnChance: "每回合出現新食物的百分比機率（15）",
    minimumFood: "場上食物的最少數量（1）",
    hazardDamagePerTurn: "危險區扣除的體力（14）",
    shrinkEveryNTurns: "royale 中危險區每隔幾回合擴大（25）",
    rival: "加入一條電腦蛇，每條一次",
    human: "自己操控一條蛇",
    games: "進行這麼多局，並印出統計表",
    parallel: "同時進行的局數（4）",
    keepLosses: "儲存第一個機器人輸掉的對局",
    lossesOf: "改為儲存這條蛇輸掉的對局；電腦對手的名字就是它的難度",
    window: "在視窗中觀看對局",
  },
  fault,
  death: (cause) => DEATHS[cause] ?? cause,
  failed: (name, turn, why) => `${name}，第 ${turn} 回合：${why}。它將重複上一步。`,
  tryAlone: "一次只能處理一個請求的機器人，用 --parallel 1 可能表現更好。",
  result: ({ winnerId, winnerName, isDraw }) =>
    winnerId ? `${winnerName} 獲勝！` : isDraw ? "平手！" : "遊戲結束！",
  lasted: (turns, seed) => `回合數：${turns}。種子：${seed}。`,
  fell: (cause, turn) => `第 ${turn} 回合出局：${cause}`,
  killedBy: { head: (killer) => `與 ${killer} 迎頭相撞`, body: (killer) => `撞上了 ${killer}` },
  lastChance: "最後的機會",
  safeMove: (turn, move) => `最後的安全走法：第 ${turn} 回合，${move}`,
  noSafeMove: "沒有找到安全的走法。",
  survived: "存活",
  played: (games, seed) => `共 ${games} 局，種子從 ${seed} 開始。括號內是 95% 信賴區間。`,
  columns: {
    name: "蛇",
    fate: "結局",
    wins: "勝",
    draws: "平",
    turns: "回合中位數",
    deaths: "死因",
    timeouts: "逾時",
    errors: "出錯",
    latency: "延遲毫秒數（中位數 / 95% / 最長）",
  },
  better: ([first, second], figures) => `${first} 比 ${second} 強（勝局 ${figures}）。`,
  cannotTell: ([first, second], figures) =>
    `還看不出 ${first} 和 ${second} 誰更強（勝局 ${figures}）。`,

  title: "Battlesnake",
  rulesets: {
    standard: "標準",
    solo: "單人",
    wrapped: "穿牆",
    constrictor: "巨蟒",
    royale: "縮圈",
    wrapped_constrictor: "穿牆巨蟒",
  },
  turn: (turn) => `第 ${turn} 回合`,
  health: "體力",
  length: (length) => `長度 ${length}`,
  moves: { up: "↑ 上", right: "→ 右", down: "↓ 下", left: "← 左" },
  goes: (move) => `下一步 ${move}`,
  copy: "複製請求",
  copied: "已複製",
  ask: "再問一次",
  asking: "正在詢問…",
  answers: (move, ms) => `這次它回答 ${move}，用時 ${ms} 毫秒。`,
  rematch: "再來一局",

  menu: {
    title: "機器人",
    about: "與使用 Battlesnake 協定的程式對戰，或觀看它們對戰。",
    url: "機器人的網址",
    name: "它的名字",
    add: "新增",
    remove: "移除",
    human: "我也參加",
    rivals: "電腦對手",
    difficulty: "對手難度",
    ruleset: "規則",
    side: "場地",
    start: "開始",
  },
};

export const battleProblems: typeof en.battleProblems = {
  battleCrowd: ({ snakes, most }) =>
    `這個場地容得下 ${most} 條蛇，容不下 ${snakes} 條。請減少蛇，或加大場地。`,
  battleEmpty: () => "對戰至少需要一條蛇。請用網址新增機器人（--url），或加入電腦對手（--rival）。",
  battleNameWithoutUrl: ({ name }) => `「${name}」沒有網址。每個 --name 都需要一個 --url。`,
  battleLoser: ({ name, known }) => `沒有叫「${name}」的蛇。現有：${known.join("、")}。`,
  battleLossesUnkept: () => "--losses-of 需要一個資料夾來儲存對局。請加上 --keep-losses FOLDER。",
  botUrl: ({ url }) => `「${url}」不是機器人的網址。網址形如 http://localhost:8000。`,
  botDown: ({ url, fault: why }) =>
    `${url} 的機器人沒有就緒：${fault(why)}。請啟動它，或檢查網址。`,
  battleFileLine: ({ line }) => `第 ${line} 行不是 JSON。檔案已損壞或不完整。`,
  battleFileField: ({ line, field }) =>
    `第 ${line} 行不是 Battlesnake 對局的下一回合：「${field}」缺失或有誤。`,
  battleFileRuleset: ({ found, known }) =>
    `無法顯示遊戲類型「${found}」。可以顯示的有：${known.join("、")}。`,
  battleFileTurn: ({ turn }) =>
    `第 ${turn} 回合缺失，或不符合規則。檔案已損壞，或它的地圖另有規則。`,
};
