/** What `snake battle` prints for people. */
import type { ApiPoint, ApiTurn } from "../../../../engine/battle/api.ts";
import type { Comparison, Share, SnakeSummary, Summary } from "../../../../engine/battle/tally.ts";
import type { Death } from "../../../../engine/grid/snake.ts";
import { widthOf } from "../../../terminal/draw/width.ts";
import { printable, type Text } from "../../../text/mod.ts";
import type { Battle } from "../../battle/battle.ts";
import type { Contestant } from "../../battle/lineup.ts";

type Words = Text["battle"];

/** How one game ended, and what became of each snake. */
export function gameLines(battle: Battle, { snakes }: Summary, { battle: words }: Text): string[] {
  const { grid, result, seed } = battle;
  const rows = snakes.map((snake, id) => {
    const { crash } = grid.snakes[id];
    const fate = crash ? words.fell(words.death(crash.cause), crash.tick) : words.survived;
    return [snake.name, fate, ...botCells(snake)];
  });
  const { name, fate, timeouts, errors, latency } = words.columns;
  return [
    printable(`${words.result(result!)} ${words.lasted(grid.tick, `${seed}`)}`),
    "",
    ...table([[name, fate, timeouts, errors, latency], ...rows]),
  ];
}

export function summaryLines(summary: Summary, seed: string, { battle: words }: Text): string[] {
  const { games, snakes, comparisons } = summary;
  const share = ({ count, interval: [low, high] }: Share): string =>
    `${count}  ${percent(count / games)}% (${percent(low)}–${percent(high)})`;
  const { name, wins, draws, turns, timeouts, errors, latency, deaths } = words.columns;
  const outcomes = snakes.map((snake) => [
    snake.name,
    share(snake.wins),
    share(snake.draws),
    `${snake.turns.median}`,
    deathsCell(snake, words),
  ]);
  const bots = snakes.filter((snake) => snake.latency).map((bot) => [bot.name, ...botCells(bot)]);
  return [
    [words.played(games, seed)],
    table([[name, wins, draws, turns, deaths], ...outcomes]),
    bots.length > 0 ? table([[name, timeouts, errors, latency], ...bots]) : [],
    comparisons.map((comparison) => printable(verdict(comparison, words))),
  ].filter(({ length }) => length > 0).flatMap((part, index) => index > 0 ? ["", ...part] : part);
}

function verdict({ names, wins, p, better }: Comparison, words: Words): string {
  const chance = p < 0.001 ? "p < 0.001" : `p = ${p.toPrecision(2)}`;
  return (better === null ? words.cannotTell : words.better)(names, `${wins.join(":")}, ${chance}`);
}

function botCells({ timeouts, errors, moves, latency }: SnakeSummary): string[] {
  if (!latency) return [];
  const { median, p95, max } = latency;
  return [`${timeouts}/${moves}`, `${errors}/${moves}`, `${median} / ${p95} / ${max}`];
}

function deathsCell({ deaths }: SnakeSummary, words: Words): string {
  return Object.entries(deaths).sort(([, a], [, b]) => b - a)
    .map(([cause, count]) => `${words.death(cause as Death)} ${count}`).join(", ");
}

function percent(share: number): string {
  return (100 * share).toFixed(0);
}

/** A column that is empty but for its heading is left out. */
function table(rows: readonly string[][]): string[] {
  const columns = Math.max(...rows.slice(1).map(({ length }) => length));
  const cells = rows.map((row) => row.slice(0, columns).map(printable));
  const widths = cells[0].map((_, at) => Math.max(...cells.map((row) => widthOf(row[at] ?? ""))));
  return cells.map((row) =>
    row.map((cell, at) => cell + " ".repeat(widths[at] - widthOf(cell))).join("   ").trimEnd()
  );
}

const FLOOR = ".";
const HAZARD = "~";
const FOOD = "*";
const FOOD_COLOUR = "#e5484d";

/** A turn in characters. Each snake has a letter: a capital for its head, and small for its body. */
export function mapLines(
  { turn, board }: ApiTurn,
  lineup: readonly Contestant[],
  inColour: boolean,
): string[] {
  const rows = Array.from({ length: board.height }, () => Array<string>(board.width).fill(FLOOR));
  const paint = (sign: string, colour: string): string => inColour ? coloured(sign, colour) : sign;
  const draw = (points: readonly ApiPoint[], sign: string): void => {
    for (const { x, y } of points) rows[board.height - 1 - y][x] = sign;
  };
  draw(board.hazards, HAZARD);
  draw(board.food, paint(FOOD, FOOD_COLOUR));
  const legend = board.snakes.map(({ name, body, head, health, shout, customizations }) => {
    const letter = String.fromCharCode(65 + lineup.findIndex((one) => one.name === name));
    const capital = paint(letter, customizations.color);
    draw(body, paint(letter.toLowerCase(), customizations.color));
    draw([head], capital);
    return `${capital} ${printable(`${name}  ♥ ${health}  ${shout}`).trimEnd()}`;
  });
  return [`#${turn}`, ...rows.map((row) => row.join(" ")), ...legend, ""];
}

/** Only the numbers of a well-formed colour reach the terminal. */
function coloured(sign: string, colour: string): string {
  const parts = colour.match(/^#(\p{AHex}{2})(\p{AHex}{2})(\p{AHex}{2})$/u)?.slice(1);
  return parts
    ? `\x1b[38;2;${parts.map((part) => parseInt(part, 16)).join(";")}m${sign}\x1b[m`
    : sign;
}
