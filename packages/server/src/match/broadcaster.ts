import type { Request, Roster } from "@formicary/protocol";
import { type Delivery, matchRoom } from "../messages.ts";
import { Backlog, RelayedBacklog } from "./backlog.ts";
import { type Clock, NEVER } from "./clock.ts";
import { Feeds, type Scene } from "./feeds.ts";
import { News } from "./news.ts";
import type { Visit } from "./visitors.ts";

/** Comings and goings are told less often to a crowd, which has more of them and more to tell. */
const ROSTER_MS_PER_SOCKET = 1;

/** Holds what a match sends unasked to the game's frame rate, whatever its speed, and to what each socket reads. */
export class Broadcaster {
  readonly feeds: Feeds;
  readonly news: News;
  private readonly backlogs = new Map<Visit, Backlog>();
  private nextFrameAt = Number.NEGATIVE_INFINITY;
  private nextRosterAt = Number.NEGATIVE_INFINITY;
  private rosterStale = false;
  private sentRoster = "";

  constructor(
    private readonly id: string,
    private readonly clock: Clock,
    private readonly frameMs: number,
    scene: Scene,
    private readonly roster: () => Roster,
    private readonly deliver: (delivery: Delivery) => void,
    private readonly isRelayed = false,
  ) {
    this.feeds = new Feeds(id, scene, deliver);
    this.news = new News(id, deliver);
  }

  /** How many sockets have stopped reading. */
  get stalled(): number {
    return [...this.backlogs.values()].filter(({ stalled }) => stalled).length;
  }

  isSilent(visit: Visit): boolean {
    return this.backlogs.get(visit)?.silent ?? false;
  }

  noteSilence(visit: Visit, silent: boolean): void {
    const backlog = this.backlogs.get(visit);
    if (backlog) backlog.silent = silent;
  }

  arrive(visit: Visit): void {
    const { socket } = visit;
    const backlog = new (this.isRelayed ? RelayedBacklog : Backlog)(this.clock, (number) =>
      this.deliver({ type: "emit", to: socket, event: "probe", payload: { number } }),
    );
    this.backlogs.set(visit, backlog);
    this.deliver({ type: "enter", socket, room: matchRoom(this.id) });
    this.feeds.arrive(socket, backlog);
    this.news.arrive(visit, backlog);
  }

  leave(visit: Visit): void {
    this.feeds.leave(visit.socket);
    this.news.leave(visit);
    this.backlogs.delete(visit);
  }

  acknowledge(visit: Visit, request: Request<"ack">): void {
    this.backlogs.get(visit)?.acknowledge(request);
    this.news.catchUp(visit);
    this.feeds.catchUp(visit.socket);
  }

  /** With the next frame, so that a crowd's arrival costs one roster and not one each. */
  sendRosterSoon(): void {
    this.rosterStale = true;
  }

  sendRoster(): void {
    const roster = this.roster();
    const text = JSON.stringify(roster);
    // A joiner's welcome may have shown a state that the others never saw.
    if (text === this.sentRoster && !this.rosterStale) return;
    this.sentRoster = text;
    this.rosterStale = false;
    this.nextRosterAt = this.clock.now() + this.backlogs.size * ROSTER_MS_PER_SOCKET;
    this.news.sendRoster(roster);
  }

  /** Sends what is due. Gives the time at which to call again. */
  flush(): number {
    let next = this.flushFrames();
    if (this.rosterStale && !this.isRosterDue) next = Math.min(next, this.nextRosterAt);
    const now = this.clock.now();
    for (const backlog of this.backlogs.values()) next = Math.min(next, backlog.check(now));
    return next;
  }

  private flushFrames(): number {
    if (!this.isRosterDue && !this.feeds.due) return NEVER;
    const now = this.clock.now();
    if (now < this.nextFrameAt) return this.nextFrameAt;
    // A frame that is a little late keeps the beat, or the rate would sag and frames drift against ticks.
    const onBeat = now - this.nextFrameAt < this.frameMs / 4;
    this.nextFrameAt = (onBeat ? this.nextFrameAt : now) + this.frameMs;
    this.feeds.publish(now);
    if (this.isRosterDue) this.sendRoster();
    return NEVER;
  }

  private get isRosterDue(): boolean {
    return this.rosterStale && this.clock.now() >= this.nextRosterAt;
  }
}
