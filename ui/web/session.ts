/** A session as the web game has it. The build runs one too, for the board of a first visit. */
import { systemClock } from "../../engine/match/clock.ts";
import { readInvitation } from "../../engine/options/invitation.ts";
import type { Services } from "../../engine/session/services.ts";
import { Session } from "../../engine/session/session.ts";

export type Surroundings = Pick<Services, "disk" | "saveFile" | "exportGif">;

/** `firstSeed` is that of the first game. */
export function openSession(
  language: string,
  around: Surroundings,
  firstSeed?: number,
): Promise<Session> {
  const seeds = firstSeed === undefined ? [] : [firstSeed];
  return Session.open({ language, choices: {} }, () => {}, {
    ...around,
    clock: systemClock,
    home: "snake",
    gameFolders: () => ({ nibbles: [], nsnake: [] }),
    newSeed: () => seeds.pop() ?? crypto.getRandomValues(new Uint32Array(1))[0],
  });
}

/** Opens the game of a link. A game that was running stays in the list of unfinished ones. */
export function follow(session: Session, link: string): void {
  if (link.length <= "#".length) return;
  const line = session.connect(() => {});
  try {
    line.send({ type: "play", ...readInvitation(link) });
  } catch (error) {
    line.send({ type: "leave" });
    session.refuse(error);
  }
  line.close();
}
