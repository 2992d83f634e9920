import assert from "node:assert/strict";
import { FEAST, Screen } from "./screen.ts";

Deno.test("the web game offers a backup, and no room, no bots and no Quit", () => {
  const offered = (site?: string) => {
    const ids = [[], ["More"], ["With friends"]].flatMap((way) =>
      Object.assign(new Screen(), { site }).openMenu().choose(...way).items.map(({ id }) => id)
    );
    return ["together", "bots", "quit", "backup", "editor"].filter((id) => ids.includes(id));
  };
  assert.deepEqual(offered(), ["together", "bots", "quit", "backup", "editor"]);
  assert.deepEqual(offered("https://example.org/"), ["backup", "editor"]);
});

Deno.test("the desktop's Challenge page takes a link", () => {
  const screen = new Screen().openMenu().choose("More", "Challenge");
  screen.set("Code", "https://example.org/snake/#daily=2026-12-25").choose("Start");
  assert.deepEqual([screen.status.options.date, screen.status.toBeat], ["2026-12-25", null]);
});

Deno.test("the web game shares a link, to a daily too", () => {
  for (const choices of [FEAST, { mode: "daily" }] as const) {
    const screen = new Screen(choices);
    while (screen.phase !== "over") screen.steer(choices === FEAST ? "R" : "UR").wait(5000);
    const code = screen.status.credit!.challenge;
    screen.site = "https://example.org/";
    assert.ok(screen.dialog!.share!.message.endsWith(` https://example.org/#challenge=${code}`));
  }
});
