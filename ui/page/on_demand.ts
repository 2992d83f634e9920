/**
 * What a plain game never needs. It is fetched in one piece, when a part of it is first wanted.
 * It brings the rules and the campaign with it, so nothing in `later.ts` should import those.
 */
// First, so that the style sheet of each page can overrule the menu's.
import "./menu/styles.ts";
export { ArenaFigures } from "./arena/figures.tsx";
export { ArenaPlayfield } from "./arena/playfield.tsx";
export { Coordinates } from "./battle/coordinates.tsx";
export { BattlePanel } from "./battle/panel.tsx";
export { EditorScreen } from "./editor/editor.tsx";
export { Menu } from "./menu/menu.tsx";
export { RunHand, RunScreens } from "./run/screens.tsx";
export { runPanel } from "../model/run/panel.ts";
export { themeOfRun } from "../model/run/theme.ts";
export { joinAsGuest } from "./together/guest.ts";
