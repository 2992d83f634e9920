import { defaultsOf, MODES, takes } from "../../../engine/options/modes.ts";
import { MAX_AT_KEYBOARD } from "../../../engine/options/table.ts";
import type { Command } from "../../../engine/session/protocol.ts";
import type { DisconnectReason, RoomStatus } from "../../../engine/session/room_status.ts";
import { describe } from "../../text/mod.ts";
import { doorsAt } from "../menu/doors.ts";
import { modeCards } from "../menu/home.ts";
import { type Action, type Item, type MenuContext, type Page, stepper } from "../menu/items.ts";
import { MAX_NAME_LENGTH } from "../seats.ts";
import { describeTable } from "../table_name.ts";
import { peopleOf } from "./company.ts";
import { isDisconnected, leadsRoom, mayRejoin } from "./in_room.ts";

/** The menu's first page while this screen is in a room: the lobby, the standings, or the way out. */
export function roomPage(menu: MenuContext, room: RoomStatus): Page {
  if (isDisconnected(room)) return disconnectedPage(menu, room);
  const isLeader = leadsRoom(menu);
  const buttons = room.phase === "playing" ? inMatch(menu, room) : betweenMatches(menu, room);
  return {
    id: "room",
    title: menu.text.together.title,
    lead: gameName(menu, room),
    sections: [
      { layout: "buttons", items: buttons },
      { layout: "rows", items: news(menu, room) },
      {
        layout: "rows",
        items: [...ownFields(menu, room), ...isLeader ? leaderFields(menu, room) : []],
      },
      {
        layout: "buttons",
        items: [...removal(menu, room), ...doorsAt(menu, "home"), exit(menu, room)],
      },
    ],
    focus: buttons[0]?.id,
  };
}

function gameName({ status, text }: MenuContext, { canDraw, fits, choices }: RoomStatus): string {
  if (!canDraw || !fits) return text.game.modes[choices.mode ?? "classic"].name;
  const { options, levelName } = status;
  const { players } = defaultsOf(options.mode);
  return describeTable({ ...options, players }, text, levelName);
}

function news({ text }: MenuContext, room: RoomStatus): Item[] {
  const words = text.together;
  const sentences = [
    room.line === "lost" && words.lost,
    !room.fits && words.tooCrowded,
    !room.canDraw && words.cannotDraw,
  ];
  return sentences.flatMap((label, at): Item[] =>
    label ? [{ kind: "note", id: `news${at}`, label, isProblem: true }] : []
  );
}

function removal(menu: MenuContext, room: RoomStatus): Action[] {
  if (!leadsRoom(menu) || room.members.length < 2) return [];
  const label = menu.text.together.remove;
  return [{ kind: "action", id: "remove", label, run: () => menu.open(removalPage) }];
}

function exit(menu: MenuContext, { role }: RoomStatus): Action {
  const words = menu.text.together;
  return button(menu, "leave", role === "host" ? words.close : words.leave, { type: "leaveRoom" });
}

function removalPage(menu: MenuContext): Page {
  const { status: { room }, text: { together: words } } = menu;
  const rows = room ? peopleOf(menu, room) : [];
  const items = (room?.members ?? []).filter(({ id }) => id !== room?.you).map((
    { id },
  ): Action => ({
    kind: "action",
    id: `member${id}`,
    label: rows.filter(({ member }) => member === id).map(({ name }) => name).join(" · "),
    run(): void {
      menu.send({ type: "removeGuest", member: id });
      menu.back();
    },
  }));
  return {
    id: "removal",
    title: words.remove,
    lead: words.removeNote,
    sections: [{ layout: "rows", items }],
  };
}

function disconnectedPage(
  menu: MenuContext,
  { line, role, link }: RoomStatus & { line: DisconnectReason },
): Page {
  const { together: words, game } = menu.text;
  const rejoin = button(menu, "rejoin", words.rejoin, { type: "joinRoom", link });
  const ownGame = button(menu, "leave", words.ownGame, { type: "leaveRoom" });
  const items = [
    ...mayRejoin(line) ? [rejoin] : [],
    ...role === "browser"
      ? []
      : [ownGame, button(menu, "quit", game.actions.quit, { type: "quit" })],
  ];
  return {
    id: "disconnected",
    title: words.title,
    lead: words.disconnectReasons[line],
    thumbnail: { kind: "mode", mode: "versus" },
    sections: [{ layout: "buttons", items }],
  };
}

// The buttons at the top of the room's page. The first is what Enter does.

export function button(menu: MenuContext, id: string, label: string, command: Command): Action {
  return { kind: "action", id, label, run: () => menu.send(command) };
}

