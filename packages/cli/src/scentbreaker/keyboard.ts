import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import { KONAMI } from "@formicary/protocol/scentbreaker";

const KONAMI_NAMES = KONAMI.map((key) => key.replace("Arrow", "").toLowerCase()).join();
/** What a line is read as if it ends the Konami code, and how to give that code where there are no arrow keys. */
export const KONAMI_LINE = "uuddlrlrba";

/** Lines from the keyboard or a pipe. Ctrl-C ends them, as the end of the input does. */
export class Keyboard {
  /** Resolves once a person has ended the input. A pipe may end long before its lines are used. */
  readonly interrupted: Promise<void>;
  private readonly isTerminal = !!process.stdin.isTTY && !!process.stdout.isTTY;
  private hidden = false;
  private prompting = false;
  private keys: (string | undefined)[] = [];
  private waiting?: Promise<IteratorResult<string>>;
  private readonly reader = createInterface({
    input: process.stdin,
    output: new Writable({
      write: (text, _, done) => (this.hidden ? done() : void process.stdout.write(text, done)),
    }),
    terminal: this.isTerminal,
    historySize: 0,
  });
  private readonly lines = this.reader[Symbol.asyncIterator]();

  constructor() {
    process.stdin.on("keypress", (_, { name }) => {
      this.keys = [...this.keys, name].slice(-KONAMI.length);
      if (this.keys.join() !== KONAMI_NAMES) return;
      this.reader.write("", { ctrl: true, name: "u" });
      this.reader.write(`${KONAMI_LINE}\n`);
    });
    this.interrupted = new Promise((resolve) => {
      process.once("SIGINT", resolve);
      if (this.isTerminal) this.reader.on("close", resolve);
    });
    // Prompting would start reading again, and the process would never end.
    this.reader.on("close", () => {
      this.prompting = false;
    });
  }

  /** Shows lines above whatever is being typed. */
  print(lines: string[]): void {
    if (lines.length === 0) return;
    process.stdout.write(`${this.isTerminal ? "\r\x1b[K" : ""}${lines.join("\n")}\n`);
    if (this.prompting && !this.hidden) this.reader.prompt(true);
  }

  /** The same line is awaited until it is taken. A `secret` one is not shown as it is typed. None at the end. */
  async line(prompt: string, secret = false): Promise<string | undefined> {
    if (this.isTerminal && !this.prompting) {
      this.reader.setPrompt(prompt);
      if (secret) process.stdout.write(`${prompt}(unseen) `);
      this.hidden = secret;
      this.prompting = true;
      this.reader.prompt(true);
    }
    this.waiting ??= this.lines.next();
    return (await this.waiting).value;
  }

  /** Takes the line, and clears its prompt from the screen. */
  take(): void {
    if (this.isTerminal) process.stdout.write(this.hidden ? "\r\x1b[K" : "\x1b[A\x1b[K");
    this.waiting = undefined;
    this.hidden = this.prompting = false;
  }

  close(): void {
    this.reader.close();
  }
}
