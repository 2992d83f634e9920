import type * as en from "../en/web.ts";
import { listGains } from "../wording.ts";

export const tooOld: typeof en.tooOld = ({ safari, chrome, firefox }) =>
  `這個瀏覽器太舊，無法執行貪食蛇。需要 iOS 或 Safari ${safari}、Chrome ${chrome}、Firefox ${firefox} 或更新的版本。`;

export const web: typeof en.web = {
  about: "經典的貪食蛇，還有許多新玩法。離線也能玩。",
  noScripts: "貪食蛇需要 JavaScript。請允許此頁面執行指令碼。",
  notLoaded: "無法載入貪食蛇。請檢查網路連線，然後重新整理頁面。",
  withFriends: "共用鍵盤，或者對戰電腦。",
  steerToRestart: "按方向鍵再來一局。",
  noLevels: "這裡還沒有關卡。請在編輯器裡儲存一個。",
  levelSaved: "已儲存在此瀏覽器中",
  beatIt: (link) => `點開連結來超過我：${link}`,
  copyLink: "複製連結",
  linkCopied: "連結已複製，開啟即可直接玩這一關。",
  backup: {
    title: "備份",
    note: "儲存或帶走你的資料",
    byCommand: "匯入備份請用：snake restore FILE",
    lead: "一個檔案裝下你的分數、戰績、遊戲、關卡和設定。匯入只會合併，不會覆寫任何內容。",
    save: "儲存備份",
    restore: "匯入備份",
  },
  commands: {
    backup: "把你的全部資料寫入一個檔案",
    restore: "把備份合併到你的資料中",
  },
};

const GAINS = {
  scores: "個高分",
  games: "局已結束的遊戲",
  unfinished: "局未完成的遊戲",
  levels: "個關卡檔案",
  stages: "項闖關成績",
  settings: "項設定",
};

export const webProblems: typeof en.webProblems = {
  linkUnknown: () => "這個連結已損壞，或來自較新版本的貪食蛇。請重新索取，或升級遊戲。",
  linkDate: () => "連結中的日期已損壞。它應該像 #daily=2026-12-25 這樣。",
  linkNoLevel: () => "這個連結裡沒有關卡。請重新索取。",
  backupRefused: () => "沒有從這個備份匯入任何內容。",
  backupName: (p) => `它指向資料夾之外的檔案：「${p.name}」。`,
  backupPart: (p) => `其中的 ${p.name} 無法使用。`,
  backupCrowded: (p) => `它包含的檔案超過 ${p.most} 個，貪食蛇的備份不會有這麼多。`,
  backupSaved: (p) =>
    `已儲存為 ${p.file}${p.leftOut ? `（${p.leftOut} 個分數的重播太長，未能裝入）` : ""}`,
  backupMerged({ gains }) {
    const list = listGains(gains, (gain, count) => `${count} ${GAINS[gain]}`);
    return list.length > 0 ? `已匯入：${list.join("、")}。` : "這個備份裡的內容這裡都已經有了。";
  },
  backupHalfMerged: () => "備份只儲存了一部分。請騰出空間後再匯入一次。",
  storageFull: () =>
    "瀏覽器的儲存空間已滿。你可以繼續玩，但關閉此分頁後不會保留。請騰出空間，或儲存備份。",
  storageForbidden: () =>
    "瀏覽器不允許貪食蛇儲存資料。你可以繼續玩，但關閉此分頁後不會保留。儲存備份即可留住。",
};
