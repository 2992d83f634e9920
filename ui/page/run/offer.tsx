import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { curseCard, rewardCard } from "../../art/run/cards.ts";
import type { Theme } from "../../art/themes/theme.ts";
import type { CardFace, Offer } from "../../model/run/offer.ts";
import { CARD_LAND, themeOfLand } from "../../model/run/theme.ts";
import { Still } from "../board/still.tsx";
import type { Link } from "../link.ts";

interface Props {
  offer: Offer;
  link: Link;
}

/** The three cards. The arrows and Enter are the game's own keys, so no button takes the focus. */
export function OfferView({ offer, link }: Props): JSX.Element {
  const { lead, title, cards, notes, isOpen } = offer;
  const { status: { settings }, text: { run: words } } = link;
  const theme = useMemo(() => themeOfLand(settings, CARD_LAND), [settings]);
  return (
    <section class="run-screen offer" aria-labelledby="offer-title">
      <header>
        <p>{lead}</p>
        <h2 id="offer-title">{title}</h2>
      </header>
      <div class="run-cards">
        {cards.map((face, card) => (
          <button
            key={face.card.curse}
            type="button"
            class={face.isChosen ? "run-card chosen" : "run-card"}
            aria-current={face.isChosen}
            disabled={!isOpen}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => link.send({ type: "pick", card })}
          >
            <CardView face={face} link={link} theme={theme} />
          </button>
        ))}
      </div>
      <footer>
        <p>{notes.join(" ")}</p>
        {isOpen && link.state.device.kind !== "touch" && (
          <p class="run-keys">
            <kbd>←</kbd>
            <kbd>→</kbd> {words.point} <kbd>Enter</kbd> {words.take}
          </p>
        )}
      </footer>
    </section>
  );
}

function CardView(
  { face, link, theme }: { face: CardFace; link: Link; theme: Theme },
): JSX.Element {
  const { card, curse, reward, pair } = face;
  const words = link.text.run;
  const bad = useMemo(() => curseCard(card.curse), [card.curse]);
  const good = useMemo(() => rewardCard(card.reward), [card.reward]);
  return (
    <>
      <span class="half curse">
        <Still picture={bad} theme={theme} />
        <b>
          <small>{words.curse}</small> {curse.name}
        </b>
        <span>{curse.line}</span>
      </span>
      <span class="half reward">
        <Still picture={good} theme={theme} />
        <b>
          <small>{words.reward}</small> {reward.name}
        </b>
        <span>
          {reward.line} {reward.limit && <i>{reward.limit}</i>}
        </span>
        {pair && <em>★ {pair}</em>}
      </span>
    </>
  );
}
