import { randomUUID } from "node:crypto";
import { Mailbox } from "./mailbox.ts";
import { pack, type RedisLinks, unpack } from "./redis.ts";

const BEAT_MS = 1000;
/** About one frame of a screen. */
const GATHER_MS = 16;
/** Beats are counted, and not time, so that a node which was itself held up does not blame its peers. */
const SILENT_BEATS = 4;
/** In place of a packet's number. */
const HANG_UP = 0;

type Packet<Item> = [from: string, line: string, number: number, items: Item[]];

interface Handlers<In, Out> {
  /** Whether others may open lines to it. */
  answers: boolean;
  onItem(line: Line<Out>, item: In): void;
  onBreak(line: Line<Out>): void;
}

/** One node's end of a talk with another. Everything arrives, and in order, or else the line breaks for good. */
export class Line<Out> {
  readonly unsent: Out[] = [];
  isDue = false;
  sent = 0;
  received = 0;
  silentBeats = 0;

  constructor(
    readonly id: string,
    readonly peer: string,
    private readonly flush: (line: Line<Out>) => void,
  ) {}

  /** What one turn sends goes together. */
  send(item: Out): void {
    this.unsent.push(item);
    if (!this.isDue) setImmediate(this.flush, this);
    this.isDue = true;
  }

  /** For what may wait a moment for company. A packet costs both nodes more than a frame does. */
  sendSoon(item: Out): void {
    if (this.unsent.push(item) === 1) setTimeout(this.flush, GATHER_MS, this);
  }
}

/** A node's lines to the others. Each has a mailbox of its own, so it gets only what is meant for it. */
export class Exchange<In, Out> {
  readonly address: string = randomUUID();
  private readonly lines = new Map<string, Line<Out>>();
  private readonly mailbox: Mailbox;
  private beats?: NodeJS.Timeout;

  constructor(
    private readonly redis: RedisLinks,
    private readonly handlers: Handlers<In, Out>,
  ) {
    this.mailbox = new Mailbox(redis, this.address, {
      onPacket: (bytes): void => this.receive(unpack(bytes)),
      onAbsence: (peer): void => this.breakAll((line) => line.peer === peer),
    });
  }

  async listen(): Promise<void> {
    this.redis.subscriptions.on("close", () => this.breakAll());
    await this.mailbox.opened();
    this.beats = setInterval(() => this.beat(), BEAT_MS);
  }

  lineTo(peer: string): Line<Out> {
    return [...this.lines.values()].find((line) => line.peer === peer) ?? this.add(randomUUID(), peer);
  }

  close(): void {
    clearInterval(this.beats);
    for (const line of this.lines.values()) this.flush(line);
    this.breakAll();
  }

  private add(id: string, peer: string): Line<Out> {
    const line: Line<Out> = new Line(id, peer, () => line.unsent.length > 0 && this.flush(line));
    this.lines.set(id, line);
    return line;
  }

  private flush(line: Line<Out>): void {
    const items = line.unsent.splice(0);
    line.isDue = false;
    if (this.lines.get(line.id) === line) this.publish(line, ++line.sent, items);
  }

  private publish({ id, peer }: Pick<Line<Out>, "id" | "peer">, number: number, items: Out[]): void {
    const packet: Packet<Out> = [this.address, id, number, items];
    this.mailbox.post(peer, pack(packet));
  }

  private receive([peer, id, number, items]: Packet<In>): void {
    const line =
      this.lines.get(id) ?? (number === 1 && this.handlers.answers ? this.add(id, peer) : undefined);
    if (!line) {
      if (number !== HANG_UP) this.publish({ id, peer }, HANG_UP, []);
    } else if (number === ++line.received) {
      line.silentBeats = 0;
      for (const item of items) this.handlers.onItem(line, item);
    } else {
      this.break(line);
    }
  }

  private beat(): void {
    for (const line of this.lines.values()) {
      if (++line.silentBeats > SILENT_BEATS) this.break(line);
      else this.flush(line);
    }
  }

  private breakAll(isBroken: (line: Line<Out>) => boolean = (): boolean => true): void {
    for (const line of [...this.lines.values()].filter(isBroken)) this.break(line);
  }

  private break(line: Line<Out>): void {
    if (!this.lines.delete(line.id)) return;
    this.publish(line, HANG_UP, []);
    this.handlers.onBreak(line);
  }
}
