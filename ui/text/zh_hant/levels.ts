import type { Place } from "../../../engine/levels/level.ts";
import type { levels as english, levelsProblems as englishProblems } from "../en/levels.ts";

export const levels: typeof english = {
  campaign: [
    { name: "草坪", idea: "只有草地和圍欄，放心吃吧。" },
    { name: "四根柱子", idea: "第一次繞開障礙。" },
    { name: "池塘", idea: "沿著岸邊走，食物常在對岸。" },
    { name: "花園門", idea: "從一扇門出去，從對面的門回來。" },
    { name: "樹籬", idea: "長長的通道，從缺口換道。" },
    { name: "兔子洞", idea: "傳送門是越過高牆的捷徑。" },
    { name: "十字路口", idea: "四塊田地在中心和外圈相連。" },
    { name: "果園", idea: "在果樹之間穿行。" },
    { name: "大海", idea: "沒有圍欄，每條邊都通向對面。" },
    { name: "庭院", idea: "四扇門通向院內，記住哪扇還空著。" },
    { name: "帆船賽", idea: "在帆船之間迂迴，左右兩邊的水面相通。" },
    { name: "雙子屋", idea: "兩間屋子沒有門，只有傳送門。" },
    { name: "鑽石", idea: "斜牆要一步一步地繞。" },
    { name: "沙漏", idea: "擠過細腰，或從邊緣繞過去。" },
    { name: "盤山路", idea: "一條長路，盡頭的傳送門通回起點。" },
    { name: "瀑布", idea: "底部的單向傳送門把你送回頂端。" },
    { name: "愛心", idea: "進去容易，填滿之前記得出來。" },
    { name: "裡外顛倒", idea: "四個角隔著邊緣連成一個房間。" },
    { name: "樓梯", idea: "樓梯從一邊出去，又從另一邊進來。" },
    { name: "旋轉木馬", idea: "四間密室，傳送門依次通向下一間。" },
    { name: "磚牆", idea: "每個缺口都正對著一塊磚。" },
    { name: "蝴蝶", idea: "每片翅膀都是有兩個出口的陷阱。" },
    { name: "靶心", idea: "一環套一環，缺口從不對齊。" },
    { name: "星空", idea: "黑洞會把你拋到任何地方。" },
    { name: "漩渦", idea: "兩條旋臂向內盤繞，中心可以脫身。" },
    { name: "蜂巢", idea: "五間小蜂房，門都很窄。" },
    { name: "城堡", idea: "主樓沒有大門，去找密道吧。" },
    { name: "竹籃", idea: "縱橫交錯，沒有邊可以依靠。" },
    { name: "群島", idea: "五座小島，記住每條渡船的去向。" },
    { name: "石柱廳", idea: "滿廳石柱，間隔只有兩格。" },
    { name: "迷宮", idea: "進去之前，先想好怎麼出來。" },
    { name: "銜尾蛇", idea: "巨蛇咬著自己的尾巴，從它嘴邊溜過去。" },
  ],

  picker: {
    sources: { campaign: "闖關", own: "我的關卡", nibbles: "Nibbles", nsnake: "nSnake" },
    done: (count, all) => `已通過 ${count} / ${all} 關`,
    best: (score, ticks) => `最佳：${score} 分，${ticks} 步`,
    goal: (food) => `吃到 ${food} 個食物`,
    locked: (before) => `請先通過第 ${before} 關`,
    none: "這裡還是空的。在編輯器裡儲存的關卡會出現在這裡。",
    loading: "正在尋找關卡…",
  },

  editor: {
    title: "關卡編輯器",
    untitled: "我的關卡",
    name: "名稱",
    close: "關閉",
    new: "新增",
    open: "開啟",
    save: "儲存",
    try: "試玩",
    undo: "復原",
    redo: "重做",
    cancel: "取消",
    tools: "工具",
    tool: {
      wall: "牆",
      erase: "擦除",
      fill: "填充",
      line: "直線",
      box: "方框",
      start: "起點",
      twoWay: "雙向門",
      oneWay: "單向門",
      random: "隨機門",
    },
    hint: {
      wall: "拖曳即可畫牆，右鍵擦除。",
      erase: "拖曳即可清除牆、起點和傳送門。",
      fill: "把房間填成牆，或把牆變成地面。",
      line: "從一端拖到另一端。",
      box: "從一角拖到對角。",
      start: "放置起點，再點一次可以轉向。",
      twoWay: "先放一端，再放另一端。",
      oneWay: "先放入口，再放出口。",
      random: "落點隨機的傳送門。",
    },
    keys: "方向鍵移動，空白鍵繪製，Shift+方向鍵拖曳，Delete 擦除。",
    mirror: "對稱",
    mirrors: { across: "左右", down: "上下" },
    settings: "關卡",
    width: "寬",
    height: "高",
    quota: "食物目標",
    speed: "每步毫秒",
    ring: "四周圍牆",
    board: "畫板",
    marks: { floor: "地面", wall: "牆", start: "起點", warp: "傳送門" },
    fine: "可以開始玩了。",
    saved: (file) => `已儲存為 ${file}`,
    unsaved: "尚未儲存，已留作草稿。",
    notes: {
      noStart: () => "請放置一個起點，關卡才能玩。",
      tooLarge: () => "這麼大的關卡需要四周圍牆。",
      looseWarp: (at) => `${at} 的傳送門還缺另一端。`,
      blockedStart: (at) => `${at} 的起點被擋住了：前面就是牆。`,
      sealedRoom: (at) => `${at} 的房間是封閉的：蛇進不去。`,
    },
    discard: (name) => `「${name}」尚未儲存。要放棄嗎？`,
    discardIt: "放棄",
    replace: (name) => `已經有一個名為「${name}」的關卡。要取代嗎？`,
    replaceIt: "取代",
  },

  report: {
    size: (width, height, walled) =>
      `大小：${width}x${height}，${walled ? "含外圈圍牆" : "開放的邊緣通向對面"}`,
    starts: (starts) => `起點：${starts.length} 個，位於 ${starts.join("、")}`,
    warps: (count) => `傳送門：${count} 格`,
    quota: (food) => `目標：${food} 個食物`,
    speed: (ms) => `速度：每步 ${ms} 毫秒`,
    floor: (reachable, sealed, mark) =>
      `地面：${reachable} 格可以到達，` +
      (sealed > 0 ? `${sealed} 格無法到達（以 ${mark} 表示）` : "沒有封閉區域"),
    blocked: (start) => `起點 ${start} 的正前方不遠處就是牆。`,
  },
};

