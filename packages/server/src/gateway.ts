import type { Server as HttpServer, IncomingMessage } from "node:http";
import { type Refusal, type Request, type RequestName, refuse, requestSchemas } from "@formicary/protocol";
import type { Logger } from "pino";
import { Server } from "socket.io";
import type { Home } from "./home.ts";
import type { Matches } from "./matches.ts";
import { matchRoom, type Notice, type Reply } from "./messages.ts";
import { malformed, NOT_JOINED, refused } from "./refusals.ts";

const ALREADY_JOINED = refuse("already-joined", "This socket has joined a match. Open another for the next.");
const UNKNOWN_EVENT = refuse("unknown-event", `The events are: ${Object.keys(requestSchemas).join(", ")}.`);
const EXTRA_ARGUMENT = refuse("bad-request", "Send one object, and then the callback.");
const UNREADABLE = refuse("bad-request", "The request is nested too deeply to be read.");

/** Holds the sockets, and nothing about any game: requests go to a match, and its deliveries come back. */
export class Gateway {
  private readonly io: Server;
  /** The match that each socket has joined, or is joining. */
  private readonly joined = new Map<string, string>();

  constructor(
    http: HttpServer,
    private readonly matches: Matches,
    private readonly home: Home,
    log: Logger,
  ) {
    this.io = new Server(http, {
      serveClient: false,
      allowRequest: (request: IncomingMessage, decide: (error: string | null, ok: boolean) => void): void => {
        const allowed = isOwnOrigin(request);
        decide(allowed ? null : "A page from another origin may not connect.", allowed);
      },
    });
    this.io.on("connection", (socket) => {
      socket.onAny((name: unknown, ...parts: unknown[]) => {
        // The callback is whatever comes last, and only if it is one.
        const reply = typeof parts.at(-1) === "function" ? (parts.pop() as Reply) : undefined;
        try {
          const refusal = this.take(socket.id, name, parts, reply);
          if (refusal) reply?.(refused(refusal));
        } catch (error) {
          log.warn({ err: error }, "A request could not be passed to its match");
          reply?.(refused(UNREADABLE));
        }
      });
      socket.on("disconnect", () => {
        const match = this.joined.get(socket.id);
        this.joined.delete(socket.id);
        if (match !== undefined) matches.send(match, { type: "leave", socket: socket.id });
      });
    });
  }

  observe(match: string, notice: Notice): void {
    const { sockets } = this.io.sockets;
    if (notice.type === "emit") this.io.to(notice.to).emit(notice.event, notice.payload);
    else if (notice.type === "enter") sockets.get(notice.socket)?.join(notice.room);
    else if (notice.type === "exit") sockets.get(notice.socket)?.leave(notice.room);
    else if (notice.type === "closed") {
      this.io.to(matchRoom(match)).emit("closed", notice.reason);
      for (const [id, joined] of this.joined) if (joined === match) this.release(id);
    }
  }

  /** Closes the HTTP server too. */
  close(): Promise<void> {
    return this.io.close();
  }

  /** Passes a request on to its match, which answers it; or else says why not. */
  private take(socket: string, event: unknown, parts: unknown[], reply?: Reply): Refusal | undefined {
    if (typeof event !== "string" || !Object.hasOwn(requestSchemas, event)) return UNKNOWN_EVENT;
    if (parts.length > 1) return EXTRA_ARGUMENT;
    const name = event as RequestName;
    const { success, data: request, error } = requestSchemas[name].safeParse(parts[0] ?? {});
    if (!success) return malformed("bad-request", error);

    const match = this.joined.get(socket);
    if (name === "join") {
      if (match !== undefined) return ALREADY_JOINED;
      this.join(socket, request as Request<"join">, reply);
    } else {
      if (match === undefined) return NOT_JOINED;
      this.matches.send(match, { type: "request", socket, name, request }, reply);
    }
    return undefined;
  }

  private join(socket: string, request: Request<"join">, reply: Reply | undefined): void {
    const match = request.match ?? this.home.id;
    // Noted before the answer, so that a socket which drops meanwhile is still seen to leave.
    this.joined.set(socket, match);
    this.matches.send(match, { type: "request", socket, name: "join", request }, (answer) => {
      if (!answer.ok && this.joined.get(socket) === match) this.joined.delete(socket);
      reply?.(answer);
    });
  }

  /** Leaves a socket free to join another match. */
  private release(id: string): void {
    this.joined.delete(id);
    const socket = this.io.sockets.sockets.get(id);
    for (const room of [...(socket?.rooms ?? [])]) if (room !== id) socket?.leave(room);
  }
}

/** Browsers name the page that opens a socket. Other clients name none, and are let in. */
function isOwnOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
  return origin === undefined || (URL.canParse(origin) && new URL(origin).host === host?.toLowerCase());
}
