/** The blocks that Unicode calls wide: Hangul, CJK, full-width forms, and the ideograph planes. */
const WIDE_BLOCKS = [
  [0x1100, 0x115f],
  [0x2e80, 0x303e],
  [0x3041, 0xa4cf],
  [0xac00, 0xd7a3],
  [0xf900, 0xfaff],
  [0xfe10, 0xfe6f],
  [0xff01, 0xff60],
  [0xffe0, 0xffe6],
  [0x20000, 0x3fffd],
];

/** How many columns of a terminal one character takes. */
export function columnsOf(character: string): number {
  const code = character.codePointAt(0)!;
  // The second range has the lines and blocks that the game draws with.
  if (code < 0x300 || (code >= 0x2500 && code < 0x25fd)) return 1;
  if (WIDE_BLOCKS.some(([first, last]) => code >= first && code <= last)) return 2;
  if (/[\p{Mn}\p{Me}\p{Cf}]/u.test(character)) return 0;
  return /\p{Emoji_Presentation}/u.test(character) ? 2 : 1;
}

export function widthOf(text: string): number {
  let width = 0;
  for (const character of text) width += columnsOf(character);
  return width;
}

/** As much of the text as fits. */
export function clip(text: string, width: number): string {
  let kept = "";
  for (const character of text) {
    if ((width -= columnsOf(character)) < 0) break;
    kept += character;
  }
  return kept;
}

/** Breaks text into lines: between words, or between Chinese characters but not before a stop. */
export function wrap(text: string, width: number): string[] {
  const pieces = text.match(/\s*(?:[\u3400-\u9fff][。，、：；！？）」]*|[^\s\u3400-\u9fff]+)/g) ??
    [];
  const lines = [""];
  for (const piece of pieces) {
    if (widthOf(lines[lines.length - 1] + piece) <= width) {
      lines[lines.length - 1] += piece;
      continue;
    }
    for (let rest = piece.trimStart(); rest !== "";) {
      const fitting = clip(rest, Math.max(width, 2));
      // A path that is too long for a line breaks after a folder.
      const line = fitting === rest ? rest : fitting.match(/^.+[/\\]/)?.[0] ?? fitting;
      lines.push(line);
      rest = rest.slice(line.length);
    }
  }
  return lines[0] === "" && lines.length > 1 ? lines.slice(1) : lines;
}
