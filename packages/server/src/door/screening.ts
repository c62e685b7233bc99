import { type Refusal, type RequestName, refuse, requestSchemas } from "@formicary/protocol";
import { malformed } from "../refusals.ts";
import { Allowance } from "./allowance.ts";
import type { Envelope } from "./envelopes.ts";
import { type Limits, stated } from "./limits.ts";

const DEEPEST = 16;
/** A message counts towards its rate once for each of these that it begins. */
const BYTES_PER_COUNT = 4096;
/** A socket this far past a rate, within one window, is not listening to its refusals. */
const FLOOD = 5000;

const UNKNOWN_EVENT = refuse("unknown-event", `The events are: ${Object.keys(requestSchemas).join(", ")}.`);
const EXTRA_ARGUMENT = refuse("bad-request", "Send one object, and then the callback.");
const NOT_JSON = refuse("bad-request", "The message is not a JSON list that starts with an event's name.");
const BINARY = refuse("bad-request", "A message may hold only JSON, and no binary data.");
const TOO_DEEP = refuse("bad-request", `The message is nested past the limit of ${DEEPEST} deep.`);

type Screened = { name: RequestName; request: object } | { refusal: Refusal; flooding?: boolean };

/** Decides whether a socket's message goes any further: by its rate, its size and its shape. */
export class Screening {
  private readonly others: Allowance;
  private readonly allowances: Map<string, Allowance>;

  constructor(private readonly limits: Limits) {
    const [talk, keyframes] = [new Allowance(limits, "chatRate"), new Allowance(limits, "watchRate")];
    this.others = new Allowance(limits, "requestRate");
    this.allowances = new Map<RequestName, Allowance>([
      ["command", new Allowance(limits, "commandRate")],
      // Nobody hears of these two being refused, so nothing else may use up their allowance.
      ["steer", new Allowance(limits, "commandRate")],
      ["ack", new Allowance(limits, "requestRate")],
      ["chat", talk],
      ["ping", talk],
      ["watch", keyframes],
      ["refresh", keyframes],
    ]);
  }

  async screen(socket: string, { text, binary }: Envelope): Promise<Screened> {
    const bytes = Buffer.byteLength(text);
    const tooLarge = bytes > this.limits.messageBytes;
    const claimed = /^\[\s*"(\w{1,40})"/.exec(text)?.[1] ?? "";
    const allowance = (tooLarge ? undefined : this.allowances.get(claimed)) ?? this.others;
    const overdraft = await allowance.spend(socket, Math.max(1, Math.ceil(bytes / BYTES_PER_COUNT)));
    const flooding = overdraft !== undefined && overdraft.excess > FLOOD;
    if (tooLarge) {
      const message = `The message is ${bytes} bytes. ${stated(this.limits, "messageBytes")}`;
      return { refusal: refuse("too-large", message), flooding };
    }
    if (overdraft) return { refusal: overdraft.refusal, flooding };
    return binary ? { refusal: BINARY } : read(text, claimed);
  }
}

/** Goes by the name that the rate was counted under, so that no other spelling of it gets round the count. */
function read(text: string, name: string): Screened {
  const parts = parse(text);
  if (!Array.isArray(parts)) return { refusal: NOT_JSON };
  if (!isRequestName(name)) return { refusal: UNKNOWN_EVENT };
  if (parts.length > 2) return { refusal: EXTRA_ARGUMENT };
  if (isDeeperThan(DEEPEST, parts[1])) return { refusal: TOO_DEEP };
  const { success, data: request, error } = requestSchemas[name].safeParse(parts[1] ?? {});
  return success ? { name, request } : { refusal: malformed("bad-request", error) };
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isRequestName(name: string): name is RequestName {
  return Object.hasOwn(requestSchemas, name);
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner));
}
