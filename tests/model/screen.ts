import assert from "node:assert/strict";
import { bindingsOf, commandOfKey, keyLabel } from "../../ui/model/input/keys.ts";
import { type Layout, LAYOUTS } from "../../ui/model/input/layout.ts";
import { type Item, step } from "../../ui/model/menu/items.ts";
import { Menu } from "../../ui/model/menu/menu.ts";
import { panelOf } from "../../ui/model/panel/panel.ts";
import { dialogOf } from "../../ui/model/popups/dialog.ts";
import type { Device, State } from "../../ui/model/state.ts";
import { textFor } from "../../ui/text/mod.ts";
import { Table } from "../session/table.ts";
import "../all_languages.ts";

/** A quick game on a board so full of food that a straight run scores. */
export const FEAST = { width: 10, height: 10, food: 99, seed: 1 };

/** A session, and what the model makes of it. */
export class Screen extends Table {
  layout: Layout = LAYOUTS.qwerty;
  kind: Device["kind"] = "desktop";
  site?: string;
  menu: Menu | null = null;

  get state(): State {
    const { status, frame, layout, kind, site } = this;
    return {
      status,
      frame,
      text: textFor(status.language),
      bindings: bindingsOf(status.settings.keys, layout),
      device: { kind, site, keyLabel: (code) => keyLabel(code, "Space", layout) },
    };
  }

  get panel() {
    return panelOf(this.state);
  }

  get dialog() {
    return dialogOf(this.state);
  }

  commandOf(code: string) {
    return commandOfKey(code, this.status, this.frame, this.state.bindings);
  }

  openMenu() {
    this.menu = new Menu({ send: this.line.send, close: () => this.menu = null });
    return this.send("leave").send("browse").wait(50);
  }

  get page() {
    return this.menu!.page(this.state, this.library);
  }

  get items(): Item[] {
    return this.page.sections.flatMap(({ items }) => items)
      .flatMap((item): Item[] => item.kind === "action" ? [item, ...item.extras ?? []] : [item]);
  }

  item(label: string) {
    const item = this.items.find((each) => each.label === label);
    assert.ok(item, `${label} is not among ${this.items.map(({ label }) => label)}`);
    return item;
  }

  /** Uses one item after another, and lets the menu paint itself after each. */
  choose(...labels: string[]) {
    for (const label of labels) {
      const item = this.item(label);
      if (item.kind === "action") item.run();
      else if (item.kind === "stepper") step(item, 1);
      this.wait(50).menu?.page(this.state, this.library);
    }
    return this;
  }

  set(label: string, value: string) {
    const item = this.item(label);
    if (item.kind === "stepper") item.pick(item.values.indexOf(value));
    else if (item.kind === "text") item.change(value);
    return this;
  }
}
