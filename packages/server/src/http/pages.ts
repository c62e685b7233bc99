import { join } from "node:path";
import express, { type RequestHandler, Router } from "express";
import type { Door } from "../door/door.ts";
import { CHALLENGE } from "./gate.ts";

/** The pages. Their scripts and styles are the same on every server, so those need no password. */
export function pageRoutes(root: string, { password, addressOf }: Door): Router {
  const routes = Router();
  // An asset's name holds the hash of its content.
  routes.use("/assets", express.static(join(root, "assets"), { immutable: true, maxAge: "1y" }));
  routes.get("/favicon.svg", express.static(root));
  routes.get("/operator", (_request, response) => response.sendFile("operator.html", { root }));
  routes.get(["/", "/index.html", "/m/:id", "/r/:id", "/c/:code", "/edit"], async (request, response) => {
    if (!(await password?.check(request, addressOf(request)))) {
      return response.sendFile("index.html", { root });
    }
    // In place of the page and at its address, so that a reload goes on to the link that was opened.
    response.status(401).set({ ...CHALLENGE, "Cache-Control": "no-store" });
    response.sendFile("password.html", { root, etag: false, lastModified: false, acceptRanges: false });
  });
  return routes;
}

/** For a person who has mistyped an address. Programs, and all under `/api`, get the usual JSON. */
export function missingPage(root: string): RequestHandler {
  return (request, response, next): void => {
    const isBrowsing = request.method === "GET" && request.accepts(["json", "html"]) === "html";
    if (!isBrowsing || request.path.startsWith("/api/")) next();
    else
      response
        .status(404)
        .sendFile("missing.html", { root, etag: false, lastModified: false, acceptRanges: false });
  };
}
