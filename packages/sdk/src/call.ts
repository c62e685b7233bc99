import { type HttpError, KEY_HEADER, refuse } from "@formicary/protocol";
import { RefusedError, unreachable } from "./refused-error.ts";

export interface Access {
  /** The server's, if it has one. A page needs none: its cookie stands for it. */
  password?: string;
  /** A secret of one's own making, which owns what is stored with it. The operator's key may delete anything. */
  key?: string;
}

/** Without `url`, the server that the page came from. Bytes are sent as they are, and anything else as JSON. */
export async function call<Result>(
  url: string | undefined,
  path: string,
  access?: Access,
  method = "GET",
  sent?: object,
): Promise<Result> {
  const response = await send(url, path, access, method, sent);
  const body: unknown = await response.json().catch(() => undefined);
  if (body === undefined) throw badAnswer(response);
  return body as Result;
}

/** For an answer that is a file. */
export async function callForBytes(
  url: string | undefined,
  path: string,
  access?: Access,
): Promise<Uint8Array<ArrayBuffer>> {
  const response = await send(url, path, access, "GET");
  const bytes = await response.arrayBuffer().catch(() => {
    throw unreachable(url);
  });
  return new Uint8Array(bytes);
}

async function send(
  url: string | undefined,
  path: string,
  { password, key }: Access = {},
  method: string,
  sent?: object,
): Promise<Response> {
  const bytes = sent instanceof Uint8Array ? (sent as Uint8Array<ArrayBuffer>) : undefined;
  const headers = new Headers(
    sent && { "content-type": bytes ? "application/octet-stream" : "application/json" },
  );
  if (key !== undefined) headers.set(KEY_HEADER, key);
  if (password !== undefined) {
    headers.set(
      "authorization",
      `Basic ${btoa(String.fromCharCode(...new TextEncoder().encode(`:${password}`)))}`,
    );
  }
  const init = { method, headers, body: bytes ?? JSON.stringify(sent) };
  const response = await fetch(url ? new URL(path, url) : path, init).catch(() => {
    throw unreachable(url);
  });
  if (response.ok) return response;
  const body = (await response.json().catch(() => undefined)) as Partial<HttpError> | undefined;
  const error = body?.error;
  throw error?.code
    ? new RefusedError(refuse(error.code, error.message), error.problems)
    : badAnswer(response);
}

function badAnswer({ status }: Response): RefusedError {
  return new RefusedError(
    refuse("bad-answer", `The answer (status ${status}) did not come from a Formicary server.`),
  );
}
