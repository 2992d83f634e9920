const WAYS: Record<string, [x: number, y: number]> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

const CONTROLS = 'button:not(:disabled):not([tabindex="-1"]), input, [role="spinbutton"]';

/** Moves the focus to the next control in an arrow key's direction. False if the key is not for that. */
export function moveFocus(root: HTMLElement, key: string): boolean {
  const way = WAYS[key], from = document.activeElement;
  if (!way || !(from instanceof HTMLElement)) return false;
  if (from instanceof HTMLInputElement && way[0] !== 0) return false;
  const controls = [...root.querySelectorAll<HTMLElement>(CONTROLS)];
  // Steppers use Left and Right themselves, so Up and Down must lead through all of their columns.
  const next = controls[controls.indexOf(from) + way[1]];
  const inOrder = way[1] !== 0 && from.closest(".fields") && next?.closest(".fields");
  const to = inOrder ? next : nearest(from, controls, way);
  const entered = to?.closest(".fields") && !from.closest(".fields")
    ? [...to.closest(".fields")!.querySelectorAll<HTMLElement>(CONTROLS)]
    : null;
  (entered?.at(way[1] < 0 ? -1 : 0) ?? to)?.focus();
  return true;
}

/** What has scrolled out of sight within the page comes before the bars above and below it. */
function nearest(
  from: HTMLElement,
  controls: HTMLElement[],
  [dx, dy]: [number, number],
): HTMLElement | undefined {
  const here = from.getBoundingClientRect(), page = from.closest(".page");
  const scored = controls.flatMap((control) => {
    const there = control.getBoundingClientRect();
    const ahead = dx > 0
      ? there.left - here.right
      : dx < 0
      ? here.left - there.right
      : dy > 0
      ? there.top - here.bottom
      : here.top - there.bottom;
    const [a, b] = dx === 0 ? ["left", "right"] as const : ["top", "bottom"] as const;
    const aside = Math.max(0, there[a] - here[b], here[a] - there[b]),
      offset = Math.abs(there[a] - here[a]);
    if (control === from || ahead < -2 || (dx !== 0 && aside > 0)) return [];
    return [{
      control,
      cost: ahead + aside / 20 + offset / 100 + (page && !page.contains(control) ? 1e6 : 0),
    }];
  });
  return scored.sort((a, b) => a.cost - b.cost)[0]?.control;
}
