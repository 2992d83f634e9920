import type * as en from "../en/web.ts";

export const tooOld: typeof en.tooOld = ({ safari, chrome, firefox }) =>
  `这个浏览器太旧，无法运行贪吃蛇。需要 iOS 或 Safari ${safari}、Chrome ${chrome}、Firefox ${firefox} 或更新的版本。`;
