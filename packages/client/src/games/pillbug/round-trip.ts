import type { Question } from "@formicary/protocol/pillbug";
import type { Connection } from "@formicary/sdk";

const EVERY_MS = 500;
const KEPT = 8;
const QUESTION: Question = { type: "clock" };

/** Keeps telling how long the match takes to answer. Returns a way to stop. */
export function timeRoundTrips(
  connection: Pick<Connection, "inspect">,
  tell: (ms: number) => void,
): () => void {
  let latest: number[] = [];
  let isStopped = false;
  async function ask(): Promise<void> {
    if (isStopped) return;
    const askedAt = performance.now();
    const { ok } = await connection.inspect(QUESTION);
    if (ok && !isStopped) {
      latest = [...latest.slice(1 - KEPT), performance.now() - askedAt];
      // The second longest: enough for a jittery line, and not thrown by one stall.
      tell(latest.toSorted((one, other) => other - one)[Math.min(1, latest.length - 1)]);
    }
    setTimeout(ask, EVERY_MS);
  }
  void ask();
  return (): void => {
    isStopped = true;
  };
}
