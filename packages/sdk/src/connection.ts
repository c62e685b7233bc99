import {
  type Answer,
  type ChatLine,
  type Frame,
  type Ping,
  type Refusal,
  type Request,
  type RequestName,
  type Results,
  type Roster,
  refuse,
  type Welcome,
  WIRE_VERSION,
} from "@formicary/protocol";
import { io, type Socket } from "socket.io-client";
import { Mirrors } from "./mirrors.ts";
import { Outbox } from "./outbox.ts";
import { RefusedError, unreachable } from "./refused-error.ts";

export interface ConnectOptions extends Omit<Request<"join">, "series"> {
  /** Without it, the server that the page came from. */
  url?: string;
}

export type Status = "connected" | "reconnecting" | "closed";

/** What each listener is given. */
export interface ConnectionEvents<Layers> {
  frame: keyof Layers & string;
  roster: Roster;
  chat: ChatLine;
  ping: Ping;
  /** The tick at which this person left, each time that they come back. */
  returned: number;
  status: Status;
  /** Not sent after `close()`. */
  closed: Refusal;
}

/** Those that need none of the bookkeeping that a connection does for the others. */
type PlainRequest = Exclude<RequestName, "join" | "watch" | "ack" | "refresh" | "command" | "steer">;

type Listeners<Events> = { [Name in keyof Events]: Set<(value: Events[Name]) => void> };

const CLOSED_HERE = refuse("closed", "The connection was closed.");
const OTHER_WIRE = refuse(
  "wire-version",
  "The server speaks another version of the protocol. Reload or update.",
);

/** Joins a match. Rejects with a `RefusedError`. */
export function connect<Layers = Record<string, unknown>, Command = unknown>({
  url,
  ...join
}: ConnectOptions = {}): Promise<Connection<Layers, Command>> {
  const socket = io(url ?? "/", {
    forceNew: true,
    transports: ["websocket", "polling"],
    tryAllTransports: true,
    reconnectionDelay: 250,
    reconnectionDelayMax: 3000,
  });
  // It need only differ from the same person's other tabs.
  const request = { ...join, series: Math.random().toString(36).slice(2) };
  return new Promise((resolve, reject) => {
    const fail = (error: RefusedError): void => {
      socket.close();
      reject(error);
    };
    socket.on("connect_error", () => fail(unreachable(url)));
    socket.on("disconnect", () => fail(unreachable(url)));
    socket.on("connect", () => {
      socket.emit("join", request, (answer: Answer<Welcome>) => {
        socket.off();
        if (!answer.ok) fail(new RefusedError(answer.refusal));
        else if (answer.wire !== WIRE_VERSION) fail(new RefusedError(OTHER_WIRE));
        else resolve(new Connection(socket, request, answer));
      });
    });
  });
}

/** One person's place at one match. It outlives any socket: after a drop it rejoins by itself. */
export class Connection<Layers = Record<string, unknown>, Command = unknown> {
  person: string;
  token: string;
  roster: Roster;
  /** The latest that the server has told of. */
  tick: number;
  status: Status = "connected";
  /** The latest lines, oldest first. */
  chat: ChatLine[];
  /** The tick at which this person had left, if connecting brought them back. */
  readonly awaySince?: number;

  private lastCommand = 0;
  private watched: string[] = [];
  private readonly mirrors: Mirrors;
  private readonly outbox: Outbox;
  private readonly listeners: Listeners<ConnectionEvents<Layers>> = {
    frame: new Set(),
    roster: new Set(),
    chat: new Set(),
    ping: new Set(),
    returned: new Set(),
    status: new Set(),
    closed: new Set(),
  };

  constructor(
    private readonly socket: Socket,
    private readonly join: Request<"join">,
    welcome: Welcome,
  ) {
    this.person = welcome.person;
    this.token = welcome.token;
    this.roster = welcome.roster;
    this.tick = welcome.tick;
    this.chat = welcome.chat;
    this.awaySince = welcome.awaySince;
    this.mirrors = new Mirrors(socket);
    this.outbox = new Outbox(socket);
    this.outbox.resume();
    socket.on("frame", (frame: Frame) => this.takeFrame(frame));
    socket.on("roster", (roster: Roster) => this.takeRoster(roster));
    socket.on("closed", (reason: Refusal) => this.end(reason));
    socket.on("connect", () => this.rejoin());
    socket.on("disconnect", () => {
      this.outbox.hold();
      this.setStatus("reconnecting");
    });
  }

