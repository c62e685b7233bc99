/** `text` must be selected on the page, for browsers that copy only a selection. */
export async function copySelected(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Over plain HTTP there is only the old way.
    return document.execCommand("copy");
  }
}
