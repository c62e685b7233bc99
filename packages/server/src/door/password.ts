import { createHmac } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import type { IncomingMessage } from "node:http";
import { join } from "node:path";
import { type Refusal, refuse } from "@formicary/protocol";
import { isSecret, newSecret } from "../secrets.ts";
import { StartError } from "../start-error.ts";
import { Allowance } from "./allowance.ts";
import type { Limits } from "./limits.ts";

const PASSWORD_NEEDED = refuse(
  "password-needed",
  "This server needs a password. In a browser, reload to enter it.",
);
const WRONG_PASSWORD = refuse("wrong-password", "That is not the password.");

/** The server's password, and the cookie that a browser gets for giving it once. */
export class Password {
  /** It tells nothing of the password, and is void once the password or the salt changes. */
  readonly cookie: { name: string; value: string };
  private readonly text: string;
  private readonly guesses: Allowance;

  constructor(typed: string, salt: string, limits: Limits) {
    const text = typed.normalize();
    this.text = text;
    const sign = (words: string): string => createHmac("sha256", salt).update(words).digest("hex");
    // Cookies ignore ports, so two servers on one machine need two names.
    this.cookie = { name: `formicary-${sign("name").slice(0, 8)}`, value: sign(`password ${text}`) };
    this.guesses = new Allowance(limits, "guesses");
  }

  /** A socket may offer the password in its handshake, in place of a cookie or a header. */
  async check(
    { headers }: IncomingMessage,
    address: string,
    offered?: unknown,
  ): Promise<Refusal | undefined> {
    const { name, value } = this.cookie;
    const cookies = headers.cookie?.split(";") ?? [];
    if (cookies.some((cookie) => isSecret(cookie.trim(), `${name}=${value}`))) return undefined;
    const guess = typeof offered === "string" ? offered : credentialIn(headers.authorization);
    return guess === undefined ? PASSWORD_NEEDED : this.guess(guess, address);
  }

  /** Past the limit even the right one is refused, or guessing could go on. */
  async guess(guess: string, address: string): Promise<Refusal | undefined> {
    const overdraft = await this.guesses.spend(address);
    if (overdraft) return refuse("too-many-guesses", overdraft.refusal.message);
    // Keyboards differ in how they spell an accent.
    if (!isSecret(guess.normalize(), this.text)) return WRONG_PASSWORD;
    await this.guesses.refund(address);
    return undefined;
  }
}

/** The salt is kept in the data folder, so that a restart does not lock everyone out. */
export async function saltIn(dataFolder: string): Promise<string> {
  const path = join(dataFolder, "cookie-salt");
  const kept = await readFile(path, "utf8").catch(() => "");
  if (kept !== "") return kept;
  const salt = newSecret();
  await writeFile(path, salt, { mode: 0o600 }).catch(({ code }: NodeJS.ErrnoException) => {
    throw new StartError(`The file ${path} cannot be written to (${code}). Remove it, and start again.`);
  });
  return salt;
}

/** A bearer token, or the password of basic authentication under any user name. */
export function credentialIn(authorization = ""): string | undefined {
  const [, scheme, credential] = /^(basic|bearer) +(.*)$/i.exec(authorization) ?? [];
  if (scheme?.toLowerCase() !== "basic") return credential;
  const pair = Buffer.from(credential, "base64").toString();
  return pair.slice(pair.indexOf(":") + 1);
}
