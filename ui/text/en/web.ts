/** The game in a browser, its links, and backups. */

export const tooOld = ({ safari, chrome, firefox }: Record<string, string>): string =>
  `This browser is too old for Snake. It needs iOS or Safari ${safari}, Chrome ${chrome} or Firefox ${firefox}, or a later one.`;
