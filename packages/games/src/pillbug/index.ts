export { pillbugGame } from "./game.ts";
export { PILLBUG_TEXT_BYTES, simulatePillbug } from "./text/simulate.ts";
