// The step is here, and not with the game, because a client takes it too, to draw ahead of the server.
import type { Court } from "./court.ts";
import { fly, hasFallen } from "./flight.ts";
import { carryLeaf, isOnLeaf, launch } from "./leaf.ts";
import { type Status, WAVE_TICKS } from "./measures.ts";
import { bricksFrom, pushWave } from "./wall.ts";

export function stepCourt(court: Court): void {
  if (court.status !== "playing") return;
  carryLeaf(court);
  if (court.rest !== 0) {
    if (court.rest > 0) court.rest--;
    return;
  }
  if (isOnLeaf(court)) launch(court);
  fly(court);
  court.ticks++;
  if (court.mode === "waves" && court.ticks % WAVE_TICKS === 0) pushWave(court);
  court.status = statusOf(court);
}

export function statusOf(court: Court): Status {
  if (court.mode === "classic" && court.score > 0 && bricksFrom(court, 0) === 0) return "cleared";
  if (bricksFrom(court, court.rows - 1) > 0) return "buried";
  return hasFallen(court) ? "fell" : "playing";
}
