export const EDITOR_ADDRESS = "/edit";
/** Opens the map that a match has handed over. */
export const EXPORT_ADDRESS = `${EDITOR_ADDRESS}?exported`;

/** For a name from `listMaps`. */
export function addressToEdit(map: string): string {
  return `${EDITOR_ADDRESS}?${new URLSearchParams({ map })}`;
}

export function isAtEditor(): boolean {
  return /^\/edit\/?$/i.test(location.pathname);
}
