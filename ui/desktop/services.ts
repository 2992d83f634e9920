/** What a session gets from this machine. */
import { systemClock } from "../../engine/match/clock.ts";
import type { Services } from "../../engine/session/services.ts";
import { gifExporter } from "../gif/export.ts";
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
    newSeed,
    exportGif: gifExporter(saveFile),
    saveFile,
    openBattle: async (opening, host) =>
      (await import("./battle/activity.ts")).openBattle(opening, host),
  };
}

export function newSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

async function saveFile(stem: string, extension: string, bytes: Uint8Array): Promise<string> {
  const { downloadsFolder, writeNewFile } = await import("./disk/downloads.ts");
  return await writeNewFile(downloadsFolder(), stem, extension, bytes);
}
