import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { modeCard, twistCard } from "../../art/cards.ts";
import { stillOfView } from "../../art/still.ts";
import { themeFor } from "../../art/themes/themes.ts";
import type { Thumbnail } from "../../model/menu/items.ts";
import { themeOfGame } from "../../model/scene/theme.ts";
import { Still } from "../board/still.tsx";
import { Icon } from "../controls/icon.tsx";
import type { Link } from "../link.ts";

/** A still is costly to draw, so it is made again only when its subject or its look changes. */
export function ThumbnailView(
  { link, thumbnail }: { link: Link; thumbnail: Thumbnail },
): JSX.Element {
  const { theme, snakes } = link.status.settings;
  const subject = JSON.stringify(
    [theme, snakes, thumbnail],
    (key, is) => key === "view" ? is?.tick : is,
  );
  return useMemo(() => {
    if (thumbnail.kind === "icon") return <Icon name={thumbnail.name} />;
    if (thumbnail.kind === "still") {
      const land = themeFor(theme, "daily", { landscape: thumbnail.landscape, looks: snakes });
      return (
        <span class={thumbnail.isCropped ? "thumbnail" : "thumbnail whole"} aria-hidden="true">
          <Still picture={thumbnail.picture} theme={land} crop={thumbnail.isCropped} />
        </span>
      );
    }
    const mode = thumbnail.kind === "twist" ? "classic" : thumbnail.mode;
    const whole = thumbnail.kind === "game" && thumbnail.view?.kind === "grid" && thumbnail.view;
    const card = thumbnail.kind === "twist" ? twistCard(thumbnail.name) : modeCard(mode);
    return (
      <span class={whole ? "thumbnail whole" : "thumbnail"} aria-hidden="true">
        <Still
          picture={whole ? stillOfView(whole) : card}
          theme={themeOfGame(theme, { mode }, snakes)}
          crop={!whole}
        />
      </span>
    );
  }, [subject]);
}
