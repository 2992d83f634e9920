/**
 * Two parts of CSS that no bundler can lower: `round()`, which Chrome has from 125, and `:has()`,
 * which Firefox has from 121. A browser that has them gets the style sheets as they are.
 */

/** What each `:has()` asks for. An element's `data-has` lists the places here of those it meets. */
const conditions: string[] = [];

/** A style sheet as this browser can read it. */
export function readable(css: string): string {
  const rounded = hasRound() ? css : withoutRound(css);
  if (CSS.supports("selector(:has(a))")) return rounded;
  if (conditions.length === 0) followPage();
  return withoutHas(rounded, conditions);
}

function hasRound(): boolean {
  return CSS.supports("width", "round(1px, 1px)");
}

/**
 * Without `round()`, keeps a board's `--cell` at a whole number of screen pixels, since the walls
 * would have seams. The result stops that.
 */
export function keepCellsWhole(viewport: HTMLElement, cell: () => number): () => void {
  const resizing = new ResizeObserver(() => {
    viewport.style.removeProperty("--cell");
    const pixels = Math.max(1, Math.floor(cell() * devicePixelRatio));
    viewport.style.setProperty("--cell", `${pixels / devicePixelRatio}px`);
  });
  if (!hasRound()) resizing.observe(viewport);
  return () => resizing.disconnect();
}

/** Lengths stay as they come, and the browser snaps each edge to a pixel. */
export function withoutRound(css: string): string {
  return replaceCalls(css, /(?<![\w-])round\(/, ([first, second]) => {
    return `calc(${withoutRound(/^(up|down|nearest|to-zero)$/.test(first) ? second : first)})`;
  });
}

/** Adds to `found`. `:is(…, *)` matches anything, and keeps the weight that the selector had. */
export function withoutHas(css: string, found: string[]): string {
  return replaceCalls(css, /:has\(/, (selectors) => {
    const marks = selectors.map((selector) => {
      if (!found.includes(selector)) found.push(selector);
      return `[data-has~="${found.indexOf(selector)}"]`;
    });
    return `:where(${marks.join()}):is(${selectors.map(withoutCombinator).join()},*)`;
  });
}

function withoutCombinator(selector: string): string {
  return selector.replace(/^>\s*/, "");
}

/** Replaces each call that begins with `start` by what `replace` makes of its arguments. */
function replaceCalls(css: string, start: RegExp, replace: (values: string[]) => string): string {
  const call = start.exec(css);
  if (!call) return css;
  const values = [""];
  let at = call.index + call[0].length;
  for (let depth = 0; at < css.length && (css[at] !== ")" || depth > 0); at++) {
    depth += Number(css[at] === "(") - Number(css[at] === ")");
    if (css[at] === "," && depth === 0) values.push("");
    else values[values.length - 1] += css[at];
  }
  const replaced = replace(values.map((value) => value.trim()));
  return css.slice(0, call.index) + replaced + replaceCalls(css.slice(at + 1), start, replace);
}

let observer: MutationObserver | undefined;

/** Marks the elements anew after each change of the page, before that is painted. */
function followPage(): void {
  observer ??= new MutationObserver((changes) => {
    const matters = ({ attributeName }: MutationRecord): boolean =>
      attributeName !== "style" && attributeName !== "data-has";
    if (changes.some(matters)) markElements();
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true });
}

function markElements(): void {
  const marks = new Map<Element, string>();
  for (const element of document.querySelectorAll("[data-has]")) marks.set(element, "");
  for (const [place, selector] of conditions.entries()) {
    for (const element of elementsAbove(withoutCombinator(selector))) {
      if (!element.querySelector(`:scope ${selector}`)) continue;
      marks.set(element, `${marks.get(element) ?? ""} ${place}`);
    }
  }
  for (const [element, mark] of marks) {
    if (mark === "") element.removeAttribute("data-has");
    else if (element.getAttribute("data-has") !== mark) element.setAttribute("data-has", mark);
  }
}

function elementsAbove(selector: string): Set<Element> {
  const above = new Set<Element>();
  for (const { parentElement } of document.querySelectorAll(selector)) {
    for (let each = parentElement; each && !above.has(each); each = each.parentElement) {
      above.add(each);
    }
  }
  return above;
}
