/** The buttons at the top of the room's page. The first is what Enter does. */
import type { Command } from "../../../engine/session/protocol.ts";
import type { RoomStatus } from "../../../engine/session/room_status.ts";
import { modeCards } from "../menu/home.ts";
import type { Action, MenuContext, Page } from "../menu/items.ts";
import { peopleOf } from "./company.ts";
import { leadsRoom } from "./in_room.ts";

export function button(menu: MenuContext, id: string, label: string, command: Command): Action {
  return { kind: "action", id, label, run: () => menu.send(command) };
}

export function inMatch(menu: MenuContext, room: RoomStatus): Action[] {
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

export function betweenMatches(menu: MenuContext, room: RoomStatus): Action[] {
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
  ];
}

function start(menu: MenuContext, room: RoomStatus): Action {
  const { together: words, game } = menu.text;
  const guests = room.members.filter(({ id, people }) => id !== room.you && people.length > 0);
  const readyCount = guests.filter(({ isReady }) => isReady).length;
  const again = room.hasNextLevel ? game.nextLevel : words.rematch;
  return {
    ...button(menu, "go", room.stage === "lobby" ? words.start : again, { type: "startMatch" }),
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
