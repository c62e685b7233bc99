import { join } from "node:path";
import compression from "compression";
import express, { type Express, Router } from "express";
import helmet from "helmet";
import type { Logger } from "pino";
import { answerErrors, notFound } from "./errors.ts";

/** Without `pageFolder`, only the API is served. */
export function createApp(api: Router, pageFolder: string | undefined, log: Logger): Express {
  const app = express();
  // Upgrading requests would blank the page for friends who reach it over plain HTTP on a LAN.
  app.use(helmet({ contentSecurityPolicy: { directives: { upgradeInsecureRequests: null } } }));
  app.use(compression());
  app.get("/healthz", (_request, response) => response.set("Cache-Control", "no-store").json({ ok: true }));
  app.use("/api", api);
  if (pageFolder !== undefined) app.use(pageRoutes(pageFolder));
  app.use(() => {
    throw notFound();
  });
  app.use(answerErrors(log));
  return app;
}

function pageRoutes(folder: string): Router {
  const routes = Router();
  // An asset's name holds the hash of its content.
  routes.use("/assets", express.static(join(folder, "assets"), { immutable: true, maxAge: "1y" }));
  routes.use(express.static(folder));
  routes.get("/m/:id", (_request, response) => response.sendFile("index.html", { root: folder }));
  return routes;
}
