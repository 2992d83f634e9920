type Way = "ArrowUp" | "ArrowDown" | "ArrowLeft" | "ArrowRight";

/** How far one box lies beyond another, each way. */
const AHEAD: Record<Way, (here: DOMRect, there: DOMRect) => number> = {
  ArrowUp: (here, there) => here.top - there.bottom,
  ArrowDown: (here, there) => there.top - here.bottom,
  ArrowLeft: (here, there) => here.left - there.right,
  ArrowRight: (here, there) => there.left - here.right,
};

const CONTROLS = 'button:not(:disabled):not([tabindex="-1"]), input, [role="spinbutton"]';
/** Neighbours may overlap by their borders. */
const OVERLAP_PX = 2;

/** Moves the focus to the next control in an arrow key's direction. False for any other key. */
export function moveFocus(menu: HTMLElement, key: string): boolean {
  const from = document.activeElement;
  if (!isWay(key) || !(from instanceof HTMLElement)) return false;
  if (from instanceof HTMLInputElement && !isVertical(key)) return false;
  // What has scrolled out of sight within the page comes before the bars above and below it.
  const to = nextField(from, key) ?? nearest(from, key, from.closest(".page")) ??
    nearest(from, key, menu);
  if (to) entrance(to, from, key).focus();
  return true;
}

function isWay(key: string): key is Way {
  return Object.hasOwn(AHEAD, key);
}

function isVertical(way: Way): boolean {
  return way === "ArrowUp" || way === "ArrowDown";
}

function controlsIn(part: Element | null): HTMLElement[] {
  return [...part?.querySelectorAll<HTMLElement>(CONTROLS) ?? []];
}

/** Steppers use Left and Right themselves, so Up and Down must lead through all their columns. */
function nextField(from: HTMLElement, way: Way): HTMLElement | undefined {
  const fields = controlsIn(from.closest(".fields"));
  return fields[fields.indexOf(from) + (way === "ArrowUp" ? -1 : 1)];
}

/** Fields are entered at their first or last, and the tabs and the modes at the chosen one. */
function entrance(to: HTMLElement, from: HTMLElement, way: Way): HTMLElement {
  const group = to.closest(".fields, .modes, .menu > nav");
  if (!group || group.contains(from)) return to;
  return group.querySelector<HTMLElement>('[aria-current], [aria-pressed="true"]') ??
    controlsIn(group).at(way === "ArrowUp" ? -1 : 0)!;
}

function nearest(from: HTMLElement, way: Way, within: Element | null): HTMLElement | undefined {
  const here = from.getBoundingClientRect(), ownFields = from.closest(".fields");
  return controlsIn(within)
    .filter((control) => control !== from && !ownFields?.contains(control))
    .map((control) => ({ control, cost: costOf(way, here, control.getBoundingClientRect()) }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost)[0]?.control;
}

/** The next row comes first, and in it the nearest column. Left and Right stay in their row. */
function costOf(way: Way, here: DOMRect, there: DOMRect): number {
  const ahead = AHEAD[way](here, there);
  if (ahead < -OVERLAP_PX) return Infinity;
  if (!isVertical(way)) {
    return there.top < here.bottom && here.top < there.bottom ? ahead : Infinity;
  }
  const aside = Math.abs(there.left + there.right - here.left - here.right) / 2;
  return ahead + aside / 50;
}
