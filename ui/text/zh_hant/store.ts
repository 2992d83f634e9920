import type { storeProblems as english } from "../en/store.ts";

export const storeProblems: typeof english = {
  fileMissing: () => "沒有這個檔案。請檢查檔名。",
  fileIsFolder: () => "這是資料夾，不是檔案。",
  fileUnreadable: (p) => `系統拒絕了讀取（${p.reason}）。請檢查權限。`,
  fileTooLarge: (p) => `它超過了這類檔案的上限 ${p.megabytes} MB。`,
  cannotWrite: (p) => `無法儲存 ${p.file}（${p.reason}）。請騰出空間，或檢查資料夾的權限。`,
  fileEmpty: () => "它是空的。",
  fileCut: () => "它不完整：缺少結尾。",
  fileGarbled: () => "它已損毀：不是有效的 JSON。",
  fileAltered: () => "它被改動過：檢查碼不符。請重新取得一份。",
  fileOtherKind: (p) => `它不是 ${p.kind} 檔案。`,
  fileField: (p) => `其中的「${p.field}」缺少或數值有誤。`,
  fileNewer: () => "它來自更新版本的貪食蛇。請升級後再開啟。",
  tooLargeToKeep: (p) => `未能儲存：${p.kind} 檔案最多 ${p.megabytes} MB。`,
  setAside: (p) => `${p.file} 無法使用，已另存為 ${p.as}。`,
  leftAlone: (p) => `${p.file} 保持原樣，不會寫入任何內容。`,
  noReplay: () => "這一局沒有重播。",
  gifSaved: (p) => `已儲存為 ${p.file}`,
};
