/** Why a bot's answer is of no use. */
export type BotFault =
  | { readonly kind: "timeout"; readonly ms: number }
  /** `reason` is in the system's words. */
  | { readonly kind: "unreachable"; readonly reason: string }
  | { readonly kind: "refused" | "redirect" }
  | { readonly kind: "status"; readonly status: number }
  | { readonly kind: "tooLong"; readonly kilobytes: number }
  /** `found` is how the answer begins. */
  | { readonly kind: "notJson" | "noMove"; readonly found: string };

export type BattleProblem =
  | { code: "battleCrowd"; snakes: number; most: number }
  | { code: "battleEmpty" }
  | { code: "battleNameWithoutUrl"; name: string }
  | { code: "battleLoser"; name: string; known: readonly string[] }
  | { code: "battleLossesUnkept" }
  | { code: "botUrl"; url: string }
  | { code: "botDown"; url: string; fault: BotFault }
  | { code: "battleFileLine"; line: number }
  | { code: "battleFileField"; line: number; field: string }
  | { code: "battleFileRuleset"; found: string; known: readonly string[] }
  | { code: "battleFileTurn"; turn: number };
