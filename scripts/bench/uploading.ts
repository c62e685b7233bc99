// Times uploads of saves to the built server over loopback: a large true one, and one that unpacks past the limit.
import { randomUUID } from "node:crypto";
import { saveOf, writeSave } from "@formicary/archive";
import { Run } from "@formicary/lab";
import { RefusedError, uploadSave } from "@formicary/sdk";
import { mapOf, median } from "../soak/runs.ts";
import { withServer } from "./kit/serving.ts";

const LARGE = {
  surface: { width: 512, height: 512 },
  colonies: [{ x: 256, y: 256, ants: { explorer: 10_000 } }],
};

async function measure(what: string, file: Uint8Array, url: string): Promise<void> {
  const times: number[] = [];
  let answer = "stored";
  for (let round = 0; round < 9; round++) {
    const before = performance.now();
    await uploadSave(file, what, url, { key: randomUUID() }).catch((error) => {
      if (!(error instanceof RefusedError)) throw error;
      answer = error.code;
    });
    times.push(performance.now() - before);
  }
  const spread = `median ${median(times).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms`;
  console.log(`${what}, ${file.length} bytes: ${answer}, ${spread}`);
}

const { match, setup } = Run.start(mapOf(LARGE));
const save = saveOf(match, setup);
const [sound, swollen] = [save.state, { cells: new Uint8Array(2 ** 30) }].map((state) =>
  writeSave({ ...save, state }),
);

await withServer({}, async ({ url }) => {
  await measure("A save that unpacks to 1 GB", swollen, url);
  await measure("A save of 10,000 ants on 512 by 512 cells", sound, url);
});