function inMatch(menu: MenuContext, room: RoomStatus): Action[] {
  const { frame, text: { together: words, game } } = menu;
  const back: Action = {
    kind: "action",
    id: "go",
    label: words.back,
    isPrimary: true,
    run: menu.back,
  };
  const ofLeader = !leadsRoom(menu) ? [] : [
    button(menu, "pause", frame.phase === "paused" ? game.resume : words.pause, { type: "toggle" }),
    button(menu, "end", words.endMatch, { type: "endMatch" }),
  ];
  return room.canDraw ? [back, ...ofLeader] : ofLeader;
}

function betweenMatches(menu: MenuContext, room: RoomStatus): Action[] {
  const words = menu.text.together;
  const change: Action = {
    kind: "action",
    id: "game",
    label: words.changeGame,
    run: () => menu.open(gamesPage),
  };
  const replay = !room.result ? [] : [
    button(menu, "watch", words.watch, { type: "watch" }),
    button(menu, "save", words.save, { type: "saveReplay" }),
  ];
  return [
    ...leadsRoom(menu) ? [start(menu, room), change] : [ready(menu, room)],
    ...replay,
    ...refusedRewind(menu),
  ];
}

/** Where a crash at home would offer Rewind, it is shown greyed, with the reason. */
function refusedRewind(menu: MenuContext): Action[] {
  const { status, text } = menu;
  const hasCrashed = status.result?.seats.some(({ death }, seat) =>
    death && status.seats[seat].own
  );
  if (!hasCrashed || !status.can.rewind) return [];
  const refusal = describe(text, { code: "noRewindInRoom" });
  return [{ ...button(menu, "rewind", text.rewind.rewind, { type: "rewind" }), refusal }];
}

function start(menu: MenuContext, room: RoomStatus): Action {
  const { together: words, game } = menu.text;
  const guests = room.members.filter(({ id, people }) => id !== room.you && people.length > 0);
  const readyCount = guests.filter(({ isReady }) => isReady).length;
  const again = room.hasNextLevel ? game.nextLevel : words.rematch;
  return {
    ...button(menu, "go", room.phase === "lobby" ? words.start : again, { type: "startMatch" }),
    isPrimary: true,
    note: guests.length > 0 ? words.readyCount(readyCount, guests.length) : undefined,
  };
}

function ready(menu: MenuContext, room: RoomStatus): Action {
  const words = menu.text.together;
  const { isReady } = room.members.find(({ id }) => id === room.you)!;
  const leader = peopleOf(menu, room).find(({ member }) => member === room.leader)!;
  return {
    ...button(menu, "go", words.ready, { type: "ready", isOn: !isReady }),
    isPrimary: true,
    isOn: isReady,
    note: words.waitingFor(leader.name),
  };
}

function gamesPage(menu: MenuContext): Page {
  return {
    id: "games",
    title: menu.text.together.pickGame,
    sections: [{ layout: "cards", items: modeCards(menu) }],
    focus: menu.status.choices.mode ?? "classic",
  };
}

// What can be set in the lobby: by each screen for itself, and by the leader for all.

function ownFields(menu: MenuContext, room: RoomStatus): Item[] {
  const { status: { settings }, device, text } = menu;
  const name: Item = {
    kind: "text",
    id: "name",
    label: text.menu.settings.name,
    value: settings.name,
    maxLength: MAX_NAME_LENGTH,
    change: (name) => menu.send({ type: "set", settings: { name } }),
  };
  const people = stepper(menu, {
    id: "people",
    label: text.together.atKeyboard,
    note: text.together.atKeyboardNote,
    value: room.members.find(({ id }) => id === room.you)!.people.length,
    values: range(0, MAX_AT_KEYBOARD),
    change: (count) => menu.send({ type: "people", count }),
  });
  return device.kind === "touch" ? [name] : [name, people];
}

function leaderFields(menu: MenuContext, room: RoomStatus): Item[] {
  const { together: words, options } = menu.text;
  const { mode = "classic", rivals: chosen = defaultsOf(mode).rivals } = room.choices;
  const rivals = stepper(menu, {
    id: "rivals",
    label: options.fields.rivals.label,
    value: chosen,
    values: range(...MODES[mode].rivals),
    change: (count) => menu.send({ type: "rivals", count }),
  });
  const lock = stepper(menu, {
    id: "lock",
    label: words.lock,
    note: words.lockNote,
    value: room.isLocked,
    values: [false, true],
    change: (isOn) => menu.send({ type: "lockRoom", isOn }),
  });
  const address = stepper(menu, {
    id: "address",
    label: words.address,
    note: words.addressNote,
    value: new URL(room.link).hostname,
    values: room.addresses,
    change: (address) => menu.send({ type: "hostRoom", address }),
  });
  return [
    ...room.phase !== "playing" && takes(mode, "rivals") ? [rivals] : [],
    lock,
    ...room.addresses.length > 1 ? [address] : [],
  ];
}

function range(least: number, most: number): number[] {
  return Array.from({ length: most - least + 1 }, (_, step) => least + step);
}
