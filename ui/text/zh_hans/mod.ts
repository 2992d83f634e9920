export { cli } from "./cli.ts";
export { game } from "./game.ts";
export { problems } from "./problems.ts";
export { window } from "./window.ts";
