/** The game in a browser, its links, and backups. */
import type { InvitationProblem } from "../../../engine/options/invitation.ts";
import type { BackupProblem, Gains } from "../../../engine/store/backup/backup_file.ts";
import { listGains, type StorageProblem, type Wording } from "../wording.ts";

export const tooOld = ({ safari, chrome, firefox }: Record<string, string>): string =>
  `This browser is too old for Snake. It needs iOS or Safari ${safari}, Chrome ${chrome} or Firefox ${firefox}, or a later one.`;

export const web = {
  about: "The classic game, and many ways more to play it. It works offline.",
  noScripts: "Snake needs JavaScript. Allow it for this page.",
  notLoaded: "Snake could not be loaded. Check the connection, and reload the page.",
  withFriends: "At one keyboard, or against the computer.",
  steerToRestart: "Steer to play again.",
  noLevels: "Nothing here yet. Save a level in the editor.",
  levelSaved: "Saved in this browser",
  beatIt: (link: string): string => `Beat it here: ${link}`,
  copyLink: "Copy link",
  linkCopied: "The link is copied. It opens straight into this level.",
  backup: {
    title: "Backup",
    note: "Your data, to keep or to take along",
    byCommand: "To take one in, use: snake restore FILE",
    lead:
      "One file holds your scores, record, games, levels and settings. Taking one in adds to what is here, and overwrites nothing.",
    save: "Save a backup",
    restore: "Take in a backup",
  },
  commands: {
    backup: "Write all your data to one file",
    restore: "Add a backup's data to yours",
  },
};

const GAINS: Record<keyof Gains, readonly [one: string, many: string]> = {
  scores: ["high score", "high scores"],
  games: ["finished game", "finished games"],
  unfinished: ["unfinished game", "unfinished games"],
  levels: ["level file", "level files"],
  stages: ["campaign result", "campaign results"],
  settings: ["setting", "settings"],
};

export const webProblems: Wording<InvitationProblem | BackupProblem | StorageProblem> = {
  linkUnknown: () =>
    "This link is damaged, or from a newer Snake. Ask for it again, or update the game.",
  linkDate: () => "The date in this link is damaged. It should look like #daily=2026-12-25.",
  linkNoLevel: () => "There is no level in this link. Ask for it again.",
  backupRefused: () => "Nothing was taken from this backup.",
  backupName: (p) => `It names a file outside the data folder: "${p.name}".`,
  backupPart: (p) => `${p.name} in it cannot be used.`,
  backupCrowded: (p) => `It holds more than ${p.most} files, which no backup of Snake's does.`,
  backupSaved: (p) =>
    `Saved as ${p.file}${
      p.leftOut ? ` (too long to fit: the replays of ${p.leftOut} of the scores)` : ""
    }`,
  backupMerged({ gains }) {
    const list = listGains(gains, (gain, count) => `${count} ${GAINS[gain][Number(count > 1)]}`);
    return list.length > 0
      ? `Taken in: ${list.join(", ")}.`
      : "All that this backup holds is here already.";
  },
  backupHalfMerged: () =>
    "Only a part of the backup could be saved. Free some space, and take it in again.",
  storageFull: () =>
    "The browser's storage is full. You can play on, but it lasts only while this tab is open. Free some space, or save a backup.",
  storageForbidden: () =>
    "The browser lets Snake store nothing. You can play on, but it lasts only while this tab is open. A backup keeps it.",
};
