import type { Strength } from "@formicary/protocol";
import { keepOpponents, keepWantedSeat, opponentsFor, type Pass, wantedSeatIn } from "./memory.ts";
import type { Visit } from "./visit.ts";

/** Someone who has just created a match, or has just come to a lobby, means to play. */
export async function settleIn(visit: Visit, { token, hostToken }: Pass): Promise<void> {
  const { match, lobby, ended } = visit.roster.value;
  const newcomer = lobby ? token !== visit.connection.token : hostToken !== undefined && token === undefined;
  const seat = newcomer && !ended ? await takeFreeSeat(visit) : visit.seat.value;

  const opponents = opponentsFor(match);
  if (opponents && lobby) await startAgainst(visit, seat, opponents);
  keepOpponents(match, undefined);
  keepWantedSeat(match, undefined);
}

/** Friends who follow a link together all reach for the same seat, so the slower go on to the next. */
async function takeFreeSeat(visit: Visit): Promise<string | undefined> {
  const wanted = wantedSeatIn(visit.roster.value.match);
  for (const seat of visit.freeSeats.value.toSorted(
    (one, other) => Number(other === wanted) - Number(one === wanted),
  )) {
    const answer = await visit.connection.sit(seat);
    if (answer.ok && answer.seated) return seat;
    await visit.connection.stand();
  }
  return undefined;
}

async function startAgainst(visit: Visit, own: string | undefined, strength: Strength): Promise<void> {
  const others = visit.roster.value.seats.filter((seat) => seat !== own);
  // After a refusal the lobby shows, where the host can see what is amiss.
  if (await visit.arrange(others.map((seat) => ({ seat, strength })))) await visit.ask("start", {});
}
