import type { MapCheck } from "@formicary/mapkit";
import type { GameMap } from "@formicary/protocol";
import { refuse } from "@formicary/protocol";
import { Piscina } from "piscina";
import type { Limits } from "../door/limits.ts";
import type { Rejection } from "../http/errors.ts";
import type { Upload } from "./upload.ts";

const MOST_WAITING = 32;
const IDLE_MS = 30_000;
const BUSY: Rejection = {
  status: 503,
  refusal: refuse("busy", `${MOST_WAITING} maps are waiting to be checked already. Try again in a moment.`),
};

/** Checks maps away from the sockets' thread and the matches', so that no map can hold up anyone's frames. */
export class MapChecker {
  /** Apart, so that strangers' maps never keep the operator's waiting. */
  private readonly files: Piscina;
  private readonly uploads: Piscina;
  private readonly previews = new WeakMap<GameMap, Promise<Uint8Array>>();

  constructor(
    workerFile: URL,
    private readonly limits: Limits,
  ) {
    // It starts when it is needed, and where the system allows it gives way to every other thread.
    const thread = {
      filename: workerFile.href,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
      niceIncrement: 5,
    };
    this.files = new Piscina({ ...thread, name: "file" });
    this.uploads = new Piscina({ ...thread, name: "upload" });
    // A thread that fails in a check fails that check. One that fails between checks is simply replaced.
    for (const pool of [this.files, this.uploads]) pool.on("error", () => undefined);
  }

  checkFile(bytes: Uint8Array, name: string): Promise<MapCheck<GameMap>> {
    return this.files.run({ bytes, name });
  }

  async checkUpload(body: Uint8Array): Promise<Upload | Rejection> {
    if (this.uploads.queueSize >= MOST_WAITING) return BUSY;
    const { limits } = this;
    return this.uploads.run({ body, limits }, { signal: AbortSignal.timeout(limits.stallSeconds * 1000) });
  }

  /** A PNG, drawn once for each map. */
  preview(map: GameMap): Promise<Uint8Array> {
    const preview = this.previews.get(map) ?? this.files.run(map, { name: "preview" });
    this.previews.set(map, preview);
    preview.catch(() => this.previews.delete(map));
    return preview;
  }

  async close(): Promise<void> {
    await Promise.all([this.files.destroy(), this.uploads.destroy()]);
  }
}
