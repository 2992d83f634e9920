import { defaultsOf } from "../../../engine/options/modes.ts";
import type { Parting, RoomStatus } from "../../../engine/session/room_status.ts";
import { roomDoors } from "../menu/home.ts";
import type { Action, Item, MenuContext, Page } from "../menu/items.ts";
import { describeTable } from "../table_name.ts";
import { peopleOf } from "./company.ts";
import { hasParted, leadsRoom, mayRejoin } from "./in_room.ts";
import { betweenMatches, button, inMatch } from "./room_buttons.ts";
import { leaderFields, ownFields } from "./room_fields.ts";

/** The menu's first page while this screen is in a room: the lobby, the standings, or the way out. */
export function roomPage(menu: MenuContext, room: RoomStatus): Page {
  if (hasParted(room)) return partingPage(menu, room);
  const isLeader = leadsRoom(menu);
  const buttons = room.stage === "playing" ? inMatch(menu, room) : betweenMatches(menu, room);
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
      { layout: "buttons", items: [...removal(menu, room), ...roomDoors(menu), exit(menu, room)] },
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

function partingPage(
  menu: MenuContext,
  { line, role, link }: RoomStatus & { line: Parting },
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
    id: "parting",
    title: words.title,
    lead: words.partings[line],
    picture: { kind: "mode", mode: "versus" },
    sections: [{ layout: "buttons", items }],
  };
}
