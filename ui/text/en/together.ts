import type { DisconnectReason, RoomProblem } from "../../../engine/session/room_status.ts";
import type { Wording } from "../wording.ts";

const disconnectReasons: Record<DisconnectReason, string> = {
  closed: "The host has closed the room.",
  removed: "You have been removed from the room.",
  locked: "The room is locked. Ask the host to unlock it.",
  full: "The room is full. Try again when somebody has left.",
  replaced: "You are now playing in another tab.",
  version: "The host has another version of Snake. Open the link in a browser instead.",
  gone: "The host no longer answers.",
  nonsense: "The host sent something that makes no sense, so Snake has left the room.",
  left: "You have left the room.",
};

export const together = {
  title: "Play together",
  about: "Friends on the same network join from their own Snake, a terminal or a browser.",
  host: "Host a game",
  hostNote: "Opens a room on your network. If a firewall asks, allow private networks.",
  link: "Or join a friend",
  linkNote: "Type or paste their link.",
  join: "Join",
  joining: "Joining…",

  invite: "Scan the code, or open the link",
  onlyHere: "Only this machine can open this link.",
  qrCode: "The link as a QR code",
  address: "Address",
  addressNote: "This machine has several. Pick the one on your friends' network.",
  people: (count: number): string => count === 1 ? "1 player" : `${count} players`,
  more: (count: number): string => `and ${count} more`,
  watcher: "Spectator",
  you: (name: string): string => `${name} (you)`,
  tags: {
    leader: "Leader",
    ready: "Ready",
    notReady: "Not ready",
    playing: "Playing",
    watching: "Watching",
    away: "Away",
  },
  pilots: "pilot",
  standings: "Standings",
  rounds: (wins: number): string => wins === 1 ? "1 round" : `${wins} rounds`,

  start: "Start",
  rematch: "Rematch",
  readyCount: (ready: number, guests: number): string => `${ready} of ${guests} ready`,
  ready: "I'm ready",
  waitingFor: (leader: string): string => `${leader} starts the match.`,
  changeGame: "Change game",
  pickGame: "Pick a game",
  back: "Back to the match",
  pause: "Pause for all",
  endMatch: "End the match",
  watch: "Watch replay",
  save: "Save replay",
  atKeyboard: "Players here",
  atKeyboardNote: "Share this keyboard, or pick 0 to watch.",
  lock: "Lock the room",
  lockNote: "Nobody new can come in.",
  remove: "Remove a guest",
  removeNote: "Lock the room too, or they can come back as somebody new.",
  leave: "Leave the room",
  close: "Close the room",
  ownGame: "Back to my own game",
  rejoin: "Join again",

  tooCrowded: "The snakes do not fit on this board. Pick a larger one, or fewer snakes.",
  cannotDraw:
    "A terminal cannot draw this game, so you sit it out. Open the link in a browser to play.",
  latecomer: "You are watching, and play in the next match.",
  out: "You are out. The others play on.",
  knocking: "Leave this page open, and you will join as soon as you can.",
  takenOver: "A pilot has your snake. Steer to take it back.",
  ended: "The match has been ended.",
  lost: "The connection is lost. Trying again…",
  delay: (milliseconds: number): string => `Delay ${milliseconds} ms`,
  disconnectReasons,

  commands: {
    host: "Open a room for friends on your network, and print its link",
    join: "Join a friend's room",
  },
  flags: {
    bind: "The address to listen at",
    port: "The port to listen at. With 0, any free one",
    serve: "Host with no player and no display. The first guest leads",
    players: "How many play at this keyboard",
  },
  serving: "The room is open. The first guest leads, and Ctrl+C closes it.",
  otherLinks: "On this machine's other networks, use --bind with one of:",
};

export const togetherProblems: Wording<RoomProblem> = {
  notALink: (p) =>
    `"${p.found}" is not a room's link. One looks like http://192.168.1.20:7625/kqz-mtv-bxr.`,
  noRoomThere: (p) =>
    `No room answers at ${p.host}. Check the link, that you are on the host's network, ` +
    "and that their firewall lets Snake in.",
  wrongSecret: () => "This link opens no room. Check its last nine letters, or ask for a new one.",
  tooManyTries: () => "There have been too many tries. Wait a few seconds, and try again.",
  turnedAway: (p) => disconnectReasons[p.cause],
  notOurAddress: (p) =>
    `${p.address} is not an address of this machine. It has ${p.known.join(", ")}.`,
  portInUse: (p) => `Port ${p.port} is in use. Choose another with --port, or leave that out.`,
  cannotListen: (p) => `Cannot listen at port ${p.port} (${p.reason}). Choose another with --port.`,
  noRewindInRoom: () => "A room's match is everybody's, so it cannot be rewound.",
  replayTooLong: () =>
    "This replay is too long to send. A host who played has it as their last game.",
  replaySaved: (p) => `Saved as ${p.file}`,
};
