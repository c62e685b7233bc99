/** Time for the browser to take the file. */
const DOWNLOAD_MS = 60_000;

export function downloadAs(fileName: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
