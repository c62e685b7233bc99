import type { NewSave, ResumeCode, Resumed, SaveListing } from "@formicary/protocol";
import { type Access, call, callForBytes } from "./call.ts";

const pathOf = (id: string): string => `/api/saves/${encodeURIComponent(id)}`;

/** Those of `access.key`, and those that the server keeps for everyone. The newest comes first. */
export function listSaves(url?: string, access?: Access): Promise<SaveListing[]> {
  return call(url, "/api/saves", access);
}

export function saveMatch(newSave: NewSave, url?: string, access?: Access): Promise<SaveListing> {
  return call(url, "/api/saves", access, "POST", newSave);
}

/** `name` is used if the file has none in it. */
export function uploadSave(
  file: Uint8Array,
  name: string,
  url?: string,
  access?: Access,
): Promise<SaveListing> {
  return call(url, `/api/saves/upload?${new URLSearchParams({ name })}`, access, "POST", file);
}

export function downloadSave(id: string, url?: string, access?: Access): Promise<Uint8Array<ArrayBuffer>> {
  return callForBytes(url, `${pathOf(id)}/file`, access);
}

/** Starts a new match. Join it with the tokens that come back. */
export function loadSave(id: string, url?: string, access?: Access): Promise<Resumed> {
  return call(url, `${pathOf(id)}/load`, access, "POST");
}

export async function deleteSave(id: string, url?: string, access?: Access): Promise<void> {
  await call(url, pathOf(id), access, "DELETE");
}

export function createResumeCode(newSave: NewSave, url?: string, access?: Access): Promise<ResumeCode> {
  return call(url, "/api/codes", access, "POST", newSave);
}

/** Takes the code as a person typed it. */
export function enterResumeCode(code: string, url?: string, access?: Access): Promise<Resumed> {
  return call(url, "/api/codes/enter", access, "POST", { code });
}

/** Everyone's. */
export function listAllSaves(operatorKey: string, url?: string): Promise<SaveListing[]> {
  return call(url, "/api/operator/saves", { password: operatorKey });
}

export async function deleteAnySave(id: string, operatorKey: string, url?: string): Promise<void> {
  await call(url, `/api/operator/saves/${encodeURIComponent(id)}`, { password: operatorKey }, "DELETE");
}
