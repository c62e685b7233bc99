import type { Server as HttpServer, IncomingMessage } from "node:http";
import { type Refusal, refuse } from "@formicary/protocol";
import { Server, type Socket } from "socket.io";
import { securityHeaders } from "../http/headers.ts";
import { Allowance } from "./allowance.ts";
import { bundleWrites } from "./bundling.ts";
import type { Door } from "./door.ts";
import { envelopeParser } from "./envelopes.ts";
import { Headcount } from "./headcount.ts";
import { stated } from "./limits.ts";
import { cut, type Link, watchQueue } from "./send-queue.ts";

/** Links beyond a limit that are still let in far enough to be told of it. */
const SPARE_LINKS = 64;
/** Time for a last refusal to reach its client. */
const PARTING_MS = 2000;
const LEAST_BACKSTOP_BYTES = 4 * 2 ** 20;
const NO_JSONP = refuse("foreign-origin", "JSONP is not served, because any site's page could read it.");

/** A Socket.IO server whose `connection` is only for those whom the door lets in. */
export function guardedSockets(http: HttpServer, door: Door): Server {
  const admission = new Admission(door);
  const io = new Server(http, {
    serveClient: false,
    transports: door.takesPolling ? ["polling", "websocket"] : ["websocket"],
    parser: envelopeParser,
    // Past this the connection closes with no reason given, so it lies well above the stated limit.
    maxHttpBufferSize: Math.max(LEAST_BACKSTOP_BYTES, 4 * door.limits.messageBytes),
    connectTimeout: door.limits.joinSeconds * 1000,
    allowRequest: (request: IncomingMessage, decide: (error: string | null, ok: boolean) => void): void => {
      const refusal = admission.checkHandshake(request);
      if (refusal) door.metrics.countRefusal(refusal);
      decide(refusal?.message ?? null, !refusal);
    },
  });
  io.engine.use(securityHeaders);
  io.engine.on("connection", (link: Link) => admission.follow(link));
  io.use(async (socket, next) => {
    const refusal = await admission.admit(socket);
    if (!refusal) return next();
    door.metrics.countRefusal(refusal);
    next(Object.assign(new Error(refusal.message), { data: refusal }));
    cutSoon(socket.conn);
  });
  return io;
}

export function cutSoon(link: Link): void {
  setTimeout(() => cut(link), PARTING_MS).unref();
}

/**
 * A link is a WebSocket or a run of polls, and carries one socket. A browser cannot read why a link was refused,
 * so the password and the stated limits are checked on the socket, whose refusal it can.
 */
class Admission {
  private readonly links = new Headcount();
  private readonly sockets = new Headcount();
  private readonly addresses = new WeakMap<Link, string>();
  private readonly arrivals: Allowance;

  constructor(private readonly door: Door) {
    this.arrivals = new Allowance(door.limits, "connectRate");
  }

  checkHandshake(request: IncomingMessage): Refusal | undefined {
    const { origins, addressOf } = this.door;
    if (new URL(request.url ?? "", "http://host").searchParams.has("j")) return NO_JSONP;
    const crowding = this.checkRoom(this.links, addressOf(request), SPARE_LINKS);
    return origins.checkHost(request) ?? origins.checkPage(request) ?? crowding;
  }

  follow(link: Link): void {
    const { limits, metrics, addressOf, log } = this.door;
    const address = addressOf(link.request);
    this.addresses.set(link, address);
    link.once("close", this.links.add(address));
    link.on("data", (data?: string | Buffer) => metrics.countReceived(Buffer.byteLength(data ?? "")));
    link.on("packetCreate", ({ data }: { data?: string }) => metrics.countSent(data?.length ?? 0));
    watchQueue(link, limits.queueBytes, () => {
      const refusal = refuse("not-reading", stated(limits, "queueBytes"));
      metrics.countRefusal(refusal);
      log.warn({ address, reason: refusal.message }, "A socket that was not reading was closed");
      cut(link);
    });
    bundleWrites(link);
  }

  async admit({ conn: link, request, handshake, data }: Socket): Promise<Refusal | undefined> {
    const address = this.addresses.get(link) ?? "";
    data.address = address;
    const refusal =
      (await this.arrivals.spend(address))?.refusal ??
      (await this.door.password?.check(request, address, handshake.auth.password)) ??
      this.checkRoom(this.sockets, address, 0);
    if (!refusal && link.readyState !== "closed") link.once("close", this.sockets.add(address));
    return refusal;
  }

  private checkRoom(count: Headcount, address: string, spare: number): Refusal | undefined {
    const { limits } = this.door;
    const full = (name: "connections" | "addressConnections"): Refusal =>
      refuse("too-many-connections", `${stated(limits, name)} Try again once one has closed.`);
    if (count.from(address) >= limits.addressConnections + spare) return full("addressConnections");
    // Twice the spare, so that one address alone cannot take it all.
    return count.total >= limits.connections + 2 * spare ? full("connections") : undefined;
  }
}
