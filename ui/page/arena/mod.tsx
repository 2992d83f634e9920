/** The arena's part of the page. It is loaded when the first arena is shown. */
import { addStyles } from "../styles.ts";
import styles from "./arena.css" with { type: "text" };

addStyles(styles);

export { ArenaFigures } from "./figures.tsx";
export { ArenaStage } from "./stage.tsx";
