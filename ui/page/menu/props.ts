import type { MenuContext, Page } from "../../model/menu/items.ts";
import type { Link } from "../link.ts";

/** What lies over the game, and has the keys. */
export type Overlay = "menu" | "editor" | null;

/** What the painter of a page is given. */
export interface PageProps {
  link: Link;
  menu: MenuContext;
  page: Page;
}
