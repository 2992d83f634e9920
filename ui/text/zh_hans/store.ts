import type { storeProblems as english } from "../en/store.ts";

export const storeProblems: typeof english = {
  fileMissing: () => "没有这个文件。请检查文件名。",
  fileIsFolder: () => "这是文件夹，不是文件。",
  fileUnreadable: (p) => `系统拒绝了读取（${p.reason}）。请检查权限。`,
  fileTooLarge: (p) => `它超过了这类文件的上限 ${p.megabytes} MB。`,
  cannotWrite: (p) => `无法保存 ${p.file}（${p.reason}）。请腾出空间，或检查文件夹的权限。`,
  fileEmpty: () => "它是空的。",
  fileCut: () => "它不完整：缺少结尾。",
  fileGarbled: () => "它已损坏：不是有效的 JSON。",
  fileAltered: () => "它被改动过：校验和不符。请重新获取一份。",
  fileOtherKind: (p) => `它不是 ${p.kind} 文件。`,
  fileField: (p) => `其中的“${p.field}”缺失或取值有误。`,
  fileNewer: () => "它来自更新版本的贪吃蛇。请升级后再打开。",
  tooLargeToKeep: (p) => `未能保存：${p.kind} 文件最多 ${p.megabytes} MB。`,
  setAside: (p) => `${p.file} 无法使用，已另存为 ${p.as}。`,
  leftAlone: (p) => `${p.file} 保持原样，不会写入任何内容。`,
  noReplay: () => "这一局没有回放。",
  gifSaved: (p) => `已保存为 ${p.file}`,
};
