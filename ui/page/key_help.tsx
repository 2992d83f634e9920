import type { JSX } from "preact";
import { type Action, bindingsOf, keyLabel, steeringOf } from "../keys.ts";
import type { Link } from "./link.ts";

/** What the keys do, and for each the rows of keys that do it. */
type Help = [meaning: string, ...rows: Action[][]];

/** The keys that count at present, drawn from the bindings. */
export function KeyHelp({ link }: { link: Link }): JSX.Element {
  const bindings = bindingsOf(link.status.settings.keys);
  return (
    <section>
      <h2>{link.text.game.keys}</h2>
      <dl class="keys">
        {helpFor(link).map(([meaning, ...rows]) => (
          <div key={meaning}>
            <dt>{meaning}</dt>
            <dd>
              {rows.map((row) => (
                <Keys
                  key={row[0]}
                  codes={row.map((action) => bindings[action])}
                  link={link}
                />
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function Keys({ codes, link }: { codes: string[]; link: Link }): JSX.Element {
  return (
    <span class="keycaps">
      {codes.map((code) => <kbd key={code}>{keyLabel(code, link.text.game.space)}</kbd>)}
    </span>
  );
}

function helpFor(
  { status: { options, settings, arcade }, frame, text: { game: words } }: Link,
): Help[] {
  const { view, pace, plan, replay, phase } = frame, { actions } = words;
  const one = (action: keyof typeof actions): Help => [actions[action], [action]];
  const speed: Help = [`${words.pace} ${pace}×`, ["slower", "faster"]];
  const mute: Help = [settings.muted ? words.unmute : actions.mute, ["mute"]];
  const usual = [one("pause"), one("restart")];

  if (replay) {
    return [one("pause"), [words.replay.step, ["left1", "right1"]], speed, one("restart")];
  }
  if (plan) return [[words.takeOver, steeringOf(0)], ...pace ? [speed] : [], one("path"), ...usual];
  if (pace) return [speed, ...usual];
  if (view.kind === "arena") {
    return [[`${words.steer} (${words.mouse})`, ["left1", "right1"]], [actions.boost, [
      "boost",
      "cruise",
    ]], ...usual];
  }
  if (options.players > 1) return [...usual, mute];
  const steer: Help = [words.steer, steeringOf(0), steeringOf(1)];
  if (view.snakes.length > 5) return [steer, one("pause")];
  const last = phase === "over" && !arcade ? [one("watch")] : [one("autopilot")];
  return [steer, ...usual, ...last, mute];
}
