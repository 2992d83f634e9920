export { RULES_VERSION } from "../options/rules_version.ts";
