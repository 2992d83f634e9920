import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { modeCard, twistCard } from "../../art/cards.ts";
import { stillOfView } from "../../art/still.ts";
import type { Picture } from "../../model/menu/items.ts";
import { themeOfGame } from "../../model/scene/theme.ts";
import { Still } from "../board/still.tsx";
import { Icon } from "../controls/icon.tsx";
import type { Link } from "../link.ts";

/** A still is costly to draw, so it is made again only when its subject or its look changes. */
export function PictureView({ link, picture }: { link: Link; picture: Picture }): JSX.Element {
  const { theme, snakes } = link.status.settings;
  const subject = JSON.stringify(
    [theme, snakes, picture],
    (key, is) => key === "view" ? is?.tick : is,
  );
  return useMemo(() => {
    if (picture.kind === "icon") return <Icon name={picture.name} />;
    const mode = picture.kind === "twist" ? "classic" : picture.mode;
    const whole = picture.kind === "game" && picture.view?.kind === "grid" && picture.view;
    const card = picture.kind === "twist" ? twistCard(picture.name) : modeCard(mode);
    return (
      <span class={whole ? "picture whole" : "picture"} aria-hidden="true">
        <Still
          picture={whole ? stillOfView(whole) : card}
          theme={themeOfGame(theme, { mode }, snakes)}
          crop={!whole}
        />
      </span>
    );
  }, [subject]);
}
