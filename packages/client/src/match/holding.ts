import { createContext } from "preact";

/** The game's own word for what a player has, such as "colony". */
export const Holding = createContext("seat");
