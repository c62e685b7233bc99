import type { Visit } from "./visit.ts";

/** Tells the server while this page is hidden, so that the computer covers its seat. Returns a way to stop. */
export function followPresence({ connection }: Visit, hiddenOnJoining: boolean): () => void {
  const report = (): void => void connection.ask("presence", { away: document.hidden });
  if (document.hidden !== hiddenOnJoining) report();
  document.addEventListener("visibilitychange", report);
  return (): void => document.removeEventListener("visibilitychange", report);
}
