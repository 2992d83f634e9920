/** The flourishes on the board. Each is a few elements that animate once, and are then removed. */
import { pointOf } from "../../../engine/grid/cells.ts";
import { type Moment, momentsOf, peopleOf } from "../../model/scene/moments.ts";
import { themeOf } from "../../model/scene/theme.ts";
import { milestoneOf, type Thrill, Thrills } from "../../model/scene/thrills.ts";
import { runOf } from "../../model/state.ts";
import type { Link } from "../link.ts";

/** A game that runs faster than this many times its speed, or with shorter steps, shows few. */
const MAX_PACE = 2;
const MIN_STEP_MS = 40;
/** Nothing is added to a board that has so many elements in flight. */
const MAX_ELEMENTS = 48;
const LONGEST_MS = 3500;
const CONFETTI = ["#ffd83d", "#ff5d8f", "#3dc7ff", "#5fe06a", "#b57bff", "#ff8a3d"];
/** A chain is told from so many meals on, and is at its hottest after so many more. */
const SHOWN_CHAIN = 3;
const HOTTEST_CHAIN = 9;
const MEDALS: Record<number, string | undefined> = { 25: "bronze", 50: "silver", 100: "gold" };

/** The colour of the specks that fly, and how many. A moment without specks gets a ring. */
const BURSTS: Partial<Record<Moment["kind"], readonly [colour: string, specks: number]>> = {
  ate: ["var(--food)", 7],
  bonus: ["#ffc82b", 10],
  died: ["var(--trace)", 9],
  poisoned: ["#8f35d6", 9],
  unlocked: ["#ffc82b", 10],
  crumbled: ["#9c9fa8", 3],
  blast: ["#ff7a1a", 12],
  boon: ["#fff3b0", 6],
  struck: ["#ffc82b", 14],
};
const RINGS: readonly Moment["kind"][] = ["revived", "reversed", "died"];

/** Shows a game's moments from now on. The result stops that. */
export function showMoments(board: HTMLElement, link: Link): () => void {
  const layer = board.querySelector<HTMLElement>(".effects")!;
  let before = link.frame;
  const thrills = new Thrills();
  // A frame lists only the cells that have changed, and the first ones may be gone by now.
  thrills.know(link.scene.map);
  thrills.take(before, link.status);
  return link.listen(() => {
    const moments = momentsOf(before, link.frame, link.status);
    // A run has a chain and medals of its own, which go by other rules.
    const isRun = runOf(link.frame) !== undefined;
    const thrilling = thrills.take(link.frame, link.status)
      .filter(({ kind }) => !isRun || (kind !== "chain" && kind !== "milestone"));
    const isLively = themeOf(link.status).style === "tubes";
    showMedal(layer, isLively && !isRun ? link : null);
    // Those of the game before have no place on a new board.
    if (link.frame.view.tick < before.view.tick) layer.replaceChildren();
    before = link.frame;
    const { pace, interval = MIN_STEP_MS } = link.frame;
    const isHurried = (pace ?? 1) > MAX_PACE || interval < MIN_STEP_MS;
    if (link.isCalm || document.hidden) return;
    for (const moment of moments) {
      if (moment.cell === undefined) celebrate(moment, board.parentElement!, link);
      else if (!isHurried && layer.childElementCount < MAX_ELEMENTS) {
        flourish(moment, moment.cell, layer, link);
      }
    }
    if (isLively && !isHurried) { for (const thrill of thrilling) mark(thrill, layer, link); }
  });
}

/** The board's frame keeps the metal of the last milestone that its people have passed. */
function showMedal(layer: HTMLElement, link: Link | null): void {
  const view = link?.frame.view;
  const scores = link && view?.kind === "grid"
    ? peopleOf(link.status).map((id) => view.snakes[id]?.score ?? 0)
    : [];
  const medal = medalOf(Math.max(0, ...scores));
  if (layer.dataset.medal !== medal) layer.dataset.medal = medal;
}

function medalOf(score: number): string {
  const milestone = milestoneOf(score);
  return milestone === 0 ? "" : MEDALS[milestone] ?? "diamond";
}

