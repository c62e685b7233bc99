const KEPT_AS = "formicary.operator";

/** Takes the key out of the address bar, where it could be seen or copied, and keeps it for this tab. */
export function takeOperatorKey(): string {
  const given = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  try {
    if (given) sessionStorage.setItem(KEPT_AS, given);
    return sessionStorage.getItem(KEPT_AS) ?? "";
  } catch {
    // A browser may forbid storage. Then the link works until the page is reloaded.
    return given;
  }
}
