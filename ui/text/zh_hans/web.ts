import type * as en from "../en/web.ts";
import { listGains } from "../wording.ts";

export const tooOld: typeof en.tooOld = ({ safari, chrome, firefox }) =>
  `这个浏览器太旧，无法运行贪吃蛇。需要 iOS 或 Safari ${safari}、Chrome ${chrome}、Firefox ${firefox} 或更新的版本。`;

export const web: typeof en.web = {
  about: "经典的贪吃蛇，还有许多新玩法。离线也能玩。",
  noScripts: "贪吃蛇需要 JavaScript。请允许此页面运行脚本。",
  notLoaded: "无法加载贪吃蛇。请检查网络连接，然后刷新页面。",
  withFriends: "共用键盘，或者对战电脑。",
  steerToRestart: "按方向键再来一局。",
  noLevels: "这里还没有关卡。请在编辑器里保存一个。",
  levelSaved: "已保存在此浏览器中",
  beatIt: (link) => `点开链接来超过我：${link}`,
  copyLink: "复制链接",
  linkCopied: "链接已复制，打开即可直接玩这一关。",
  backup: {
    title: "备份",
    note: "保存或带走你的数据",
    byCommand: "导入备份请用：snake restore FILE",
    lead: "一个文件装下你的分数、战绩、游戏、关卡和设置。导入只会合并，不会覆盖任何内容。",
    save: "保存备份",
    restore: "导入备份",
  },
  commands: {
    backup: "把你的全部数据写入一个文件",
    restore: "把备份合并到你的数据中",
  },
};

const GAINS = {
  scores: "个高分",
  games: "局已结束的游戏",
  unfinished: "局未完成的游戏",
  levels: "个关卡文件",
  stages: "项闯关成绩",
  settings: "项设置",
};

export const webProblems: typeof en.webProblems = {
  linkUnknown: () => "这个链接已损坏，或来自更新版本的贪吃蛇。请重新索取，或升级游戏。",
  linkDate: () => "链接中的日期已损坏。它应当形如 #daily=2026-12-25。",
  linkNoLevel: () => "这个链接里没有关卡。请重新索取。",
  backupRefused: () => "没有从这个备份导入任何内容。",
  backupName: (p) => `它指向数据文件夹之外的文件：“${p.name}”。`,
  backupPart: (p) => `其中的 ${p.name} 无法使用。`,
  backupCrowded: (p) => `它包含的文件超过 ${p.most} 个，贪吃蛇的备份不会有这么多。`,
  backupSaved: (p) =>
    `已保存为 ${p.file}${p.leftOut ? `（${p.leftOut} 个分数的回放太长，未能装入）` : ""}`,
  backupMerged({ gains }) {
    const list = listGains(gains, (gain, count) => `${count} ${GAINS[gain]}`);
    return list.length > 0 ? `已导入：${list.join("、")}。` : "这个备份里的内容这里都已经有了。";
  },
  backupHalfMerged: () => "备份只保存了一部分。请腾出空间后再导入一次。",
  storageFull: () =>
    "浏览器的存储空间已满。你可以继续玩，但关闭此标签页后不会保留。请腾出空间，或保存备份。",
  storageForbidden: () =>
    "浏览器不允许贪吃蛇存储数据。你可以继续玩，但关闭此标签页后不会保留。保存备份即可留住。",
};
