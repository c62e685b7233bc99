import type {
  Answer,
  ChatLine,
  Frame,
  Ping,
  Refusal,
  Request,
  RequestName,
  Results,
  Return,
  Roster,
  Welcome,
} from "@formicary/protocol";
import type { Command as ColonyCommand, Layers as ColonyLayers } from "@formicary/protocol/colony";
import type { Socket } from "socket.io-client";
import type { ConnectionEvents, Status } from "./events.ts";
import { Lifeline } from "./lifeline.ts";
import { Listeners } from "./listeners.ts";
import { Mirrors } from "./mirrors.ts";
import { withOnlooker } from "./onlooker.ts";
import { Outbox } from "./outbox.ts";
import { Transcript } from "./transcript.ts";
import { standpointOf, Watches } from "./watches.ts";

/** Those that have no method of their own, or need none. */
type PlainRequest = Exclude<RequestName, "join" | "watch" | "ack" | "refresh" | "command" | "steer">;

/** One person's place at one match. It outlives any socket: after a drop it rejoins by itself. */
export class Connection<Layers = ColonyLayers, Command = ColonyCommand> {
  person: string;
  token: string;
  roster: Roster;
  /** The latest that the server has told of. */
  tick: number;
  /** The tick at which this person had left, if connecting brought them back. */
  readonly awaySince?: number;

  private lastNumber = 0;
  private away: boolean | undefined;
  private name: string | undefined;
  private readonly mirrors: Mirrors;
  private readonly outbox: Outbox;
  private readonly watches: Watches;
  private readonly transcript: Transcript;
  private readonly lifeline: Lifeline;
  private readonly listeners = new Listeners<ConnectionEvents<Layers>>();

  constructor(socket: Socket, join: Request<"join">, welcome: Welcome) {
    this.person = welcome.person;
    this.token = welcome.token;
    this.roster = welcome.roster;
    this.tick = welcome.tick;
    this.transcript = new Transcript(welcome.chat);
    this.awaySince = welcome.awaySince;
    this.away = join.away;
    this.name = join.name;
    this.mirrors = new Mirrors(socket);
    this.outbox = new Outbox(socket);
    this.watches = new Watches(socket, this.outbox, this.mirrors);
    this.mirrors.answerProbe(0);
    this.outbox.resume();
    socket.on("frame", (frame: Frame) => this.takeFrame(frame));
    socket.on("blank", () => this.blank());
    socket.on("probe", ({ number }: { number: number }) => this.mirrors.answerProbe(number));
    socket.on("roster", (roster: Roster) => this.takeRoster(roster));
    socket.on("chat", (line: ChatLine) => this.takeLine(line));
    socket.on("ping", (ping: Ping) => this.listeners.tell("ping", ping));
    socket.on("declined", (reason: Refusal) => this.listeners.tell("declined", reason));
    socket.on("returned", (back: Return) => this.takeReturn(back));
    this.lifeline = new Lifeline(socket, this.outbox, this.listeners, {
      // Only the server knows the name by now: another tab may have changed it.
      request: (): Request<"join"> => ({
        ...join,
        match: this.roster.match,
        token: this.token,
        away: this.away,
        name: undefined,
      }),
      resume: (again: Welcome): void => this.resume(again),
    });
  }

  /** The latest lines, oldest first. Each new line gives a new list. */
  get chat(): ChatLine[] {
    return this.transcript.lines;
  }

  get status(): Status {
    return this.lifeline.status;
  }

  /** Replaces the watched layers. If it is refused only for a lobby or a bar on spectators, they come later. */
  watch(layers: readonly (keyof Layers & string)[]): Promise<Answer> {
    return this.watches.replace([...layers]);
  }

  /** Undefined until the layer's keyframe arrives. Each frame gives a new object. */
  view<Layer extends keyof Layers & string>(layer: Layer): Layers[Layer] | undefined {
    return this.mirrors.view(layer) as Layers[Layer] | undefined;
  }

  command(command: Command): Promise<Answer<Results["command"]>> {
    return this.outbox.send("command", { number: ++this.lastNumber, command });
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
    if (name === "chat") return this.outbox.send(name, { ...request, number: ++this.lastNumber });
    if (name === "rename") this.name = (request as Request<"rename">).name;
    if (name !== "presence") return this.outbox.send(name, request);
    this.away = (request as Request<"presence">).away;
    return this.outbox.send(name, request, (answer) => this.takeReturn(answer as Return));
  }

  sit(seat: string): Promise<Answer<Results["sit"]>> {
    return this.ask("sit", { seat });
  }

  stand(): Promise<Answer> {
    return this.ask("stand", {});
  }

  admit(person: string, allow: boolean): Promise<Answer> {
    return this.ask("admit", { person, allow });
  }

  pace(pace: Request<"pace">): Promise<Answer> {
    return this.ask("pace", pace);
  }

  step(): Promise<Answer<Results["step"]>> {
    return this.ask("step", {});
  }

  close(): void {
    this.lifeline.close();
  }

  /** Returns a function that stops the listening. */
  on<Name extends keyof ConnectionEvents<Layers>>(
    name: Name,
    listener: (value: ConnectionEvents<Layers>[Name]) => void,
  ): () => void {
    return this.listeners.add(name, listener);
  }

  private takeFrame(frame: Frame): void {
    if (!this.mirrors.take(frame)) return;
    this.tick = Math.max(this.tick, frame.tick);
    this.listeners.tell("frame", frame.layer as keyof Layers & string);
  }

  private blank(): void {
    this.mirrors.keepOnly([]);
    this.listeners.tell("blank", undefined);
  }

  private takeRoster(roster: Roster): void {
    this.roster = withOnlooker(roster, this.person, this.name, this.roster);
    this.listeners.tell("roster", this.roster);
  }

  private takeLine(line: ChatLine): void {
    const added = this.transcript.add(line);
    if (added) this.listeners.tell("chat", added);
  }

  private takeReturn({ awaySince }: Return): void {
    if (awaySince !== undefined) this.listeners.tell("returned", awaySince);
  }

  private resume(welcome: Welcome): void {
    const moved = standpointOf(welcome.roster, welcome.person) !== standpointOf(this.roster, this.person);
    const isForgotten = welcome.token !== this.token;
    this.transcript.rejoin(welcome.chat, isForgotten);
    this.person = welcome.person;
    this.token = welcome.token;
    this.tick = welcome.tick;
    this.mirrors.answerProbe(0);
    this.watches.renew();
    this.outbox.resume();
    if (isForgotten && this.name !== undefined) this.ask("rename", { name: this.name });
    if (moved) this.blank();
    this.takeRoster(welcome.roster);
    for (const line of welcome.chat) this.takeLine(line);
    this.takeReturn(welcome);
  }
}
