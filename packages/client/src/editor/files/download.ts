import { saveFileName } from "@formicary/protocol";
import { downloadAs } from "../../page/download.ts";

/** Gives the file's name. */
export function downloadMap(name: string, text: string): string {
  const fileName = saveFileName(name).replace(/\.save$/, ".json");
  downloadAs(fileName, text);
  return fileName;
}
