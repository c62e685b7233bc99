import type { Answer, Refusal, Results } from "@formicary/protocol";
import type { Allowance } from "./allowance.ts";

/** A rematch opens a match, so it counts as a creation: against the first to ask for it, and nobody else. */
export class Rematches {
  private readonly opened = new Set<string>();

  constructor(private readonly creations: Allowance) {}

  async charge(address: string): Promise<Refusal | undefined> {
    return (await this.creations.spend(address))?.refusal;
  }

  settle(address: string, answer: Answer<Results["rematch"]>): void {
    if (answer.ok && !this.opened.has(answer.match)) this.opened.add(answer.match);
    else this.creations.refund(address);
  }

  forget(match: string): void {
    this.opened.delete(match);
  }
}
