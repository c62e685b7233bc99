import type { Server as HttpServer } from "node:http";
import { type Answer, type Refusal, type Request, type Results, refuse } from "@formicary/protocol";
import type { Server, Socket } from "socket.io";
import type { Desk } from "./desk.ts";
import { cutSoon, guardedSockets } from "./door/admission.ts";
import type { Door } from "./door/door.ts";
import { type Envelope, Written } from "./door/envelopes.ts";
import { stated } from "./door/limits.ts";
import { Rematches } from "./door/rematches.ts";
import { Screening } from "./door/screening.ts";
import { matchRoom, type Notice, type Order, type Reply } from "./messages.ts";
import { NOT_JOINED, refused, SERVER_ERROR } from "./refusals.ts";

const ALREADY_JOINED = refuse("already-joined", "This socket has joined a match. Open another for the next.");
const FLOODING = refuse("flooding", "This socket went on sending far past its limits, and was closed.");

/** Holds the sockets, and nothing about any game: requests go to a match, and its deliveries come back. */
export class Gateway {
  private readonly io: Server;
  private readonly screening: Screening;
  private readonly rematches: Rematches;
  /** The match that each socket has joined, or is joining. */
  private readonly joined = new Map<string, string>();
  /** For each socket that is in no match, the end of its time to join one. */
  private readonly deadlines = new Map<string, NodeJS.Timeout>();

  constructor(
    http: HttpServer,
    private readonly matches: Desk,
    private readonly homeId: () => string | Promise<string>,
    private readonly door: Door,
  ) {
    this.screening = new Screening(door.limits);
    this.rematches = new Rematches(door.creations);
    this.io = guardedSockets(http, door);
    this.io.on("connection", (socket) => this.serve(socket));
  }

  observe(match: string, notice: Notice): void {
    const { sockets } = this.io.sockets;
    if (notice.type === "text")
      this.io
        .to(notice.to)
        .except(notice.except ?? [])
        .emit(notice.event, new Written(notice.json));
    else if (notice.type === "enter") sockets.get(notice.socket)?.join(notice.room);
    else if (notice.type === "exit") sockets.get(notice.socket)?.leave(notice.room);
    else if (notice.type === "closed" && notice.listing) {
      // They come back by themselves, and find it on its new thread or wake it.
      for (const id of [...(this.io.sockets.adapter.rooms.get(matchRoom(match)) ?? [])])
        sockets.get(id)?.conn.close();
    } else if (notice.type === "closed") {
      this.io.to(matchRoom(match)).emit("closed", notice.reason);
      this.rematches.forget(match);
      for (const [id, joined] of this.joined) if (joined === match) this.release(id);
    }
  }

  /** The way to a match on another node is lost. Its sockets come back by themselves, and send again what had no answer. */
  drop(match: string): void {
    for (const [id, joined] of this.joined)
      if (joined === match) this.io.sockets.sockets.get(id)?.conn.close();
  }

  /** Closes the HTTP server too. To a client it is as if the network had gone, so it tries again. */
  close(): Promise<void> {
    return this.io.close();
  }

  private serve(socket: Socket): void {
    const { metrics, log } = this.door;
    const countOut = metrics.countClient();
    this.awaitJoin(socket);
    // Screening takes a moment, in which nothing that came later may overtake: least of all the leaving.
    let turn = Promise.resolve();
    // Not `on`, which drops what arrives together with a goodbye.
    socket.onAny((_name: "envelope", envelope: Envelope, callback?: Reply) => {
      const reply = (answer: Answer): void => {
        if (!answer.ok) metrics.countRefusal(answer.refusal);
        callback?.(answer);
      };
      turn = turn
        .then(async () => {
          const refusal = await this.take(socket, envelope, reply, callback !== undefined);
          if (refusal) reply(refused(refusal));
        })
        .catch((error) => {
          log.error({ err: error }, "A request could not be passed to its match");
          reply(refused(SERVER_ERROR));
        });
    });
    socket.on("disconnect", async () => {
      countOut();
      // A link carries one socket, so it has no more use.
      cutSoon(socket.conn);
      await turn;
      this.stopAwaitingJoin(socket.id);
      const match = this.joined.get(socket.id);
      this.joined.delete(socket.id);
      if (match !== undefined) this.matches.send(match, { type: "leave", socket: socket.id });
    });
  }

  /** Passes a request on to its match, which answers it; or else says why not. */
  private async take(
    socket: Socket,
    envelope: Envelope,
    reply: Reply,
    awaited: boolean,
  ): Promise<Refusal | undefined> {
    const screened = await this.screening.screen(socket.id, envelope);
    if ("refusal" in screened) {
      if (screened.flooding) this.dismiss(socket, FLOODING);
      return screened.refusal;
    }
    const { name, request } = screened;
    const match = this.joined.get(socket.id);
    if (name === "join") {
      if (match !== undefined) return ALREADY_JOINED;
      const join = request as Request<"join">;
      this.join(socket.id, join.match ?? (await this.homeId()), join, reply);
      return undefined;
    }
    if (match === undefined) return NOT_JOINED;
    const order: Order = { type: "request", socket: socket.id, name, request };
    if (name === "rematch") return this.rematch(match, order, socket.data.address, reply);
    this.matches.send(match, order, awaited ? reply : undefined);
    return undefined;
  }

  private async rematch(
    match: string,
    order: Order,
    address: string,
    reply: Reply,
  ): Promise<Refusal | undefined> {
    const refusal = await this.rematches.charge(address);
    if (refusal) return refusal;
    this.matches.send(match, order, (answer) => {
      this.rematches.settle(address, answer as Answer<Results["rematch"]>);
      reply(answer);
    });
    return undefined;
  }

  private join(socket: string, match: string, request: Request<"join">, reply: Reply): void {
    // Noted before the answer, so that a socket which drops meanwhile is still seen to leave.
    this.joined.set(socket, match);
    this.matches.send(match, { type: "request", socket, name: "join", request }, (answer) => {
      if (answer.ok) this.stopAwaitingJoin(socket);
      else if (this.joined.get(socket) === match) this.joined.delete(socket);
      reply(answer);
    });
  }

  /** Leaves a socket free to join another match. */
  private release(id: string): void {
    this.joined.delete(id);
    const socket = this.io.sockets.sockets.get(id);
    if (!socket) return;
    for (const room of [...socket.rooms]) if (room !== id) socket.leave(room);
    this.awaitJoin(socket);
  }

  /** Refused joins do not put the deadline off. */
  private awaitJoin(socket: Socket): void {
    if (this.deadlines.has(socket.id)) return;
    const { limits } = this.door;
    const expire = (): void => this.dismiss(socket, refuse("join-timeout", stated(limits, "joinSeconds")));
    this.deadlines.set(socket.id, setTimeout(expire, limits.joinSeconds * 1000));
  }

  private stopAwaitingJoin(id: string): void {
    clearTimeout(this.deadlines.get(id));
    this.deadlines.delete(id);
  }

  private dismiss(socket: Socket, reason: Refusal): void {
    if (!socket.connected) return;
    this.door.metrics.countRefusal(reason);
    socket.emit("closed", reason);
    socket.disconnect(true);
  }
}
