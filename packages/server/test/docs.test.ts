import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { LIMIT_TABLE } from "../src/defaults.ts";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const read = (path: string) => readFileSync(join(root, path), "utf8");

test("every refusal of the server, the engine and the SDK is in the docs", () => {
  const sources = ["server", "engine", "sdk"].flatMap((name) =>
    readdirSync(join(root, "packages", name, "src"), { recursive: true })
      .filter((file) => file.endsWith(".ts"))
      .map((file) => read(join("packages", name, "src", file))),
  );
  const codes = [...sources.join().matchAll(/(?:refuse\(|malformed\(|code:)\s*"([a-z-]+)"/g)].map(
    ([, code]) => code,
  );
  const docs = read("docs/protocol.md") + read("docs/server.md");
  expect(codes).toContain("no-such-match");
  expect(codes.filter((code) => !docs.includes(`\`${code}\``))).toEqual([]);
});

test("every limit is in the docs, with its default", () => {
  for (const { flag, standard } of Object.values(LIMIT_TABLE)) {
    expect(read("docs/server.md")).toContain(`| \`--${flag}\` | ${standard} |`);
  }
});
