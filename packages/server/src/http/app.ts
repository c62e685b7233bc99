import compression from "compression";
import express, { type Express, type Router } from "express";
import type { Door } from "../door/door.ts";
import { schemaRoute } from "../maps/routes.ts";
import { answerErrors, notFound } from "./errors.ts";
import { needPassword, passwordRoute } from "./gate.ts";
import { limitRate, ownPagesOnly, uncached } from "./guards.ts";
import { securityHeaders } from "./headers.ts";
import { missingPage, pageRoutes } from "./pages.ts";

interface Routes {
  api: Router;
  operator: Router;
  metricsText(): Promise<string>;
  /** Without it, only the API is served. */
  pageFolder?: string;
}

/** The order is the policy: whatever stands above `needPassword` is served without one. */
export function createApp({ api, operator, metricsText, pageFolder }: Routes, door: Door): Express {
  const app = express();
  app.use(securityHeaders, compression());
  app.get("/healthz", uncached, (_request, response) => response.json({ ok: true }));
  app.get("/map.schema.json", schemaRoute());
  app.use(ownPagesOnly(door));
  app.use(["/api", "/metrics"], uncached, limitRate(door));
  app.use("/api/operator", operator);
  app.use("/api/password", passwordRoute(door));
  if (pageFolder !== undefined) app.use(pageRoutes(pageFolder, door));

  app.use(needPassword(door));
  app.use("/api", api);
  app.get("/metrics", async (_request, response) => {
    response.set("Content-Type", door.metrics.contentType).end(await metricsText());
  });
  if (pageFolder !== undefined) app.use(missingPage(pageFolder));
  app.use(() => {
    throw notFound();
  });
  app.use(answerErrors(door));
  return app;
}
