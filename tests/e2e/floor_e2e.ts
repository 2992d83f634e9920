/**
 * Holds the code that runs in a browser to the oldest ones that it plays in, by MDN's tables. Syntax
 * is not looked at, since the bundler lowers that. It reads the source, and starts no browser.
 */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import tables from "@mdn/browser-compat-data" with { type: "json" };
import { ROOT } from "../../scripts/rig/program.ts";
import { FLOOR } from "../../ui/page/floor/browsers.ts";

const BROWSERS = { safari_ios: FLOOR.safari, chrome_android: FLOOR.chrome, firefox: FLOOR.firefox };

/** What ui/page/floor stands in for. */
const STOOD_IN = ["URL.canParse", "Promise.withResolvers", "round()", ":has"];
/** A browser that lacks one of these passes over it, and nothing is lost but polish. */
const POLISH = /^(scrollbar-|cursor|resize|text-wrap|accent-color|forced-color|-webkit-)|: safe$/;
/** Methods of a library, and those that are called only where they are found. */
const ACCOUNTED_FOR = [".toHex()", ".getLayoutMap()"];

const INSTEAD: Record<string, string> = {
  "Object.groupBy": "a loop, or filter() for each group",
  "Map.groupBy": "a loop that fills a Map",
  "Array.fromAsync": "for await",
  "URL.parse": "URL.canParse() and new URL()",
  "AbortSignal.any": "one AbortController that listens to both",
  "Math.sumPrecise": "reduce()",
  ".union()": "new Set([...a, ...b])",
  ".intersection()": "[...a].filter((x) => b.has(x))",
  ".difference()": "[...a].filter((x) => !b.has(x))",
  ".checkVisibility()": "getClientRects().length > 0",
  ".getOrInsert()": "get(), and set() where that gave nothing",
  "requestIdleCallback": "setTimeout()",
  "an iterator's helper": "an array: [...map.values()].map(…)",
  "a regular expression's v flag": "the u flag",
  "@property": "an animation of real properties, such as opacity or translate",
  "@starting-style": "@keyframes with a `from`",
  "light-dark()": "the theme's variables",
  "linear()": "cubic-bezier(), or @keyframes",
  "mod()": "a variable that the script sets",
  "abs()": "max(x, -1 * x)",
  "a relative colour": "color-mix()",
  "the unit lh": "em",
  ":has() of a sibling": "a class that the component sets",
  "round() in a script": "Math.round(), or the same in a style sheet",
};

