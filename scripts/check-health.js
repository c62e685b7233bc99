// The image's health check: exits with 0 if the server on FORMICARY_PORT answers, and otherwise with 1.
import { env } from "node:process";

const url = `http://127.0.0.1:${env.FORMICARY_PORT || 3000}/healthz`;
const response = await fetch(url, { signal: AbortSignal.timeout(8000) }).catch(() => undefined);
console.log(`${url}: ${response?.status ?? "no answer"}`);
process.exitCode = response?.ok ? 0 : 1;
