import type { JSX } from "preact";
import type { RoomStatus } from "../../../engine/session/room_status.ts";
import { placeOfNumber, themeOf } from "../../model/scene/theme.ts";
import type { State } from "../../model/state.ts";
import { type Company, companyOf, invitationHint } from "../../model/together/company.ts";
import { delayOf } from "../../model/together/in_room.ts";
import type { Text } from "../../text/mod.ts";
import { SnakePreview } from "../board/still.tsx";
import type { PageProps } from "../menu/props.ts";
import { Sections } from "../menu/sections.tsx";
import { addStyles } from "../styles.ts";
import styles from "./room.css" with { type: "text" };

addStyles(styles);

/** The lobby: what is played and who is here on one side, and how to get in on the other. */
export function RoomPage({ link, menu, page: { lead, sections } }: PageProps): JSX.Element {
  const room = menu.status.room!;
  return (
    <div class="room" data-role={room.role} data-room-phase={room.phase}>
      <div>
        <div class="match">
          <p class="lead">{lead}</p>
          <Sections link={link} sections={sections.slice(0, 2)} />
        </div>
        <CompanyList state={menu} company={companyOf(menu, room)} />
        <Sections link={link} sections={sections.slice(2, 3)} />
      </div>
      <div>
        <Invitation room={room} text={menu.text} />
        <Sections link={link} sections={sections.slice(3)} />
      </div>
    </div>
  );
}

function Invitation({ room, text }: { room: RoomStatus; text: Text }): JSX.Element {
  const { code, link, isLocked } = room;
  const squares = code.flatMap((row, y) =>
    Array.from(row.matchAll(/1+/g), ({ 0: run, index: x }) => `M${x} ${y}h${run.length}v1H${x}z`)
  );
  const lastSlash = link.lastIndexOf("/") + 1;
  return (
    <section class={isLocked ? "invitation locked" : "invitation"}>
      <svg
        viewBox={`0 0 ${code.length} ${code.length}`}
        role="img"
        aria-label={text.together.qrCode}
      >
        <path d={squares.join("")} />
      </svg>
      <p class="link">
        <span>{link.slice(0, lastSlash)}</span>
        <b>{link.slice(lastSlash)}</b>
      </p>
      <small>{invitationHint(room, text)}</small>
    </section>
  );
}

/** The people in the room with their snakes, or a match's standings. */
function CompanyList({ state, company }: { state: State; company: Company }): JSX.Element {
  const words = state.text.together;
  const skins = themeOf(state.status).snakes;
  return (
    <section class="company">
      <h2>
        {company.heading} <small>{delayOf(state)}</small>
      </h2>
      <ul aria-live="polite" data-crowded={company.rows.length > 6 || undefined}>
        {company.rows.map(({ name, snake, look, number = 1, isOwn, tag, place, result }, at) => (
          <li key={at} class={isOwn ? "own" : undefined} data-tag={tag}>
            {place && <span class="place" data-place={place}>{place}</span>}
            <span class="snake">
              {look && (
                <SnakePreview
                  look={look}
                  place={placeOfNumber(number)}
                  skin={snake === null ? undefined : skins[snake % skins.length]}
                />
              )}
            </span>
            <b>
              <bdi>{name}</bdi>
            </b>
            {tag && <span class="tag">{words.tags[tag]}</span>}
            {result && <span class="result">{result}</span>}
          </li>
        ))}
      </ul>
    </section>
  );
}
