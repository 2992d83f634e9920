/** The page that a start from the source keeps. It runs the bundler, on a checkout of two files. */
import assert from "node:assert/strict";
import { scratchFolder } from "../../scripts/rig/program.ts";
import { keptPage } from "../../ui/desktop/window/page_bundle.ts";

Deno.test("a start from the source bundles the page again only when it must", async (t) => {
  await using folder = await scratchFolder();
  const checkout = `${folder.path}/checkout`;
  const file = `${folder.path}/cache/page.json`;
  const script = async (kept = file) => (await keptPage(kept, checkout)).get("main.js")!;
  const say = (word: string) =>
    Deno.writeTextFileSync(`${checkout}/engine/word.ts`, `export default "${word}";`);
  Deno.mkdirSync(`${checkout}/ui/page`, { recursive: true });
  Deno.mkdirSync(`${checkout}/engine`);
  Deno.writeTextFileSync(
    `${checkout}/ui/page/main.tsx`,
    `import word from "../../engine/word.ts"; console.log(word);`,
  );
  say("apple");
  assert.match(await script(), /apple/);

  await t.step("with nothing changed, the kept page is served", async () => {
    Deno.writeTextFileSync(file, Deno.readTextFileSync(file).replace("apple", "from the file"));
    assert.match(await script(), /from the file/);
  });
  await t.step("an edit of the same length shows", async () => {
    say("melon");
    assert.match(await script(), /melon/);
  });
  await t.step("a cut file is made anew", async () => {
    Deno.truncateSync(file, 50);
    assert.match(await script(), /melon/);
    assert.match(Deno.readTextFileSync(file), /melon/);
  });
  await t.step("a cache that cannot be written does no harm", async () => {
    assert.match(await script(`${file}/not a folder/page.json`), /melon/);
  });
  await t.step("a fault in the source is told, and no old page hides it", async () => {
    Deno.removeSync(`${checkout}/engine/word.ts`);
    await assert.rejects(script(), /word\.ts/);
  });
});
