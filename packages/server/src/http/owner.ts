import { KEY_HEADER, refuse } from "@formicary/protocol";
import type { Request } from "express";
import type { Door } from "../door/door.ts";
import { digestOf, isSecret } from "../secrets.ts";
import { HttpRefusal } from "./errors.ts";

/** Long enough that nobody hits on another's. */
const KEY_SHAPE = /^[\w-]{16,128}$/;
const KEY_NEEDED = refuse(
  "key-needed",
  `Send a secret of your own in the header ${KEY_HEADER}: 16 to 128 letters, digits, dashes or underscores.`,
);
const NOT_OWNER = refuse("not-owner", "Only whoever stored this, or the server's operator, may do that.");

/** The digest of the sender's key, which is all that is ever stored of it. Nothing, if they sent none. */
export function ownerOf(request: Request): string | undefined {
  return request.get(KEY_HEADER) === undefined ? undefined : needOwner(request);
}

export function needOwner(request: Request): string {
  const key = request.get(KEY_HEADER) ?? "";
  if (!KEY_SHAPE.test(key)) throw new HttpRefusal(400, KEY_NEEDED);
  return digestOf(key);
}

export function isOperator(request: Request, { operatorKey }: Door): boolean {
  return isSecret(request.get(KEY_HEADER) ?? "", operatorKey);
}

/** Refuses all but `owner` and the operator. What has no owner is the operator's alone. */
export function needOwnerOrOperator(request: Request, owner: string | null | undefined, door: Door): void {
  if (!isOperator(request, door) && needOwner(request) !== owner) throw new HttpRefusal(403, NOT_OWNER);
}
