/** What a session gets from this machine. */
import { systemClock } from "../../engine/match/clock.ts";
import type { Services } from "../../engine/session/services.ts";
import { sweepTemporaryFiles, systemDisk } from "./disk/files.ts";
import { dataFolder, gameFolders } from "./disk/folders.ts";
import { platformOf } from "./platform/mod.ts";

/** The data folder is tidied this long after the start, so as not to hold up the first picture. */
const SWEEP_AFTER_MS = 2000;

export function systemServices(): Services {
  Deno.unrefTimer(Number(setTimeout(() => sweepTemporaryFiles(dataFolder()), SWEEP_AFTER_MS)));
  return {
    clock: platformOf().exact?.(systemClock) ?? systemClock,
    home: dataFolder(),
    disk: systemDisk,
    gameFolders,
    newSeed: () => crypto.getRandomValues(new Uint32Array(1))[0],
    async exportGif(recording, { theme, snakes }, watch): Promise<string> {
      const { encodeGif } = await import("../gif/encode.ts");
      const { downloadsFolder, writeNewFile } = await import("./disk/downloads.ts");
      const bytes = await encodeGif(recording, theme, { ...watch, looks: snakes });
      const stem = `snake-${recording.options.mode}-${recording.score}`;
      return await writeNewFile(downloadsFolder(), stem, "gif", bytes);
    },
    openBattle: async (opening, host) =>
      (await import("./battle/activity.ts")).openBattle(opening, host),
  };
}
