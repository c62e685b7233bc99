import { createHash, randomBytes, timingSafeEqual } from "node:crypto";

/** 144 random bits, in characters that are safe in a URL. */
export function newSecret(): string {
  return randomBytes(18).toString("base64url");
}

/** The 128 bits from which a game draws its hidden things. */
export function newWorldSecret(): string {
  return randomBytes(16).toString("hex");
}

/** How long it takes tells nothing of the secret: not its length, nor how much of the guess was right. */
export function isSecret(guess: string, secret: string | undefined): boolean {
  return secret !== undefined && timingSafeEqual(Buffer.from(digestOf(guess)), Buffer.from(digestOf(secret)));
}

/** The key to file a secret under, so that the time of a look-up tells nothing of it either. */
export function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("base64");
}
