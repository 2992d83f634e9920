/** Reads the source, so it needs a permission that the plain tests do not have. */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { dirname } from "node:path/posix";
import { pathToFileURL } from "node:url";
import { output, ROOT, scratchFolder } from "../../scripts/rig/program.ts";

/** A part may import from the rows above it, and not from its neighbours in a row. */
const LAYERS = [
  ["engine/random", "engine/refusal"],
  ["engine/decode"],
  ["engine/grid", "engine/arena"],
  ["engine/run"],
  ["engine/pilots", "engine/levels"],
  ["engine/battle"],
  ["engine/options"],
  ["engine/match"],
  ["engine/store"],
  ["engine/session"],
  ["engine/room"],
  ["engine/mod"],
  ["ui/text"],
  ["ui/art"],
  ["ui/model"],
  ["ui/page", "ui/terminal", "ui/gif"],
  ["ui/desktop", "ui/web"],
  ["main"],
  ["scripts"],
  ["tests"],
];

const FILES = ["engine", "ui", "scripts", "tests"].flatMap((folder) =>
  readdirSync(ROOT + folder, { recursive: true })
    .map((name) => `${folder}/${name}`.replaceAll("\\", "/"))
    .filter((path) => /\.tsx?$/.test(path))
);
const BASE = pathToFileURL(ROOT).href;

/** What each file imports: `all` of the project's, the `code` among that, lazy or not, and `outside`. */
async function importGraph() {
  await using folder = await scratchFolder();
  // Given a path of Windows, `deno info` takes its drive for a URL's scheme.
  const entry = pathToFileURL(`${folder.path}/all.ts`);
  await Deno.writeTextFile(entry, FILES.map((path) => `import "${BASE}${path}";`).join("\n"));
  const info = [Deno.execPath(), "info", "--json", "--config", `${ROOT}deno.json`, entry.href];
  const own = (urls) =>
    urls.filter((url) => url?.startsWith(BASE) && /\.tsx?$/.test(url))
      .map((url) => url.slice(BASE.length));
  const graph = new Map<string, { all: string[]; code: string[]; outside: string[] }>();
  for (const { specifier, dependencies = [] } of JSON.parse(await output(info)).modules) {
    const code = own(dependencies.map(({ code }) => code?.specifier));
    const types = own(dependencies.map(({ type }) => type?.specifier));
    const outside = dependencies.map(({ specifier }) => specifier).filter((name) =>
      name[0] !== "."
    );
    for (const path of own([specifier])) {
      graph.set(path, { all: [...code, ...types], code, outside });
    }
  }
  return graph;
}

const graph = await importGraph();

/** All the code that these files can load, by any number of steps, lazy ones too. */
function reachedFrom(entries: string[], ...without: string[]) {
  const reached = new Set(entries);
  for (const path of reached) {
    for (const other of graph.get(path)!.code) if (!without.includes(other)) reached.add(other);
  }
  return [...reached];
}

function codeOf(path: string) {
  return Deno.readTextFileSync(ROOT + path).replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, "");
}

function partOf(path: string) {
  const depth = /^(engine|ui)\//.test(path) ? 2 : 1;
  return path.split("/").slice(0, depth).join("/").replace(/\.tsx?$/, "");
}

function layerOf(path: string) {
  const layer = LAYERS.findIndex((parts) => parts.includes(partOf(path)));
  assert.ok(layer >= 0, `${path} is in no layer`);
  return layer;
}

Deno.test("imports run one way: from the front ends, through the match, to the rules", () => {
  assert.ok(graph.size >= FILES.length);
  const wrong = [...graph].flatMap(([path, { all }]) =>
    all.filter((other) => partOf(other) !== partOf(path) && layerOf(other) >= layerOf(path))
      .map((other) => `${path} imports ${other}`)
  );
  assert.deepEqual(wrong, []);
});

Deno.test("no file imports itself by way of others, not even for a type", () => {
  const circles: string[] = [];
  const done = new Set<string>();
  function visit(path: string, trail: string[]) {
    if (trail.includes(path)) circles.push([...trail.slice(trail.indexOf(path)), path].join(" > "));
    if (trail.includes(path) || done.has(path)) return;
    for (const other of new Set(graph.get(path)!.all)) visit(other, [...trail, path]);
    done.add(path);
  }
  for (const path of graph.keys()) visit(path, []);
  assert.deepEqual(circles, []);
});

Deno.test("the rules know no clock, page, file or unseeded chance", () => {
  for (
    const path of FILES.filter((path) => /^engine\/(grid|arena|run|pilots|levels)\//.test(path))
  ) {
    assert.doesNotMatch(
      codeOf(path),
      /Math\.random|\b(Date|Deno|performance|crypto|document)[.(]|setTimeout|"node:/,
      path,
    );
  }
});

Deno.test("only ui/desktop needs Deno or Node", () => {
  const needy = FILES.filter((path) => /^(engine|ui)\/(?!desktop)/.test(path)).filter((path) =>
    /\bDeno\.[a-z]/i.test(codeOf(path)) ||
    graph.get(path)!.outside.some((name) => /^(node:|ws$|webview)/.test(name))
  );
  assert.deepEqual(needy, []);
});

Deno.test("the page loads nothing that plays a tick", () => {
  const playing =
    /engine\/(\w+\/step\.ts|pilots\/(?!rival\/skills)|match\/(game\.ts|match\.ts|worlds))/;
  const pages = ["ui/page/main.tsx", "ui/web/main.ts"];
  assert.deepEqual(reachedFrom(pages).filter((path) => playing.test(path)), []);
});

Deno.test("no folder is too full to take in", () => {
  const folders = Map.groupBy(FILES.filter((path) => /^(engine|ui)/.test(path)), dirname);
  const crowded = [...folders].filter(([name, files]) =>
    files.length > 20 && !/twists$/.test(name)
  );
  assert.deepEqual(crowded.map(([name]) => name), []);
});

Deno.test("a plain start loads none of the run: not in the page, the terminal or the session", () => {
  const late = [
    "ui/page/on_demand.ts",
    "ui/terminal/run.ts",
    "ui/terminal/menu/open_menu.ts",
    "ui/gif/encode.ts",
    "engine/match/worlds/run_controls.ts",
  ];
  const entries = ["ui/page/main.tsx", "ui/terminal/front_end.ts", "engine/session/session.ts"];
  const ofRun = reachedFrom(entries, ...late).filter((path) => /\/run[/_]/.test(path));
  assert.deepEqual(ofRun, ["engine/run/names.ts"]);
});

Deno.test("a plain game's page loads neither the menu, nor a twist, nor a level", () => {
  const loaded = reachedFrom(["ui/page/main.tsx"], "ui/page/on_demand.ts");
  const heavy = /menu\/menu\.|twists\/(?!names)|campaign\/(?!route)/;
  assert.ok(loaded.includes("ui/page/popups/popups.tsx"));
  assert.deepEqual(loaded.filter((path) => heavy.test(path)), []);
});
