import { LIMITS, refuse } from "@formicary/protocol";
import { fetchMap, RefusedError } from "@formicary/sdk";
import { tell } from "../../page/notice.tsx";
import { freshVersion } from "../state/draft.ts";
import type { Editor } from "../state/editor.ts";
import { ask } from "../worker/ask.ts";
import type { NamedFile, Reading } from "./reading.ts";

export function openFiles(editor: Editor, files: readonly File[]): Promise<void> {
  const title = files.length === 1 ? files[0].name : "That choice of files";
  return open(editor, title, async () => ask("read", await Promise.all(files.map(contentOf))));
}

/** By its name on the server. */
export function openListed(editor: Editor, name: string): Promise<void> {
  return open(editor, `“${name}”`, async () => readText(`${name}.json`, await fetchMap(name)));
}

export function openExport(editor: Editor, text: string | undefined): Promise<void> {
  const read = (): Promise<Reading> => {
    if (text === undefined) throw new RefusedError(refuse("no-such-map", "Export it from the match again."));
    return readText("", text);
  };
  return open(editor, "The exported map", read, true);
}

/** What cannot be opened is reported, and leaves the draft as it was. */
async function open(
  editor: Editor,
  title: string,
  read: () => Promise<Reading>,
  edited = false,
): Promise<void> {
  tell("Opening…");
  const { map, problems } = await read().catch((error: unknown): Reading => {
    if (!(error instanceof RefusedError)) throw error;
    return { problems: [{ path: "", line: 0, message: error.message }] };
  });
  if (map) editor.replace(freshVersion(map, edited));
  tell(map ? `Opened “${map.name}”.` : "Nothing was opened.");
  const outcome = map ? "is open, with changes" : "cannot be opened";
  editor.dialog.value = problems.length > 0 ? { title: `${title} ${outcome}`, problems } : undefined;
}

function readText(name: string, text: string): Promise<Reading> {
  return ask("read", [{ name, bytes: new TextEncoder().encode(text) }]);
}

async function contentOf(file: File): Promise<NamedFile> {
  const { name, size } = file;
  if (size > LIMITS.mapBytes) {
    throw new RefusedError(
      refuse("too-large", `${name} is larger than a map may be, which is ${LIMITS.mapBytes / 2 ** 20} MB.`),
    );
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new RefusedError(refuse("bad-file", `${name} could not be read.`));
  });
  return { name, bytes: new Uint8Array(bytes) };
}
