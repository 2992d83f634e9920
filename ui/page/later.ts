/**
 * What every game needs, but not for its first picture. It is fetched in one piece just after that:
 * with an import for each part, the bundler would cut the first picture's code into dozens of files.
 */
export { Camera } from "./board/camera.ts";
export { Mural } from "./board/mural.tsx";
export { Scenery } from "./board/scenery.tsx";
export { Popups } from "./popups/popups.tsx";
export { ReplayBar } from "./panel/replay_bar.tsx";
export { RewindMarks } from "./rewind/marks.tsx";
export { playSounds } from "./sound/mod.ts";
export { Teaser } from "./panel/teaser.tsx";
export { Grounds } from "./grounds.tsx";