/** What the tables cannot find by a name. */
const SCRIPT_PATTERNS = {
  "an iterator's helper":
    /(\.(values|keys|entries)\(\)|\.matchAll\([^()]*\))\s*\.(map|filter|find|some|every|reduce|flatMap|forEach|take|drop|toArray)\(/g,
  "a regular expression's v flag": /[\]})+*$]\/[dgimsy]*v[dgimsy]*[.,;)]/g,
  "round() in a script": /["`: ]round\((down|up|var)/g,
};
const SHEET_PATTERNS = {
  "a relative colour": /\b(rgb|hsl|hwb|(ok)?l(ab|ch))\(\s*from /g,
  "the unit lh": /\dr?lh\b/g,
  ":has() of a sibling": /:has\(\s*[+~]/g,
};

/** The browsers of the floor that lack an entry of the tables. The bundler adds prefixes. */
function lacking(entry): string[] {
  if (!entry?.__compat) return [];
  return Object.entries(BROWSERS).filter(([browser, floor]) =>
    ![entry.__compat.support[browser]].flat().some((support) =>
      !support.flags && parseFloat(String(support.version_added).replace("≤", "")) <= Number(floor)
    )
  ).map(([browser, floor]) => `${browser} ${floor}`);
}

const { api, css, javascript: { builtins } } = tables;
/** By the name of a method: the browsers that lack it on every object that has one of that name. */
const METHODS = new Map<string, string[]>();
for (const owner of [...Object.values(builtins), ...Object.values(api)]) {
  for (const [name, entry] of Object.entries(owner)) {
    const lacks = lacking(entry);
    METHODS.set(name, METHODS.get(name)?.filter((each) => lacks.includes(each)) ?? lacks);
  }
}

/** Each use in a file of something that some browser may lack, with the place and who lacks it. */
function* usesIn(path: string, source: string, own: Set<string>) {
  const isSheet = path.endsWith(".css");
  for (const [name, pattern] of Object.entries(isSheet ? SHEET_PATTERNS : SCRIPT_PATTERNS)) {
    if (name === "round() in a script" && path.endsWith("page/styles.ts")) continue;
    for (const { index } of source.matchAll(pattern)) yield [name, index, ["the oldest browsers"]];
  }
  if (isSheet) {
    for (const { 1: name, 2: value, index } of source.matchAll(/^\s*([a-z-]+):\s([^;{]*);/gm)) {
      const property = css.properties[name];
      yield [name, index + 1, lacking(property)];
      for (const word of value.split(/\s+/)) {
        yield [`${name}: ${word}`, index + 1, lacking(property?.[word])];
      }
    }
    for (const { 1: name, index } of source.matchAll(/(?<![:\w-])([a-z-]+)\(/g)) {
      const { types } = css;
      const entry = types[name] ?? types.color[name] ??
        types["easing-function"][`${name}-function`];
      yield [`${name}()`, index, lacking(entry)];
    }
    for (const { 0: name, index } of source.matchAll(/@[a-z-]+/g)) {
      yield [name, index, lacking(css["at-rules"][name.slice(1)])];
    }
    for (const { 0: name, 1: bare, index } of source.matchAll(/::?([a-z-]+)(?=[^;{}]*\{)/g)) {
      yield [name, index, lacking(css.selectors[bare])];
    }
    return;
  }
  for (const { 0: name, 1: owner, 2: member, index } of source.matchAll(/\b([A-Z]\w+)\.(\w+)/g)) {
    const entry = builtins[owner]?.[member] ?? api[owner]?.[`${member}_static`];
    if (!own.has(owner)) yield [name, index, lacking(entry)];
  }
  for (const { 1: name, index } of source.matchAll(/(?<!\b(?:v|[A-Z]\w*))\.(\w+)\(/g)) {
    if (!own.has(name)) yield [`.${name}()`, index, METHODS.get(name) ?? []];
  }
  for (const { 1: name, index } of source.matchAll(/(?<![.\w#])(\w+)[(.]/g)) {
    const isGlobal = /^[A-Z]/.test(name) || /^request/.test(name);
    const entry = builtins[name] ?? api[name] ?? api.Window[name];
    if (isGlobal && !own.has(name)) yield [name, index, lacking(entry)];
  }
}

/** One line for each use of what the floor lacks. `files` has the sources by their paths. */
function faultsIn(files: Map<string, string>): string[] {
  const bare = [...files].map(([path, source]) => [
    path,
    source.replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, (comment) => comment.replace(/./g, " ")),
  ]);
  // A name that the project gives to something of its own says nothing about a browser.
  const declarations =
    /(?:class|function\*?|const|interface|type) (\w+)|^\s*(?:readonly |async |\*)?(\w+)\??(?:: |\(.*\)(?::| \{))/gm;
  const own = new Set(
    bare.filter(([path]) => !path.endsWith(".css")).flatMap(([, source]) =>
      [...source.matchAll(declarations)].map((found) => found[1] ?? found[2])
    ),
  );
  return bare.flatMap(([path, source]) =>
    [...usesIn(path, source, own)]
      .filter(([name, , lacks]) => lacks.length > 0 && !POLISH.test(name))
      .filter(([name]) => ![...STOOD_IN, ...ACCOUNTED_FOR].includes(name))
      .map(([name, index, lacks]) => {
        const line = source.slice(0, index).split("\n").length;
        const cure = INSTEAD[name] ??
          (path.endsWith(".css")
            ? "something older; or, if the page does as well without it, add it to POLISH here"
            : "something older; or call it as name?.() and do without where it is missing; or, if it is a library's, add it to ACCOUNTED_FOR here");
        return `${path}:${line}: ${name} is missing in ${lacks.join(", ")}. Use ${cure}.`;
      })
  );
}

Deno.test("the code for browsers uses nothing that the oldest of them lack", () => {
  const paths = ["engine", "ui"].flatMap((folder) =>
    readdirSync(ROOT + folder, { recursive: true })
      .map((name) => `${folder}/${name}`.replaceAll("\\", "/"))
  ).filter((path) => /\.(tsx?|css)$/.test(path) && !/^ui\/(desktop|terminal)/.test(path));
  const faults = faultsIn(new Map(paths.map((path) => [path, Deno.readTextFileSync(ROOT + path)])));
  assert.ok(faults.length === 0, `\n${faults.join("\n")}`);
});

Deno.test("the check finds what is too new, and lets pass what is not", () => {
  const found = (path: string, source: string) => faultsIn(new Map([[path, source]])).length > 0;
  const scripts = [
    "Object.groupBy(list, key);",
    "mine.union(yours);",
    "map.values().map(String);",
    "requestIdleCallback(work);",
    "new DisposableStack();",
  ];
  const rules = ["field-sizing: content;", "color: light-dark(red, red);", "top: 1lh;"];
  for (const script of scripts) assert.ok(found("a.ts", script), script);
  for (const rule of rules) assert.ok(found("a.css", `a {\n  ${rule}\n}`), rule);
  assert.ok(found("a.css", "@starting-style {}") && found("a.css", "a:popover-open {}"));
  assert.ok(
    !found("a.ts", "list.toSorted().findLast(isOdd); globalThis.requestIdleCallback?.(f);"),
  );
  assert.ok(!found("a.css", "a:has(b) {\n  top: round(1em, 1px);\n}"));
});
