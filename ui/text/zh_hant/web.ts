import type * as en from "../en/web.ts";

export const tooOld: typeof en.tooOld = ({ safari, chrome, firefox }) =>
  `這個瀏覽器太舊，無法執行貪食蛇。需要 iOS 或 Safari ${safari}、Chrome ${chrome}、Firefox ${firefox} 或更新的版本。`;
