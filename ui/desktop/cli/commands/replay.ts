import {
  isTranscript,
  MAX_LINE_LENGTH,
  readTranscript,
  type Transcript,
} from "../../../../engine/battle/transcript.ts";
import { decodeLines } from "../../../../engine/decode.ts";
import { Game, type Recording } from "../../../../engine/match/game.ts";
import { abilitiesOf } from "../../../../engine/options/modes.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { decodeFile } from "../../../../engine/store/format.ts";
import { REPLAY_FORMAT } from "../../../../engine/store/replay_file.ts";
import type { Text } from "../../../text/mod.ts";
import type { CallProblem } from "../../../text/wording.ts";
import { gather, readPieces } from "../../disk/files.ts";
import { type Call, type Context, has, valueOf } from "../call.ts";
import { REPLAY_FLAGS } from "../flags.ts";
import { inFile, outputFile, progressMeter, userPath, withProgress } from "../io.ts";
import { printGame } from "./simulate.ts";

/** So much of a first line tells what kind of file it is. */
const SNIFFED_LENGTH = 4096;

/** `snake replay FILE`. With `--check`, `--gif` or both, no display is needed. */
export async function run(call: Call, context: Context): Promise<number> {
  const gifName = valueOf(call, REPLAY_FLAGS.gif);
  const gif = gifName === undefined ? undefined : outputFile(gifName, [call.argument]);
  const check = has(call, REPLAY_FLAGS.check);
  const { replay, transcript } = await load(call.argument, context.text);
  if (gif === undefined && !check) {
    const { openFrontEnd } = await import("../front_end.ts");
    const opening = transcript === undefined ? { replay } : { battle: { transcript } };
    return await openFrontEnd(call, context, { choices: {}, ...opening });
  }
  if (gif !== undefined) {
    if (!abilitiesOf(replay.options).cells) refuse<CallProblem>({ code: "noArenaGif" });
    const { encodeGif } = await import("../../../gif/encode.ts");
    const onProgress = progressMeter(context.text.cli.filming);
    const bytes = await encodeGif(replay, call.settings.theme ?? "mode", { onProgress });
    onProgress(1);
    gif.finish(bytes);
  }
  if (check) {
    printGame(
      withProgress(Game.restore(replay), context.text.cli.checking),
      transcript !== undefined,
    );
  }
  return 0;
}

/** One of our recordings, or a battle's file of any size; then there is a `transcript` too. */
async function load(
  file: string,
  text: Text,
): Promise<{ replay: Recording; transcript?: Transcript }> {
  // Standard input can be read only once, so the piece that tells the kind is put back.
  const rest = readPieces(userPath(file));
  const first = inFile(text, { file }, () => rest.next().value!);
  const pieces = (function* () {
    yield first;
    yield* rest;
  })();
  if (inFile(text, { file }, () => beginsBattle(first))) {
    const { pastBattle } = await import("../../battle/game_file.ts");
    return inFile(text, { file }, () => {
      const transcript = readTranscript(decodeLines(pieces, MAX_LINE_LENGTH));
      return { replay: pastBattle(transcript).recording, transcript };
    });
  }
  return inFile(text, { file }, () => {
    const replay = decodeFile(REPLAY_FORMAT, gather(pieces, REPLAY_FORMAT.megabytes));
    // Its level and its snakes are checked by setting them up.
    new Game(replay.options, { rules: replay.rules });
    return { replay };
  });
}

function beginsBattle(piece: Uint8Array): boolean {
  for (const line of decodeLines([piece], SNIFFED_LENGTH)) {
    if (line.trim()) return isTranscript(line);
  }
  return false;
}
