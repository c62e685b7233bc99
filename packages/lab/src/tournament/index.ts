export { sidesOf } from "./bout.ts";
export { BUILT_IN, type Entrant, loadBot, wordsFor } from "./entrants.ts";
export { type GameRecord, standingOf } from "./standings.ts";
export { FORMATS, gameCount, playTournament, type TournamentResult } from "./tournament.ts";
