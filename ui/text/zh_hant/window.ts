import type { window as english } from "../en/window.ts";

export const window: typeof english = {
  obstacles: {
    library: "遊戲視窗需要 WebKitGTK 6.0 和 libvulkan，但無法載入。",
    sandbox: "遊戲視窗需要 WebKitGTK 的沙箱，但本系統不允許它啟動。",
    cache:
      "遊戲視窗需要一個資料夾來存放程式庫，但沒有可寫入的位置。請把 XDG_CACHE_HOME 設為可寫入的資料夾。",
    refused: "無法在目前的顯示器上開啟遊戲視窗。",
  },
  remedy: (line) => `這行指令可以安裝缺少的部分：${line}`,
  offer: "現在執行嗎？[y/N] ",
  usingBrowser: "遊戲將改在瀏覽器中開啟。",
  openAddress: "在瀏覽器中開啟這個網址即可開始。按 Ctrl+C 結束遊戲。",
  pageLost: "視窗已停止繪製，遊戲已結束。請再試一次，或使用 --browser。",
};
