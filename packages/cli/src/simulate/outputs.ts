import type { Curve, Run } from "@formicary/lab";
import type { Summary } from "@formicary/protocol/colony";
import { checkOutput, writeOrComplain } from "../stored-files.ts";

/** The flags that name a file. */
export interface FileFlags {
  commands?: string;
  resume?: string;
  save?: string;
  record?: string;
  csv?: string;
}

/** Only a save may replace something that the run reads: the save that it went on from. */
export async function checkOutputs(map: string | undefined, flags: FileFlags): Promise<void> {
  const { commands, resume, save, record, csv } = flags;
  if (save !== undefined) await checkOutput("--save", save, [map, commands]);
  if (record !== undefined) await checkOutput("--record", record, [map, commands, resume, save]);
  if (csv !== undefined) await checkOutput("--csv", csv, [map, commands, resume, save, record]);
}

export async function writeOutputs(
  { save, record, csv }: FileFlags,
  run: Run,
  summary: Summary,
  curve: Curve | undefined,
): Promise<void> {
  if (save !== undefined) await writeOrComplain(save, run.saveFile());
  if (record !== undefined) await writeOrComplain(record, run.recordingFile());
  if (csv === undefined || !curve) return;
  const { curvesCsv } = await import("../batch/csv.ts");
  await writeOrComplain(
    csv,
    curvesCsv([], [{ seed: summary.seed, setting: {}, summary, samples: curve.samples }]),
  );
}
