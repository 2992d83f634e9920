import assert from "node:assert/strict";
import { canPlaySound } from "../../ui/desktop/window/audio.ts";

Deno.test("sound needs an output and its plugins, on Linux alone", () => {
  const plugins = (...names: string[]) => ({
    "/usr/lib64/gstreamer-1.0": names.map((name) => `libgst${name}.so`),
  });
  const pipeline = ["coreelements", "app", "audioconvert", "audioresample", "autodetect"];
  const all = plugins(...pipeline, "pulseaudio", "alsa"), server = { "/run/me/pulse": ["native"] };
  const can = (folders: Record<string, string[]>, env = {}, os = "linux") =>
    canPlaySound({
      os,
      arch: "x86_64",
      env: { XDG_RUNTIME_DIR: "/run/me", ...env },
      list: (folder) => folders[folder] ?? [],
    });

  assert.ok(can({}, {}, "darwin"));
  assert.ok(can({ ...all, ...server }));
  assert.ok(can({ ...all, "/dev/snd": ["pcmC0D0p"] }));
  assert.ok(
    can({ ...all, "/mnt/wslg": ["PulseServer"] }, { PULSE_SERVER: "unix:/mnt/wslg/PulseServer" }),
  );
  assert.ok(!can(all));
  assert.ok(!can({ ...all, "/dev/snd": ["timer", "pcmC0D0c"] }));
  assert.ok(!can({ ...all, ...server }, { PULSE_SERVER: "unix:/gone/native" }));
  assert.ok(!can({ ...all, ...server }, { GST_PLUGIN_SYSTEM_PATH: "" }));
  assert.ok(!can({ ...plugins(...pipeline, "alsa"), ...server }));
  assert.ok(!can({ ...plugins("pulseaudio"), ...server }));
});
