import { addStyles } from "../styles.ts";
import cards from "./cards.css" with { type: "text" };
import fields from "./fields.css" with { type: "text" };
import menu from "./menu.css" with { type: "text" };

addStyles(menu, cards, fields);