function mark({ kind, snake, cell, count }: Thrill, layer: HTMLElement, link: Link): void {
  const { scene, text: { record: words } } = link;
  const [x, y] = pointOf(scene, cell);
  const viewport = layer.closest<HTMLElement>(".viewport")!;
  if (kind === "nearMiss") {
    scene.scare(snake);
    add(layer, "marker flash missed", { x, y });
  } else if (kind === "nearBest") cheer(viewport, "near", words.toBest(count));
  else if (kind === "milestone") {
    cheer(viewport, "milestone", `${count}`).dataset.medal = medalOf(count);
  } else if (count >= SHOWN_CHAIN) {
    const { x: across, y: down } = besideHead(x, y, scene.width);
    const heat = Math.min(1, (count - SHOWN_CHAIN) / HOTTEST_CHAIN);
    layer.querySelector(".chain")?.remove();
    const side = x < scene.width / 2 ? "rightwards" : "leftwards";
    add(layer, `marker chain ${side}`, { x: across, y: down, heat })
      .textContent = words.inARow(count);
  }
}

/** Words start beside the head's row and column, so that they cover no face. */
function besideHead(x: number, y: number, width: number): { x: number; y: number } {
  return { x: x + (x < width / 2 ? 1 : -1), y: y < 3 ? y + 3 : y - 1 };
}

/** A word at the top of the board. It takes the place of the one before. */
function cheer(viewport: HTMLElement, name: string, words: string): HTMLElement {
  const old = viewport.querySelector(".cheer");
  const element = add(viewport, `cheer ${name}`, {});
  element.textContent = words;
  // A milestone and the best can fall on one meal, and both are worth telling.
  if (name === "milestone" && old) old.classList.add("lower");
  else if (old?.classList.contains("milestone")) element.classList.add("lower");
  else old?.remove();
  return element;
}

function flourish(moment: Moment, cell: number, layer: HTMLElement, link: Link): void {
  const { kind, isOwn, points = 1 } = moment;
  const [x, y] = pointOf(link.scene, cell);
  const { style } = themeOf(link.status);
  if (style !== "tubes") {
    if (isOwn || kind === "died") add(layer, `marker flash ${kind}`, { x, y });
    return;
  }
  // The head is still on its way into the cell.
  const delay = `${kind === "died" ? 90 : Math.min(250, 0.6 * (link.frame.interval ?? 0))}ms`;
  const [colour, specks] = BURSTS[kind] ?? ["", 0];
  for (let speck = 0; speck < specks; speck++) {
    const angle = `${(speck + Math.random() / 2) / specks}turn`;
    add(layer, "marker speck", { x, y, colour, angle, delay, reach: 1 + Math.random() * 0.6 });
  }
  if (!isOwn) return;
  if (RINGS.includes(kind)) add(layer, `marker flash ${kind}`, { x, y });
  if ((kind === "ate" || kind === "struck") && points > 0) {
    const beside = besideHead(x, y, link.scene.width);
    add(layer, "marker points", { ...beside, delay }).textContent = `+${points}`;
  }
  if (kind === "died" || kind === "blast" || kind === "struck") {
    const jolts = ["0 0", "-4px 2px", "4px -2px", "-2px -1px", "1px 1px", "0 0"];
    layer.closest(".viewport")!.animate({ translate: jolts }, { duration: 260, delay: 90 });
  }
}

function celebrate({ kind }: Moment, viewport: HTMLElement, link: Link): void {
  if (kind === "best") cheer(viewport, "best", link.text.looks.newBest);
  if (themeOf(link.status).style !== "tubes" || kind === "best" || kind === "round") return;
  const count = kind === "full" ? 90 : 40;
  for (let piece = 0; piece < count; piece++) {
    add(viewport, "confetti", {
      colour: CONFETTI[piece % CONFETTI.length],
      across: Math.random(),
      reach: Math.random(),
      delay: `${Math.random() * count * 12}ms`,
    });
  }
}

function add(
  parent: HTMLElement,
  name: string,
  variables: Record<string, string | number>,
): HTMLElement {
  const element = parent.appendChild(document.createElement("div"));
  element.className = name;
  for (const [variable, value] of Object.entries(variables)) {
    element.style.setProperty(`--${variable}`, `${value}`);
  }
  element.addEventListener("animationend", () => element.remove());
  // If its animation is switched off meanwhile, it must go all the same.
  setTimeout(() => element.remove(), LONGEST_MS);
  return element;
}
