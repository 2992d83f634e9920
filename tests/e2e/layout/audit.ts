/** Runs in the page, as its source: so it is one function, and imports nothing. */
export function audit(): { faults: string[]; places: Record<string, string> } {
  const MIN_TEXT = 12;
  const MIN_TARGET = 44;
  const CONTROLS = 'button, input, textarea, [role="option"], .field:has([role="switch"]), .pad';
  /** What lies on the board moves with it, and may be covered. */
  const SCENE = ".viewport, .arena canvas, .thumbnail";
  type Box = { left: number; top: number; right: number; bottom: number };

  const faults: string[] = [];
  const root = [...document.querySelectorAll(":modal")].at(-1) ??
    document.querySelector(".table:not(:has(.replay-bar)) .run-screen") ?? document.body;
  const once = <T>(measure: (element: Element) => T) => {
    const known = new Map<Element, T>();
    return (element: Element): T =>
      known.get(element) ?? known.set(element, measure(element)).get(element)!;
  };
  const boxOf = once((element) => element.getBoundingClientRect());
  const styleOf = once((element) => {
    const { overflowX, overflowY, contain, position, clipPath, textOverflow, fontSize } =
      getComputedStyle(element);
    return { overflowX, overflowY, contain, position, clipPath, textOverflow, fontSize };
  });
  const lineOf = once((element): Element[] =>
    element === root || !element.parentElement
      ? [element]
      : [element, ...lineOf(element.parentElement)]
  );
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !lineOf(element).some((each) => styleOf(each).clipPath === "inset(50%)");
  const common = (a: Box, b: Box): Box => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, top, right, bottom }: Box) => right - left > 1 && bottom - top > 1;
  const isPinned = (element: Element) =>
    lineOf(element).some((each) => styleOf(each).position === "sticky");

  /** The part of a box that is in sight. What can be scrolled to is not cut off. */
  function sight(box: Box, element: Element): { seen: Box; isCut: boolean } {
    let seen = box;
    let [scrollsX, scrollsY, isCut] = [false, false, false];
    const check = (edge: Box, cutsX: boolean, cutsY: boolean) => {
      isCut ||= cutsX && !scrollsX && (box.left < edge.left - 1 || box.right > edge.right + 1);
      isCut ||= cutsY && !scrollsY && (box.top < edge.top - 1 || box.bottom > edge.bottom + 1);
    };
    for (const each of lineOf(element)) {
      const { overflowX, overflowY, contain, position } = styleOf(each);
      const edge = boxOf(each);
      const isFence = /strict|paint/.test(contain) || each.matches("button, .popup, .figures > *");
      scrollsX ||= /auto|scroll/.test(overflowX) && each.matches(":not(.page, .popup, .details)");
      scrollsY ||= /auto|scroll/.test(overflowY) && each.matches(":not(.details)");
      // A player's name may end in dots.
      scrollsX ||= each.matches("bdi") && styleOf(each).textOverflow === "ellipsis";
      check(edge, isFence || overflowX !== "visible", isFence || overflowY !== "visible");
      if (overflowX !== "visible" || overflowY !== "visible") seen = common(seen, edge);
      if (position === "fixed") break;
    }
    check({ left: 0, top: 0, right: innerWidth, bottom: innerHeight }, true, true);
    return { seen, isCut };
  }

  const lines: { element: Element; words: string; seen: Box }[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement!;
    const words = node.textContent!.trim().slice(0, 30);
    if (!words || element.closest(`${SCENE}, textarea`) || !isShown(element)) continue;
    const scale = element instanceof SVGGraphicsElement ? element.getScreenCTM()!.a : 1;
    const size = parseFloat(styleOf(element).fontSize) * scale;
    if (size < MIN_TEXT - 0.05) faults.push(`"${words}" is ${size.toFixed(1)} px`);
    range.selectNodeContents(node);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      // The letters are lower than their line.
      const middle = (top + bottom) / 2;
      const ink = { left, right, top: middle - 0.42 * size, bottom: middle + 0.42 * size };
      const { seen, isCut } = sight(ink, element);
      if (isCut && right > left) faults.push(`"${words}" is cut off`);
      if (hasArea(seen)) lines.push({ element, words, seen });
    }
  }
  const covers = [...root.querySelectorAll(".popup, .hint, .boss-card, .title-screen > div")]
    .filter(isShown);
  for (const [at, one] of lines.entries()) {
    for (const other of lines.slice(at + 1)) {
      if (one.element === other.element || !hasArea(common(one.seen, other.seen))) continue;
      if (isPinned(one.element) !== isPinned(other.element)) continue;
      faults.push(`"${one.words}" overlaps "${other.words}"`);
    }
    const cover = covers.find((each) =>
      !each.contains(one.element) && hasArea(common(one.seen, each.getBoundingClientRect()))
    );
    if (cover) faults.push(`"${one.words}" is under .${cover.classList[0]}`);
  }

  const places: Record<string, string> = {};
  const isTouch = matchMedia("(pointer: coarse)").matches;
  for (const control of [...root.querySelectorAll(`${CONTROLS}, .playfield`)].filter(isShown)) {
    const box = control.getBoundingClientRect();
    const name = control.matches(".pad, .playfield")
      ? control.className
      : control.ariaLabel ?? control.getAttribute("title") ?? control.textContent!.slice(0, 30);
    places[name] = [box.x, box.y, box.width, box.height].map(Math.round).join();
    if (control.matches(".playfield")) continue;
    if (isTouch && Math.min(box.width, box.height) < MIN_TARGET - 0.5) {
      faults.push(`the target "${name}" is ${Math.round(box.width)}×${Math.round(box.height)}`);
    }
    const isField = control.matches('input[type="text"], textarea');
    if (isTouch && isField && parseFloat(styleOf(control).fontSize) < 16) {
      faults.push(`the field "${name}" would make a phone zoom`);
    }
    const { seen, isCut } = sight(box, control.parentElement!);
    if (isCut) faults.push(`the control "${name}" is cut off`);
    const isCovered = covers.some((each) =>
      each.matches(".popup") && !each.contains(control) &&
      hasArea(common(seen, each.getBoundingClientRect()))
    );
    if (isCovered) faults.push(`the control "${name}" is under the popup`);
  }
  return { faults: [...new Set(faults)], places };
}
