import type { MapListing } from "@formicary/protocol";
import { type Access, call, callForBytes } from "./call.ts";

const pathOf = (name: string): string => `/api/maps/${encodeURIComponent(name)}`;

/** The file's text, for a name from `listMaps`. */
export async function fetchMap(name: string, url?: string, access?: Access): Promise<string> {
  return new TextDecoder().decode(await callForBytes(url, pathOf(name), access));
}

/** For an `<img>`. */
export function mapPreviewAddress(name: string, url?: string): string {
  const path = `${pathOf(name)}/preview.png`;
  return url ? new URL(path, url).href : path;
}

/** Lists a map for everyone on the server. It needs a `key`, which then owns it. */
export function keepMap(mapText: string, url?: string, access?: Access): Promise<MapListing> {
  return call(url, "/api/maps", access, "POST", { mapText });
}

export function replaceMap(
  name: string,
  mapText: string,
  url?: string,
  access?: Access,
): Promise<MapListing> {
  return call(url, pathOf(name), access, "PUT", { mapText });
}

export async function deleteMap(name: string, url?: string, access?: Access): Promise<void> {
  await call(url, pathOf(name), access, "DELETE");
}

/** A running match as a map file's text, for someone who is at it. It needs a `key`. */
export async function exportMap(
  at: { match: string; token: string },
  url?: string,
  access?: Access,
): Promise<string> {
  return (await call<{ mapText: string }>(url, "/api/exports", access, "POST", at)).mapText;
}
