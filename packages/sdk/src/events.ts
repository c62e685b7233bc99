import type { ChatLine, Ping, Refusal, Roster } from "@formicary/protocol";

export type Status = "connected" | "reconnecting" | "closed";

/** What each of a connection's listeners is given. */
export interface ConnectionEvents<Layers> {
  frame: keyof Layers & string;
  /** The audience has changed, so every view is gone. Frames follow for what may still be seen. */
  blank: undefined;
  roster: Roster;
  chat: ChatLine;
  ping: Ping;
  /** Why the seat that this person was waiting for will not be theirs. */
  declined: Refusal;
  /** The tick at which this person left, each time that they come back. */
  returned: number;
  status: Status;
  /** Not sent after `close()`. */
  closed: Refusal;
}
