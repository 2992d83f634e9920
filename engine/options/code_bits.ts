import { refuse } from "../refusal.ts";

export type ChallengeProblem = {
  code: "challengeEmpty" | "challengeMistyped" | "challengeNewer" | "challengeTooLong";
};

/** Five bits a character. I, L, O and U are left out, since they are mistaken for others. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const BITS = 5;
const LOOKALIKES: Record<string, string> = { O: "0", I: "1", L: "1" };

/** A code begins with its version, from S on. So many words of a message are tried as its start. */
const FIRST_CHARACTER = /^[S-Z]/;
const MAX_STARTS = 100;

/** A prime above the alphabet's size, so that no wrong character, nor a swap of two, goes unseen. */
const CHECK_PRIME = 32749;
const CHECK_LENGTH = 3;
const FIRST_SUM = 1;

/** Only a code that holds a whole level is longer than a line. */
export const MAX_CODE_LENGTH = 100_000;

/** A number below 16 takes five bits, and each doubling two more (an exponential Golomb code). */
const SMALL_BITS = 4;
const MAX_NUMBER_BITS = 53;

/** Packs values into a code. Zeros at its end are left out, and read back as zeros. */
export class CodeWriter {
  #bits = "";

  fixed(value: number, width: number): void {
    this.#bits += value.toString(2).padStart(width, "0");
  }

  flag(isOn: boolean): boolean {
    this.#bits += isOn ? "1" : "0";
    return isOn;
  }

  /** A whole number of any size. Fewer `smallBits` suit one that is mostly very small. */
  number(value: number, smallBits = SMALL_BITS): void {
    const digits = (value + 2 ** smallBits).toString(2);
    this.#bits += "0".repeat(digits.length - smallBits - 1) + digits;
  }

  code(): string {
    const groups = this.#bits.slice(0, this.#bits.lastIndexOf("1") + 1).match(/.{1,5}/g) ?? [];
    const body = groups.map((group) => ALPHABET[parseInt(group.padEnd(BITS, "0"), 2)]).join("");
    return body + checkOf(sumOf(body));
  }
}

/**
 * The codes in a message, as far as their checks can tell. A code is one word, or several with only
 * spaces and line breaks between. Case and the marks of a chat do not matter.
 */
export function* codesIn(message: string): Generator<string> {
  if (message.length > 2 * MAX_CODE_LENGTH) refuse<ChallengeProblem>({ code: "challengeTooLong" });
  const plain = message.normalize("NFKC").replace(/\p{Cf}/gu, "").toUpperCase()
    .replace(/[`"'“”‘’]/g, " ").replace(/[OIL]/g, (letter) => LOOKALIKES[letter]);
  if (plain.trim() === "") refuse<ChallengeProblem>({ code: "challengeEmpty" });
  const phrases = plain.split(/[^\s\dA-Z]+/).map((phrase) => phrase.trim().split(/\s+/));
  const starts = phrases.flatMap((words) =>
    words.flatMap((word, at) => FIRST_CHARACTER.test(word) ? [{ words, at }] : [])
  );
  for (const { words, at } of starts.slice(0, MAX_STARTS)) yield* codesAtStart(words.slice(at));
}

/** The codes that the first of these words make, the longest first. */
function codesAtStart(words: readonly string[]): string[] {
  const joined = words.join("");
  const codes: string[] = [];
  let [sum, summed, end] = [FIRST_SUM, 0, 0];
  for (const word of words) {
    if (word.includes("U")) break;
    end += word.length;
    if (end <= CHECK_LENGTH) continue;
    sum = sumOf(joined.slice(summed, end - CHECK_LENGTH), sum);
    summed = end - CHECK_LENGTH;
    if (joined.startsWith(checkOf(sum), summed)) codes.unshift(joined.slice(0, end));
  }
  return codes;
}

export class CodeReader {
  readonly #bits: string;
  #at = 0;

  /** `code` is one that `codesIn` has found. */
  constructor(code: string) {
    const body = code.slice(0, -CHECK_LENGTH);
    this.#bits = [...body].map((character) =>
      ALPHABET.indexOf(character).toString(2).padStart(BITS, "0")
    ).join("");
  }

  /** Whether nothing but zeros is left. */
  get done(): boolean {
    return !this.#bits.includes("1", this.#at);
  }

  fixed(width: number): number {
    this.#at += width;
    return parseInt(this.#bits.slice(this.#at - width, this.#at).padEnd(width, "0"), 2);
  }

  flag(): boolean {
    return this.fixed(1) === 1;
  }

  number(smallBits = SMALL_BITS): number {
    const zeros = this.#bits.indexOf("1", this.#at) - this.#at;
    const width = zeros + smallBits + 1;
    if (zeros < 0 || width > MAX_NUMBER_BITS) {
      refuse<ChallengeProblem>({ code: "challengeMistyped" });
    }
    this.#at += zeros;
    return this.fixed(width) - 2 ** smallBits;
  }
}

/** `sum` is that of the characters before these. */
function sumOf(characters: string, sum = FIRST_SUM): number {
  for (const character of characters) {
    sum = (sum * ALPHABET.length + ALPHABET.indexOf(character)) % CHECK_PRIME;
  }
  return sum;
}

/** Every version of the code ends in this, so that a newer code is told from a mistyped one. */
function checkOf(sum: number): string {
  return [2, 1, 0].map((place) => ALPHABET[(sum >> place * BITS) % ALPHABET.length]).join("");
}
