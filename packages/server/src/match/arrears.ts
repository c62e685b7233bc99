/** A thread that has yet to warm up takes several times this to do it again, and must load the matches too. */
const MOST_OWED_MS = 1000;

export interface Debtor {
  /** It is to take a checkpoint as soon as it can, and owes nothing until it has. */
  callIn(): void;
}

/** The work on ticks that a thread's matches have done since their checkpoints, which a takeover would do again. */
export class Arrears {
  private readonly debts = new Map<Debtor, number>();
  private totalMs = 0;

  /** Calls in the largest debt when the rest are too much, so a match that is alone keeps its own times. */
  note(debtor: Debtor, owedMs: number): void {
    this.forget(debtor);
    this.debts.set(debtor, owedMs);
    this.totalMs += owedMs;
    if (this.totalMs < MOST_OWED_MS) return;
    const [worst, worstMs] = [...this.debts].reduce((most, debt) => (debt[1] > most[1] ? debt : most));
    if (this.totalMs - worstMs < MOST_OWED_MS) return;
    this.forget(worst);
    worst.callIn();
  }

  forget(debtor: Debtor): void {
    this.totalMs -= this.debts.get(debtor) ?? 0;
    this.debts.delete(debtor);
  }
}
