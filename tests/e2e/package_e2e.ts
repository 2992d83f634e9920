import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { e2e, WINDOW } from "../../scripts/rig/needs.ts";
import { output, ROOT, scratchFolder } from "../../scripts/rig/program.ts";
import { GameWindow } from "../../scripts/rig/window.ts";
import { flagNames } from "../../ui/desktop/cli/command_table.ts";
import { libraryPath } from "../../ui/desktop/window/assets.ts";
import { isWaiting } from "./round.ts";

const ENTRY = "usr/share/applications/deno-snake.desktop";
const APT = ["apt-get", "-y", "-oDPkg::Lock::Timeout=120"];

e2e(
  "the Debian package",
  [...WINDOW, "desktop-file-utils", "libglib2.0-bin", "dpkg", "binutils"],
  async (t) => {
    await using folder = await scratchFolder();
    const task = [Deno.execPath(), "task", "package", "--offline", "--folder", folder.path];
    const [deb] = (await output(task, { cwd: ROOT })).match(/\S+\.deb/)!;
    const tree = `${folder.path}/tree`;
    await output(["dpkg-deb", "--extract", deb, tree]);

    await t.step("its dependencies bring every library that the window links", async () => {
      const declared = (await output(["dpkg-deb", "--field", deb, "Depends"])).split(",")
        .map((entry) => entry.trim().split(" ")[0]);
      const brought = await output(["apt-cache", "depends", "--recurse", "-i", ...declared]);
      const linked = await output(["readelf", "--dynamic", libraryPath()!]);
      for (const [, file] of linked.matchAll(/NEEDED.*\[(.*)\]/g)) {
        const owners = await output(["dpkg", "--search", `*/${file}`]);
        const isBrought = (line: string) => brought.split("\n").includes(line.split(":")[0]);
        assert.ok(owners.trim().split("\n").some(isBrought), owners);
      }
    });

    await t.step("has a valid desktop entry", async () => {
      assert.equal(await output(["desktop-file-validate", `${tree}/${ENTRY}`]), "");
    });

    await t.step("has every flag in its man page", () => {
      const page = gunzipSync(Deno.readFileSync(`${tree}/usr/share/man/man6/deno-snake.6.gz`));
      const text = page.toString().replaceAll("\\-", "-");
      for (const flag of flagNames()) assert.ok(text.includes(`\\fB--${flag}`), flag);
    });

    await t.step("has the licences of what it bundles, and of nothing else", () => {
      const text = Deno.readTextFileSync(`${tree}/usr/share/doc/deno-snake/copyright`);
      for (const name of ["Deno", "preact@", "valibot@", "webview-bun@"]) {
        assert.ok(text.includes(`\n${name}`), name);
      }
      assert.doesNotMatch(text, /playwright|fast-check/);
    });

    await t.step({
      name: "installs with apt, starts from its desktop entry, and is removed cleanly (needs root)",
      // A copy that the developer has installed is theirs to keep.
      ignore: Deno.uid() !== 0 || existsSync(`/${ENTRY}`),
      async fn() {
        await output([...APT, "install", "--no-install-recommends", deb]);
        const paths = (await output(["dpkg", "--listfiles", "deno-snake"])).split("\n");
        try {
          // The entry takes no flags, and the picture is read from the retro board's pixels.
          await Deno.writeTextFile(`${folder.path}/settings.json`, '{ "theme": "retro" }');
          const command = ["gio", "launch", `/${ENTRY}`];
          await using app = await GameWindow.open([], { command, home: folder.path });
          try {
            await app.until("a waiting snake", isWaiting);
            assert.match(await app.desktop.run("wmctrl", "-lx"), /deno-snake/);
          } finally {
            await app.close();
          }
        } finally {
          await output([...APT, "remove", "deno-snake"]);
        }
        assert.deepEqual(paths.filter((path) => path.includes("snake") && existsSync(path)), []);
      },
    });
  },
);