  /** Replaces the watched layers. Once it is accepted, each of them has a view. */
  watch(layers: readonly (keyof Layers & string)[]): Promise<Answer> {
    const names = [...layers];
    return this.outbox.send("watch", { layers: names }, ({ ok }) => {
      if (!ok) return;
      this.watched = names;
      this.mirrors.keepOnly(names);
    });
  }

  /** Undefined until the layer's keyframe arrives. Each frame gives a new object. */
  view<Layer extends keyof Layers & string>(layer: Layer): Layers[Layer] | undefined {
    return this.mirrors.view(layer) as Layers[Layer] | undefined;
  }

  command(command: Command): Promise<Answer<Results["command"]>> {
    return this.outbox.send("command", { number: ++this.lastCommand, command });
  }

  /** For input where only the latest counts. It is not answered. */
  steer(command: Command): void {
    this.outbox.steer({ command });
  }

  inspect<Report = unknown>(question: unknown): Promise<Answer<{ answer: Report }>> {
    return this.outbox.send("inspect", { question }) as Promise<Answer<{ answer: Report }>>;
  }

  /** Any request about seats, the lobby or talk. */
  ask<Name extends PlainRequest>(name: Name, request: Request<Name>): Promise<Answer<Results[Name]>> {
    return this.outbox.send(name, request);
  }

  sit(seat: string): Promise<Answer<Results["sit"]>> {
    return this.outbox.send("sit", { seat });
  }

  stand(): Promise<Answer> {
    return this.outbox.send("stand", {});
  }

  admit(person: string, allow: boolean): Promise<Answer> {
    return this.outbox.send("admit", { person, allow });
  }

  pace(pace: Request<"pace">): Promise<Answer> {
    return this.outbox.send("pace", pace);
  }

  step(): Promise<Answer<Results["step"]>> {
    return this.outbox.send("step", {});
  }

  close(): void {
    this.shut(CLOSED_HERE);
  }

  /** Returns a function that stops the listening. */
  on<Name extends keyof ConnectionEvents<Layers>>(
    name: Name,
    listener: (value: ConnectionEvents<Layers>[Name]) => void,
  ): () => void {
    this.listeners[name].add(listener);
    return (): void => void this.listeners[name].delete(listener);
  }

  private tell<Name extends keyof ConnectionEvents<Layers>>(
    name: Name,
    value: ConnectionEvents<Layers>[Name],
  ): void {
    for (const listener of [...this.listeners[name]]) listener(value);
  }

  private takeFrame(frame: Frame): void {
    if (!this.mirrors.take(frame)) return;
    this.tick = Math.max(this.tick, frame.tick);
    this.tell("frame", frame.layer as keyof Layers & string);
  }

  private takeRoster(roster: Roster): void {
    this.roster = roster;
    this.tell("roster", roster);
  }

  private rejoin(): void {
    const request = { ...this.join, match: this.roster.match, token: this.token };
    this.socket.emit("join", request, (answer: Answer<Welcome>) => {
      if (!answer.ok) return this.end(answer.refusal);
      this.person = answer.person;
      this.token = answer.token;
      this.tick = answer.tick;
      this.socket.emit("watch", { layers: this.watched });
      this.outbox.resume();
      this.takeRoster(answer.roster);
      this.setStatus("connected");
    });
  }

  private end(reason: Refusal): void {
    this.shut(reason);
    this.tell("closed", reason);
  }

  private shut(reason: Refusal): void {
    this.socket.off().close();
    this.outbox.close(reason);
    this.setStatus("closed");
  }

  private setStatus(status: Status): void {
    if (this.status === status || this.status === "closed") return;
    this.status = status;
    this.tell("status", status);
  }
}
