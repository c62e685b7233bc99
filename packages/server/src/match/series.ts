import { hashOf } from "@formicary/engine";
import { type Answer, refuse } from "@formicary/protocol";
import { refused } from "../refusals.ts";

const ANSWERS_KEPT = 512;

/** One client's numbered commands. It remembers their answers, so that a resent one is not applied again. */
export class Series {
  last = 0;
  private forgottenUpTo = 0;
  private readonly answers = new Map<number, { hash: string; answer: Promise<Answer> }>();

  /** Calls `submit` only for a number that is new. */
  once(number: number, command: unknown, submit: () => Promise<Answer>): Answer | Promise<Answer> {
    const hash = hashOf(command);
    const known = this.answers.get(number);
    if (known?.hash === hash) return known.answer;
    if (known || number <= this.forgottenUpTo) {
      return refused(refuse("number-used", `Number ${number} has been used. The next is ${this.last + 1}.`));
    }

    const answer = submit();
    this.answers.set(number, { hash, answer });
    this.last = Math.max(this.last, number);
    if (this.answers.size > ANSWERS_KEPT) {
      const [oldest] = this.answers.keys();
      this.answers.delete(oldest);
      this.forgottenUpTo = Math.max(this.forgottenUpTo, oldest);
    }
    return answer;
  }
}
