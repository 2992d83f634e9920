import assert from "node:assert/strict";
import { pointOf } from "../../engine/grid/cells.ts";
import type { GridView } from "../../engine/grid/view.ts";
import { Game } from "../../engine/match/game.ts";
import { Replay } from "../../engine/match/replay.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import { Refusal } from "../../engine/refusal.ts";
import { e2e } from "../../scripts/rig/needs.ts";
import { output, scratchFolder, SNAKE } from "../../scripts/rig/program.ts";
import { themeFor } from "../../ui/art/themes/themes.ts";
import { downloadsFolder, writeNewFile } from "../../ui/desktop/disk/downloads.ts";
import { encodeGif } from "../../ui/gif/encode.ts";
import { Scene } from "../../ui/model/scene/scene.ts";

e2e("ImageMagick finds each tick of the game in its GIF", ["imagemagick"], async () => {
  await using folder = await scratchFolder();
  const choices = { width: 8, height: 6, food: 5 }, theme = themeFor("retro", "classic");
  const game = new Game(resolveOptions(choices, { seed: 3, today: "2026-01-01" }));
  game.controls.handover!.engaged = true;
  while (game.world.pulse() !== "over") {
    if (game.log.ticks === 30) game.controls.handover!.engaged = false;
    game.advance();
  }
  const file = await writeNewFile(
    folder.path,
    "game",
    "gif",
    await encodeGif(game.recording(), "retro"),
  );
  const [width, height] = (await output(["identify", "-format", "%w %h", `${file}[0]`])).split(" ")
    .map(Number);
  const args = [file, "-coalesce", "-depth", "8", "rgb:-"];
  const { stdout: rgb } = await new Deno.Command("convert", { args }).output();
  assert.equal(rgb.length, 3 * width * height * (game.log.ticks + 1));

  const replay = new Replay(game.recording()), scene = new Scene(), seen = new Set();
  const colours: Record<string, string> = {
    head: theme.snakes[0].head,
    body: theme.snakes[0].body,
    empty: theme.empty,
    wall: theme.wall,
    food: theme.food,
    hit: "#ffffff",
  };
  for (let tick = 0; tick <= game.log.ticks; tick++, replay.step()) {
    const view = replay.world.viewer().view(true) as GridView, size = width / view.width;
    for (const cell of scene.apply(view)) {
      const [column, row] = pointOf(view, cell), look = scene.look(cell);
      const x = (column + 0.5) * size, y = height - (view.height - row - 0.5) * size;
      const at = 3 * ((tick * height + y - 1) * width + x - 1), kind = look.hit ? "hit" : look.kind;
      assert.equal(
        `#${rgb.subarray(at, at + 3).toHex()}`,
        colours[kind],
        `tick ${tick}, cell ${cell}`,
      );
      seen.add(kind);
    }
  }
  assert.equal(seen.size, Object.keys(colours).length);
});

e2e("replay --gif draws a recorded game", ["imagemagick"], async () => {
  await using folder = await scratchFolder();
  const recording = `${folder.path}/game.json`, gif = `${folder.path}/game.gif`;
  await output([...SNAKE, "simulate", "--seed", "1", "--moves", "RRUUL", "--record", recording]);
  await output([...SNAKE, "replay", recording, "--gif", gif]);
  assert.equal(await output(["identify", "-format", "%T ", gif]), `72 ${"4 ".repeat(14)}242 `);
});

e2e("a saved GIF replaces no file, and a folder that cannot be had is refused", [], async () => {
  await using folder = await scratchFolder();
  const files = await Promise.all(
    [1, 2, 3].map((byte) => writeNewFile(folder.path, "a", "gif", Uint8Array.of(byte))),
  );
  assert.deepEqual(files.map((file) => [...Deno.readFileSync(file)]), [[1], [2], [3]]);
  await assert.rejects(
    writeNewFile(files[0], "a", "gif", Uint8Array.of(4)),
    (error) => error instanceof Refusal && error.problem.code === "cannotWrite",
  );
});

e2e("GIFs go to SNAKE_HOME, the desktop's downloads folder, Downloads, or home", [], async () => {
  await using folder = await scratchFolder();
  const home = folder.path, env = { HOME: home, XDG_CONFIG_HOME: home, SNAKE_HOME: "" };
  assert.equal(downloadsFolder(env), home);
  await Deno.mkdir(`${home}/Downloads`);
  await Deno.writeTextFile(`${home}/user-dirs.dirs`, '# Names\nXDG_DOWNLOAD_DIR="$HOME/下载"\n');
  assert.equal(downloadsFolder(env), `${home}/Downloads`);
  await Deno.mkdir(`${home}/下载`);
  assert.equal(downloadsFolder(env), `${home}/下载`);
  assert.equal(downloadsFolder({ ...env, SNAKE_HOME: "/games" }), "/games");
});
