import type { cli as english } from "../en/cli.ts";

export const cli: typeof english = {
  summary: "視窗裡的經典貪食蛇",
  usage: "用法",
  options: "選項",
  exitStatus: "結束狀態：0 完成，2 呼叫有誤或檔案有誤，1 其他錯誤。",
  noDisplay: "沒有可用來開啟視窗的顯示器。請改用 --browser 或 simulate。",
  failed: (cause) => `出錯了：${cause}`,
  wholeNumber: (least, most) => `${least} 到 ${most} 的整數`,
  size: (least, most) => `寬x高，各為 ${least} 到 ${most}，例如 20x20`,
  oneOf: (values) => `${values.join("、")} 之一`,
  letters: "字母 U、D、L、R",
  file: "檔名",
  commands: {
    play: "開始遊戲",
    simulate: "不顯示畫面，每局輸出一行 JSON",
  },
  flags: {
    size: "場地大小，不含圍牆",
    speed: "每一步的毫秒數",
    length: "蛇的初始長度",
    food: "棋盤上的食物數量",
    seed: "相同的種子和走法得到相同的一局",
    browser: "在瀏覽器裡玩，並輸出網址",
    lang: "語言；預設跟隨系統",
    moves: "第一條蛇的走法，每步一個字母",
    games: "局數，種子從 --seed 起遞增",
    ticks: "走這麼多步後停止",
    from: "執行 JSON Lines 檔案裡的局面；- 表示標準輸入",
    help: "顯示此說明",
    version: "顯示版本",
  },
};
