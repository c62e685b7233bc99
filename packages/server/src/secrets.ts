import { createHash, randomBytes, timingSafeEqual } from "node:crypto";

/** 144 random bits, in characters that are safe in a URL. */
export function newSecret(): string {
  return randomBytes(18).toString("base64url");
}

/** How long it takes tells nothing of the secret: not its length, nor how much of the guess was right. */
export function isSecret(guess: string, secret: string): boolean {
  return timingSafeEqual(digestOf(guess), digestOf(secret));
}

function digestOf(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}
