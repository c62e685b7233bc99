import { createHash } from "node:crypto";
import { appendFileSync, createReadStream, statSync } from "node:fs";
import { createInterface } from "node:readline";
import { colonyGame } from "@formicary/games";
import { quote } from "@formicary/mapkit";
import * as z from "zod";
import { BadBatch } from "./bad-batch.ts";
import type { Batch, FinishedRun, PlannedRun } from "./plan.ts";

const headingSchema = z.object({
  batch: z.literal(1),
  map: z.string(),
  mapDigest: z.string(),
  ticks: z.number(),
  rulesVersion: z.number(),
});
const entrySchema = z.object({ digest: z.string(), run: z.looseObject({}) });

type Heading = z.infer<typeof headingSchema>;

/**
 * The finished runs of one map at one length, a line each under a heading. The file is only ever added
 * to, and each entry starts its own line, so one that was cut short spoils no other.
 */
export class Journal {
  /** How many lines were cut short or altered, and so passed over. */
  damaged = 0;
  private readonly runs = new Map<string, FinishedRun>();

  private constructor(private readonly path: string) {}

  /** Equal for the batches that can share a journal. */
  static fingerprint(batch: Batch): string {
    return digestOf(headingOf(batch));
  }

  /** Starts the file if there is none. Throws a `BadBatch` if it belongs to another batch. */
  static async open(path: string, batch: Batch): Promise<Journal> {
    const journal = new Journal(path);
    const heading = headingOf(batch);
    const firstLine = JSON.stringify(heading);
    const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    if (size === 0) appendFileSync(path, firstLine);

    const input = createReadStream(path);
    let isHeaded = false;
    try {
      for await (const line of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
        if (isHeaded) journal.read(line);
        else if (size === Buffer.byteLength(line) && line !== firstLine && firstLine.startsWith(line)) {
          // The heading itself was cut short, and no run followed it.
          appendFileSync(path, firstLine.slice(line.length));
          break;
        } else checkHeading(line, heading);
        isHeaded = true;
      }
    } finally {
      input.destroy();
    }
    return journal;
  }

  find(run: PlannedRun): FinishedRun | undefined {
    return this.runs.get(keyOf(run));
  }

  add(run: FinishedRun): void {
    appendFileSync(this.path, `\n${JSON.stringify({ digest: digestOf(run), run })}`);
    this.runs.set(keyOf(run), run);
  }

  private read(line: string): void {
    const entry = entrySchema.safeParse(parsed(line)).data;
    if (entry && entry.digest === digestOf(entry.run)) {
      const run = entry.run as unknown as FinishedRun;
      this.runs.set(keyOf(run), run);
    } else if (line !== "") this.damaged++;
  }
}

function headingOf({ file, map, ticks }: Batch): Heading {
  const { rulesVersion } = colonyGame;
  return { batch: 1, map: map.name, mapDigest: digestOf([file, map]), ticks, rulesVersion };
}

function checkHeading(line: string, wanted: Heading): void {
  const found = headingSchema.safeParse(parsed(line)).data;
  if (!found) throw new BadBatch("This is not the journal of a batch, or its first line is damaged.");
  if (found.rulesVersion !== wanted.rulesVersion) {
    throw new BadBatch(
      `It holds runs under version ${found.rulesVersion} of the rules, and this Formicary has ${wanted.rulesVersion}.`,
    );
  }
  if (found.mapDigest !== wanted.mapDigest) {
    const which = found.map === wanted.map ? "another version of the map" : "another map,";
    throw new BadBatch(`It holds runs of ${which} ${quote(found.map)}.`);
  }
  if (found.ticks !== wanted.ticks)
    throw new BadBatch(`It holds runs of another length: ${found.ticks} ticks, and not ${wanted.ticks}.`);
}

/** The same in whatever order the sweeps were given. */
function keyOf({ seed, setting }: PlannedRun): string {
  return JSON.stringify([seed, Object.entries(setting).sort()]);
}

function digestOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
