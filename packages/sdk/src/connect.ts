import type { Request } from "@formicary/protocol";
import type { Command as ColonyCommand, Layers as ColonyLayers } from "@formicary/protocol/colony";
import { io } from "socket.io-client";
import { Connection } from "./connection.ts";
import { sendJoin } from "./join.ts";
import { RefusedError, refusalIn, unreachable } from "./refused-error.ts";

export interface ConnectOptions extends Omit<Request<"join">, "series"> {
  /** Without it, the server that the page came from. */
  url?: string;
  /** The server's, if it has one. A page needs none: its cookie stands for it. */
  password?: string;
}

/** Joins a match, by default of the colony game. Rejects with a `RefusedError`. */
export function connect<Layers = ColonyLayers, Command = ColonyCommand>({
  url,
  password,
  ...join
}: ConnectOptions = {}): Promise<Connection<Layers, Command>> {
  if (url === undefined && !("location" in globalThis)) return Promise.reject(unreachable(url));
  const socket = io(url ?? "/", {
    forceNew: true,
    auth: { password },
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
    socket.on("connect_error", (error) => {
      const refusal = refusalIn(error);
      fail(refusal ? new RefusedError(refusal) : unreachable(url));
    });
    socket.on("disconnect", () => fail(unreachable(url)));
    socket.on("connect", () => {
      sendJoin(socket, request, (answer) => {
        socket.off();
        if (answer.ok) resolve(new Connection(socket, request, answer));
        else fail(new RefusedError(answer.refusal));
      });
    });
  });
}