const at = ({ line, column }: Place): string => `第 ${line} 行第 ${column} 欄`;

export const levelsProblems: typeof englishProblems = {
  levelEmpty: () => "檔案是空的。請指定 .level、.gnl 或 .nsnake 檔案。",
  levelNoPicture: () => "檔案裡沒有地圖。請逐行畫出關卡，用 # 表示牆。",
  levelNoStart: () => "沒有起點。請在地面上標出一個：.level 用 >，.gnl 用 ▶，.nsnake 用 @。",
  levelSize: (p) =>
    `地圖為 ${p.width}x${p.height}。大小須在 ${p.least}x${p.least} 到 ${p.most}x${p.most} 之間，` +
    "完整的外圈圍牆可以另算。",
  levelHeading: (p) =>
    `${at(p)}：關卡須以「snake level 1」開頭。請加上這一行，或指定 .gnl 或 .nsnake 檔案。`,
  levelVersion: (p) => `${at(p)}：本遊戲只能讀取版本 1，而不是「${p.found}」。請改正或更新遊戲。`,
  levelKey: (p) => `${at(p)}：沒有「${p.found}」這項設定。請使用 ${p.known.join("、")}。`,
  levelTwice: (p) => `${at(p)}：「${p.found}」出現了兩次。請只保留一個。`,
  levelNumber: (p) =>
    `${at(p)}：${p.key} 須為 ${p.least} 到 ${p.most} 的整數，而不是「${p.found}」。`,
  levelOrder: (p) => `${at(p)}：order 須把每個起點的編號各列一次，例如「order: 2 1」。`,
  levelNameLong: (p) => `${at(p)}：名稱太長。最多 ${p.most} 個字元。`,
  levelLineMissing: (p) =>
    `${at(p)}：缺少「${p.wanted}」這一行。請把地圖放在「start」和「end」之間。`,
  levelCharacter: (p) => `${at(p)}：「${p.found}」不是牆、地面、起點或傳送門。請使用 ${p.allowed}`,
  levelRagged: (p) =>
    `${at(p)}：這一行有 ${p.width} 格，其他行卻有 ${p.expected} 格。請改成一樣長。`,
  levelStartCount: (p) => `${at(p)}：起點太多。最多保留 ${p.most} 個。`,
  levelUnpaired: (p) =>
    `${at(p)}：傳送門「${p.found}」沒有另一端。請把大寫字母寫兩次，或寫一個大寫和對應的小寫。`,
  levelWarpCrowd: (p) => `${at(p)}：這個「${p.found}」使傳送門可能通向兩處。請換一個字母。`,
  levelWarpRoom: (p) => `${at(p)}：傳送門「${p.found}」佔 2x2 格。請在它的上方和左側留出地面。`,
};
