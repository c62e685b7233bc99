import type { Roster } from "@formicary/protocol";
import { tell, warn } from "../page/notice.tsx";
import type { Visit } from "./visit.ts";

/** Tells of what other people's doings have meant for this person. Returns a way to stop. */
export function followSeatNews(visit: Visit): () => void {
  let before = visit.roster.peek();
  tellOfUpgrade(visit, before);
  const stopComparing = visit.connection.on("roster", (roster) => {
    tellOfChange(visit, before, roster);
    if (!before.rulesChanged) tellOfUpgrade(visit, roster);
    before = roster;
  });
  const stopListening = visit.connection.on("declined", ({ code, message }) =>
    warn(code === "declined" ? "The host declined. You can stay, or start your own game." : message),
  );
  return (): void => {
    stopComparing();
    stopListening();
  };
}

function tellOfUpgrade({ connection }: Visit, { rulesChanged, people }: Roster): void {
  if (!rulesChanged || !people.some(({ id, seat }) => id === connection.person && seat !== undefined)) return;
  const { unapplied } = rulesChanged;
  const lost = unapplied > 0 ? ` ${unapplied} of the last orders could not be carried out.` : "";
  warn(`The server was upgraded, and this match goes on unranked under its new rules.${lost}`);
}

function tellOfChange({ connection, withdrawing }: Visit, before: Roster, now: Roster): void {
  const [was, me] = [before, now].map(({ people }) => people.find(({ id }) => id === connection.person));
  if (!was || !me) return;
  const founder = now.people.find(({ seat }) => seat !== undefined && !before.seats.includes(seat));

  if (founder) {
    tell(founder === me ? "You are in control." : `${founder.name} has joined the match.`);
  } else if (was.asking !== undefined && me.seat === was.asking) {
    const shared = now.people.some((other) => other !== me && other.seat === me.seat);
    tell(shared ? `You now share control of ${me.seat}.` : "You are in control.");
  } else if (was.seat !== undefined && me.seat === undefined) {
    if (!withdrawing) warn("The host has taken you out of your seat.");
  } else if (now.host === me.id && before.host !== me.id && was.seat !== undefined) {
    tell("You are the host now.");
  } else if (now.lobby && was.ready && !me.ready && termsOf(before) !== termsOf(now)) {
    warn("The host changed the match. Press Ready again if it suits you.");
  }
}

function termsOf({ lineup, spectators }: Roster): string {
  return JSON.stringify([spectators, lineup.map(({ team, strength, closed }) => [team, strength, closed])]);
}
