import assert from "node:assert/strict";
import { GameTab } from "../../scripts/rig/browser.ts";
import { BROWSER, e2e, WINDOW } from "../../scripts/rig/needs.ts";
import { scratchFolder, sleep, until } from "../../scripts/rig/program.ts";
import { SoundServer } from "../../scripts/rig/sound_server.ts";
import { GameWindow } from "../../scripts/rig/window.ts";

/** Runs in the page, and notes each sound that it starts. Only the music is in stereo. */
const EAVESDROP = `{
  globalThis.sounds = [];
  globalThis.vibrations = 0;
  navigator.vibrate = () => ++vibrations > 0;
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when) {
    const kind = this.loop ? "hum" : this.buffer.numberOfChannels === 2 ? "bar" : "effect";
    const sound = { kind, ended: false };
    sounds.push(sound);
    globalThis.audio = this.context;
    this.addEventListener("ended", () => sound.ended = true);
    start.call(this, when);
  };
}`;

type Sound = { kind: "bar" | "effect" | "hum"; ended: boolean };

async function eavesdrop({ page }: GameTab) {
  const scripts: Promise<string>[] = [];
  page.on("response", (response) => scripts.push(response.text().catch(() => "")));
  await page.addInitScript(EAVESDROP);
  await page.reload();
  await page.locator(".app").waitFor();
  const all = () => page.evaluate<Sound[]>("sounds");
  return {
    all,
    hear: (kind: Sound["kind"]) =>
      until(kind, async () => (await all()).find((sound) => sound.kind === kind && !sound.ended)),
    silence: () => until("silence", async () => (await all()).every(({ ended }) => ended)),
    hasFetchedMusic: async () => (await Promise.all(scripts)).some((text) => /Cmaj7/.test(text)),
  };
}

e2e("the music and the effects start and stop with the game", BROWSER, async (t) => {
  await using tab = await GameTab.open(["--mode", "garden", "--seed", "1", "--speed", "500"]);
  const { all, hear, silence, hasFetchedMusic } = await eavesdrop(tab);

  await t.step("the title screen is silent, and play has music", async () => {
    await until("the music to be fetched", hasFetchedMusic);
    assert.deepEqual(await all(), []);
    await tab.press("ArrowRight");
    await hear("bar");
  });

  await t.step("M mutes, and brings the music back", async () => {
    await tab.press("KeyM");
    await silence();
    assert.notEqual(tab.frame?.phase, "over");
    await tab.press("KeyM");
    await hear("bar");
  });

  await t.step("a pause stops the music and suspends the context", async () => {
    await tab.press("Space");
    await silence();
    await until("suspension", () => tab.page.evaluate("audio.state === 'suspended'"));
    await tab.press("Space");
    await hear("bar");
  });

  await t.step("a crash is heard and felt, and ends the music", async () => {
    await tab.press("ArrowUp");
    await tab.phase("over");
    await until("a crash", async () => (await all()).at(-1)!.kind === "effect");
    await silence();
    assert.deepEqual([await tab.page.evaluate("vibrations"), tab.errors], [1, []]);
  });
});

e2e("with the music off none of it is fetched, and a boost still hums", BROWSER, async () => {
  await using tab = await GameTab.open(["--mode", "arena", "--seed", "1", "--music", "off"]);
  const { all, hear, silence, hasFetchedMusic } = await eavesdrop(tab);
  await tab.page.locator("canvas").first().waitFor();
  await tab.press("Enter");
  await tab.phase("playing");
  await tab.page.keyboard.down("KeyA");
  await hear("hum");
  await tab.press("Space");
  await silence();
  assert.ok((await all()).every(({ kind }) => kind !== "bar"));
  assert.deepEqual([await hasFetchedMusic(), tab.errors], [false, []]);
});

const GARDEN = ["--mode", "garden", "--seed", "1"];

e2e("with no sound card, the window leaves standard error empty", WINDOW, async () => {
  await using nowhere = await scratchFolder();
  const env = { XDG_RUNTIME_DIR: nowhere.path, PULSE_SERVER: "", GST_PLUGIN_SYSTEM_PATH_1_0: "" };
  await using app = await GameWindow.open(GARDEN, { env });
  await app.press("Right");
  await until("the game to end", () => Deno.stat(`${app.home}/last.replay`).catch(() => null));
  await sleep(500);
  assert.equal(await app.close(), 0);
  assert.equal(app.game.stderr, "");
});

const PULSE = [...WINDOW, "pulseaudio", "pulseaudio-utils", "gstreamer1.0-plugins-good"] as const;

e2e("the window plays through PulseAudio", PULSE, async () => {
  await using server = await SoundServer.start();
  const peak = await server.record();
  await using app = await GameWindow.open(GARDEN, { env: server.env });
  assert.equal(await peak(), 0);
  await app.press("Right");
  await until("sound", async () => await peak() > 500);
  await until("silence after the crash", async () => await peak() === 0);
  assert.doesNotMatch(app.game.stderr, /gst|alsa|pulse/i);
});

e2e("the window's game goes on when the sound server ends in the middle of it", PULSE, async () => {
  await using server = await SoundServer.start();
  const peak = await server.record();
  const flags = ["--autopilot", "--theme", "retro", "--seed", "1", "--speed", "40"];
  await using app = await GameWindow.open(flags, { env: server.env });
  await app.press("Shift_L");
  await until("sound", async () => await peak() > 500);
  await server[Symbol.asyncDispose]();
  const length = (await app.picture()).find("o").length;
  await app.until("five more meals", (picture) => picture.find("o").length >= length + 5);
});
