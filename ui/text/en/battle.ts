import type { ApiResult } from "../../../engine/battle/api.ts";
import type { BattleProblem, BotFault } from "../../../engine/battle/problems.ts";
import type { Death } from "../../../engine/grid/snake.ts";
import type { Wording } from "../wording.ts";

const DEATHS: Partial<Record<Death, string>> = {
  wall: "wall",
  self: "own body",
  body: "another body",
  head: "head-on",
  hunger: "hunger",
  hazard: "hazard",
};

function fault(why: BotFault): string {
  switch (why.kind) {
    case "timeout":
      return `no answer within ${why.ms} ms`;
    case "refused":
      return "the connection was refused";
    case "unreachable":
      return `the connection failed (${why.reason})`;
    case "redirect":
      return "it redirects to another server or in a circle, which is not followed";
    case "status":
      return `it answered with HTTP status ${why.status}`;
    case "tooLong":
      return `its answer is longer than ${why.kilobytes} kB`;
    case "notJson":
      return `its answer is not JSON: “${why.found}”`;
    case "noMove":
      return `its answer has no move of up, down, left or right: ${why.found}`;
  }
}

/** Battles between bots. */
export const battle = {
  about: "Battlesnake games between bots, rivals and you",
  flags: {
    url: "Where a bot runs; once for each bot",
    name: "A bot's name; the first goes with the first URL",
    width: "The board's width (11)",
    height: "The board's height (11)",
    gametype: "The rules",
    map: "The map",
    timeout: "How long a bot may take for a move (500)",
    sequential: "Ask the bots one after the other",
    seed: "Makes the same starts and food come again",
    output: "Write the game to a file, as battlesnake play does; - is standard output",
    viewmap: "Print the board on each turn",
    color: "Print it in colour",
    delay: "Pause after each turn",
    duration: "The least time that a turn takes",
    foodSpawnChance: "The chance of new food on a turn, in percent (15)",
    minimumFood: "The least food on the board (1)",
    hazardDamagePerTurn: "The health that a hazard takes (14)",
    shrinkEveryNTurns: "How often the hazard grows in royale (25)",
    rival: "Add a computer snake; once for each",
    human: "Steer a snake yourself",
    games: "Play so many games, and print a table",
    parallel: "How many games are played at once (4)",
    keepLosses: "Save the games that the first bot loses",
    lossesOf: "Save those that this snake loses instead; a rival's name is its skill",
    window: "Watch the game in the window",
  },
  fault,
  death: (cause: Death): string => DEATHS[cause] ?? cause,
  failed: (name: string, turn: number, why: string): string =>
    `${name}, turn ${turn}: ${why}. It repeats its last move.`,
  tryAlone: "A bot that answers one request at a time may do better with --parallel 1.",
  result: ({ winnerId, winnerName, isDraw }: ApiResult): string =>
    winnerId ? `${winnerName} wins!` : isDraw ? "A draw!" : "Game over!",
  lasted: (turns: number, seed: string): string => `Turns: ${turns}. Seed: ${seed}.`,
  fell: (cause: string, turn: number): string => `out on turn ${turn}: ${cause}`,
  killedBy: {
    head: (killer: string): string => `head-on with ${killer}`,
    body: (killer: string): string => `ran into ${killer}`,
  },
  lastChance: "Last chance",
  safeMove: (turn: number, move: string): string => `Last safe move: turn ${turn}, ${move}`,
  noSafeMove: "No safe move was found.",
  survived: "survived",
  played: (games: number, seed: string): string =>
    `Games: ${games}, from seed ${seed}. In brackets: the 95% interval.`,
  columns: {
    name: "Snake",
    fate: "Fate",
    wins: "Wins",
    draws: "Draws",
    turns: "Median turns",
    deaths: "Deaths",
    timeouts: "Time-outs",
    errors: "Errors",
    latency: "Latency, ms (median / 95% / worst)",
  },
  better: ([first, second]: readonly [string, string], figures: string): string =>
    `${first} is better than ${second} (wins ${figures}).`,
  cannotTell: ([first, second]: readonly [string, string], figures: string): string =>
    `Cannot tell yet whether ${first} or ${second} is better (wins ${figures}).`,

  title: "Battlesnake",
  rulesets: {
    standard: "Standard",
    solo: "Solo",
    wrapped: "Wrapped",
    constrictor: "Constrictor",
    royale: "Royale",
    wrapped_constrictor: "Wrapped constrictor",
  },
  turn: (turn: number): string => `Turn ${turn}`,
  health: "Health",
  length: (length: number): string => `length ${length}`,
  moves: { up: "↑ up", right: "→ right", down: "↓ down", left: "← left" },
  goes: (move: string): string => `goes ${move}`,
  copy: "Copy request",
  copied: "Copied",
  ask: "Ask again",
  asking: "Asking…",
  answers: (move: string, ms: number): string => `Now it answers ${move}, in ${ms} ms.`,
  rematch: "Play again",

  menu: {
    title: "Bots",
    about: "Play against programs that speak Battlesnake's protocol, or watch them.",
    url: "Bot's URL",
    name: "Its name",
    add: "Add",
    remove: "Remove",
    human: "I play too",
    rivals: "Rivals",
    difficulty: "Rivals' skill",
    ruleset: "Rules",
    side: "Board",
    start: "Start",
  },
};

export const battleProblems: Wording<BattleProblem> = {
  battleCrowd: ({ snakes, most }) =>
    `This board has room for ${most} snakes, not ${snakes}. Use fewer, or a larger board.`,
  battleEmpty: () => "A battle needs a snake. Add a bot by its URL (--url) or a rival (--rival).",
  battleNameWithoutUrl: ({ name }) => `“${name}” has no URL. Give a --url for each --name.`,
  battleLoser: ({ name, known }) => `No snake is called “${name}”. There are: ${known.join(", ")}.`,
  battleLossesUnkept: () => "--losses-of needs a folder to keep them in. Add --keep-losses FOLDER.",
  botUrl: ({ url }) => `“${url}” is not a bot's URL. One looks like http://localhost:8000.`,
  botDown: ({ url, fault: why }) =>
    `The bot at ${url} is not ready: ${fault(why)}. Start it, or check its URL.`,
  battleFileLine: ({ line }) => `Line ${line} is not JSON. The file is damaged or cut short.`,
  battleFileField: ({ line, field }) =>
    `Line ${line} is not the next turn of a Battlesnake game: “${field}” is missing or wrong.`,
  battleFileRuleset: ({ found, known }) =>
    `The game type “${found}” cannot be shown. These can: ${known.join(", ")}.`,
  battleFileTurn: ({ turn }) =>
    `Turn ${turn} is missing, or does not follow by the rules. The file is damaged, or its map has rules of its own.`,
};
