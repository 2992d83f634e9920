import type { Item, PageSource } from "../menu/items.ts";

const MAX_LINK_LENGTH = 100;

/** The way into a room from the menu: host one, or type a friend's link. */
export function togetherPage(): PageSource {
  let link = "";
  /** The status at the time of asking. Any newer one is the answer. */
  let askedAt: unknown = null;
  return (menu) => {
    const { status, text } = menu;
    const words = text.together;
    const join = (): void => {
      if (askedAt === status) return;
      askedAt = status;
      menu.send({ type: "joinRoom", link });
    };
    const host: Item = {
      kind: "action",
      id: "host",
      label: words.host,
      note: words.hostNote,
      isPrimary: true,
      run: () => menu.send({ type: "hostRoom" }),
    };
    const field: Item = {
      kind: "text",
      id: "link",
      label: words.link,
      note: words.linkNote,
      value: link,
      maxLength: MAX_LINK_LENGTH,
      placeholder: "192.168.1.20:7625/kqz-mtv-bxr",
      change: (typed) => link = typed,
      submit: join,
    };
    const label = askedAt === status ? words.joining : words.join;
    return {
      id: "together",
      title: words.title,
      lead: words.about,
      thumbnail: { kind: "mode", mode: "versus" },
      sections: [
        { layout: "buttons", items: [host] },
        { layout: "rows", items: [field] },
        { layout: "buttons", items: [{ kind: "action", id: "join", label, run: join }] },
      ],
    };
  };
}
