import type { Services } from "../../engine/session/services.ts";

/** A session's `exportGif`, for a machine that saves files by `saveFile`. */
export function gifExporter(saveFile: NonNullable<Services["saveFile"]>): Services["exportGif"] {
  return async (recording, { theme, snakes }, watch) => {
    const { encodeGif } = await import("./encode.ts");
    const bytes = await encodeGif(recording, theme, { ...watch, looks: snakes });
    return await saveFile(`snake-${recording.options.mode}-${recording.score}`, "gif", bytes);
  };
}
