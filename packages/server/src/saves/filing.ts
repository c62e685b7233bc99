// Runs in the store's pool.
import { resume, type Save, writeSave } from "@formicary/archive";
import { findGame } from "@formicary/games";
import { LONGEST_SAVE_NAME } from "@formicary/protocol";
import { plainText } from "../match/plain-text.ts";

/** A save's file, and what a list says of it. */
export interface Filed {
  file: Uint8Array;
  name: string;
  game: string;
  map: string;
  tick: number;
  seat?: string;
  ended: boolean;
}

/** A save that names no seat, or none that the game has, is given the first that is still playing. */
export function fileSave(save: Save): Filed {
  const { lineup, outcome } = resume(save, findGame);
  const { seat } = lineup.find(({ seat }) => seat === save.seat) ?? lineup.find(({ out }) => !out) ?? {};
  const map = nameIn(save.setup.map.name) ?? "Untitled";
  const name = nameIn(save.name) ?? map;
  const file = writeSave({ ...save, name, seat });
  return { file, name, game: save.game, map, tick: save.tick, seat, ended: outcome !== undefined };
}

export function nameIn(typed = ""): string | undefined {
  return plainText(typed.slice(0, LONGEST_SAVE_NAME));
}
