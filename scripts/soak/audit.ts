import { setTimeout as rest } from "node:timers/promises";
import { readLog, readRecording, verify } from "@formicary/archive";
import { findGame } from "@formicary/games";
import type { Refusal } from "@formicary/protocol";
import { type Connection, describeReplay, downloadReplay } from "@formicary/sdk";

const PATIENCE_MS = 60_000;

/** Sends commands that differ from each other, some at a time, and notes the tick of each that is accepted. */
export class Player {
  readonly accepted = new Map<string, number>();
  readonly refused = new Map<string, Refusal>();
  readonly replay: string;
  private readonly answers: Promise<unknown>[] = [];
  private readonly sending: NodeJS.Timeout;

  constructor(
    readonly connection: Connection,
    private readonly colony: number,
  ) {
    this.replay = connection.roster.recording?.id ?? "";
    this.sending = setInterval(() => connection.status === "connected" && this.send(), 40);
  }

  async stop(): Promise<void> {
    clearInterval(this.sending);
    await Promise.all(this.answers);
  }

  private send(): void {
    const count = this.answers.length;
    const [miner, warrior, childcare] = [1, 25, 625].map((place) => 5 + (Math.floor(count / place) % 25));
    const command = { type: "mix", colony: this.colony, shares: { miner, warrior, childcare } } as const;
    const answer = this.connection.command(command);
    this.answers.push(
      answer.then((result) =>
        result.ok
          ? this.accepted.set(markOf(command), result.tick)
          : this.refused.set(markOf(command), result.refusal),
      ),
    );
  }
}

/** The recording is one unbroken run from before the first fault, so it is the log of every life together. Strays were refused, yet logged. */
export async function audit(
  { accepted, refused, replay }: Player,
  url: string,
): Promise<{ misplaced: number; strays: number; verdict: string }> {
  // A fogged match's replay is refused until the last of it is stored.
  await until(() =>
    describeReplay(replay, url).then(
      ({ live }) => !live,
      () => false,
    ),
  );
  const recording = readRecording(await downloadReplay(replay, url));
  const batches = recording.parts.flatMap((part) => (part.kind === "log" ? readLog(part).batches : []));
  const ticks = new Map<string, number[]>();
  for (const { tick, commands } of batches) {
    for (const entry of commands) {
      const mark = "command" in entry ? markOf(entry.command) : "";
      ticks.set(mark, [...(ticks.get(mark) ?? []), tick]);
    }
  }
  const misplaced = [...accepted].filter(([mark, tick]) => String(ticks.get(mark)) !== String(tick)).length;
  const strays = [...refused.keys()].filter((mark) => ticks.has(mark)).length;
  return { misplaced, strays, verdict: verify(recording, findGame).verdict };
}

function markOf(command: unknown): string {
  const { colony, shares } = command as { colony?: number; shares?: Record<string, number> };
  return [colony, shares?.miner, shares?.warrior, shares?.childcare].join();
}

export async function until(holds: () => unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`This did not come about: ${holds}`);
    await rest(20);
  }
}
