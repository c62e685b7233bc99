import { type Clock, NEVER } from "./clock.ts";

/** Runs `turn` at the time that it last asked for, or sooner when woken, and never twice at once. */
export class Loop {
  private state: "waiting" | "due" | "turning" | "stopped" = "waiting";
  private wokenInTurn = false;
  private cancel?: () => void;

  constructor(
    private readonly clock: Clock,
    private readonly turn: () => Promise<number>,
  ) {}

  wake(): void {
    if (this.state === "turning") this.wokenInTurn = true;
    else if (this.state === "waiting") this.schedule(0);
  }

  stop(): void {
    this.cancel?.();
    this.state = "stopped";
  }

  private schedule(delayMs: number): void {
    this.cancel?.();
    this.state = delayMs <= 0 ? "due" : "waiting";
    if (delayMs < NEVER) this.cancel = this.clock.after(delayMs, () => this.run());
  }

  private run(): void {
    this.state = "turning";
    this.wokenInTurn = false;
    this.turn().then((next) => {
      if (this.state !== "stopped") this.schedule(this.wokenInTurn ? 0 : next - this.clock.now());
    });
  }
}
