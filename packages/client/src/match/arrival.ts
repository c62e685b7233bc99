import type { Refusal } from "@formicary/protocol";
import { connect, enterResumeCode, RefusedError } from "@formicary/sdk";
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { accept, codeInAddress } from "../saves/resuming.ts";
import { addressOf, asksForHome, HOME_ADDRESS, matchInAddress } from "./address.ts";
import { HOME, keepOwnMatch, keepPass, ownerKey, ownMatch, ownName, passFor } from "./memory.ts";
import { followPresence } from "./presence.ts";
import { followSeatNews } from "./seat-news.ts";
import { settleIn } from "./settling.ts";
import { Visit } from "./visit.ts";

const RETRY_MS = 2000;
/** Refusals that may not hold in a moment. */
const PASSING = new Set(["unreachable", "shutting-down", "too-many-matches", "too-many-ants", "not-stored"]);

export type Arrival =
  | { state: "joining"; text: string }
  | { state: "here"; visit: Visit }
  | { state: "away"; title: string; text: string; canRetry: boolean };

const arrival = signal<Arrival>({ state: "joining", text: "Joining the match…" });

/** The match that the page is at, if it is at one. */
export const visitHere = computed(() => (arrival.value.state === "here" ? arrival.value.visit : undefined));

/** Joins the match that the page's address means, and keeps the page in one for as long as it can. */
export function arrive(): ReadonlySignal<Arrival> {
  const code = codeInAddress();
  if (code !== undefined) follow(code);
  else join(matchInAddress() ?? (asksForHome() ? undefined : ownMatch()));
  return arrival;
}

/** The match's address takes the code's place, so that a reload does not resume the game a second time. */
async function follow(code: string): Promise<void> {
  try {
    history.replaceState(null, "", accept(await enterResumeCode(code, undefined, { key: ownerKey() })));
    arrive();
  } catch (error) {
    if (!(error instanceof RefusedError)) throw error;
    arrival.value = {
      state: "away",
      title: "This game cannot be resumed",
      text: error.message,
      canRetry: true,
    };
  }
}

/** Without `match`, the home match. */
async function join(match: string | undefined): Promise<void> {
  const pass = passFor(match ?? HOME);
  const away = document.hidden;
  let visit: Visit;
  try {
    visit = new Visit(await connect<unknown, never>({ match, ...pass, name: ownName(), away }));
  } catch (error) {
    if (!(error instanceof RefusedError)) throw error;
    return turnAway(match, error.refusal);
  }

  const { connection } = visit;
  const { match: id, home } = connection.roster;
  // The home match has one pass, whichever address led to it.
  if (home && match) {
    connection.close();
    history.replaceState(null, "", HOME_ADDRESS);
    return join(undefined);
  }
  if (match) history.replaceState(null, "", addressOf(id));

  const stopRemembering = effect(() => {
    const over = visit.roster.value.ended;
    keepPass(home ? HOME : id, { token: connection.token, hostToken: pass.hostToken });
    if (over) forget(id);
    else if (!home && visit.seat.value !== undefined) keepOwnMatch(id);
  });
  const stops = [stopRemembering, followPresence(visit, away), followSeatNews(visit)];
  connection.on("closed", (reason) => {
    for (const stop of stops) stop();
    // A page that was sent away for flooding would only do it again, and nobody would be told.
    if (home && reason.code !== "flooding") join(undefined);
    else turnAway(id, reason, "The connection has closed");
  });
  await settleIn(visit, pass);
  if (connection.status !== "closed") arrival.value = { state: "here", visit };
}

function turnAway(match: string | undefined, { code, message }: Refusal, title?: string): void {
  const gone = code === "no-such-match";
  if (PASSING.has(code) || (gone && match === undefined)) {
    arrival.value = { state: "joining", text: `${message} Trying again…` };
    setTimeout(() => join(match), RETRY_MS);
    return;
  }
  if (gone && match) {
    forget(match);
    keepPass(match, {});
  }
  if (gone && matchInAddress() === undefined) {
    join(undefined);
    return;
  }
  title ??= gone ? "This match is not here" : "This match cannot be shown";
  arrival.value = { state: "away", title, text: message, canRetry: !gone };
}

function forget(match: string): void {
  if (ownMatch() === match) keepOwnMatch(undefined);
}
