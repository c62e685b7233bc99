import { hashOf } from "@formicary/engine";
import { type Answer, refuse } from "@formicary/protocol";
import type { KeptSeries } from "../recovery/keeping.ts";
import { refused } from "../refusals.ts";

const ANSWERS_KEPT = 512;

type Kept = Pick<KeptSeries, "forgottenUpTo" | "answers">;

/** One client's numbered commands. It remembers their answers, so that a resent one is not applied again. */
export class Series {
  last = 0;
  private forgottenUpTo = 0;
  private readonly answers = new Map<number, { hash: string; answer: Answer | Promise<Answer> }>();

  /** Calls `submit` only for a number that is new. */
  once(number: number, command: unknown, submit: () => Promise<Answer>): Answer | Promise<Answer> {
    const hash = hashOf(command);
    const known = this.answers.get(number);
    if (known?.hash === hash) return known.answer;
    if (known || number <= this.forgottenUpTo) {
      return refused(refuse("number-used", `Number ${number} has been used. The next is ${this.last + 1}.`));
    }

    const answer = submit();
    this.note(number, hash, answer);
    answer.then((settled) => this.answers.has(number) && this.answers.set(number, { hash, answer: settled }));
    return answer;
  }

  /** For a command that a recovery found in the log. */
  remember(number: number, command: unknown, answer: Answer): void {
    this.note(number, hashOf(command), answer);
  }

  /** Leaves out the commands that still wait, which are in no log. */
  save(): Kept {
    const answers = [...this.answers].flatMap(([number, { hash, answer }]) =>
      answer instanceof Promise ? [] : { number, hash, answer },
    );
    return { forgottenUpTo: this.forgottenUpTo, answers };
  }

  load({ forgottenUpTo, answers }: Kept): void {
    this.forgottenUpTo = forgottenUpTo;
    for (const { number, hash, answer } of answers) this.note(number, hash, answer);
  }

  private note(number: number, hash: string, answer: Answer | Promise<Answer>): void {
    this.answers.set(number, { hash, answer });
    this.last = Math.max(this.last, number);
    if (this.answers.size <= ANSWERS_KEPT) return;
    const [oldest] = this.answers.keys();
    this.answers.delete(oldest);
    this.forgottenUpTo = Math.max(this.forgottenUpTo, oldest);
  }
}
