import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { GAME_PAGES, namesUnder, page, section } from "../../protocol/test/pages.ts";
import { LIMIT_TABLE } from "../src/defaults.ts";
import { PUT_AWAY } from "../src/refusals.ts";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const read = (path: string) => readFileSync(join(root, path), "utf8");

/** Its codes are the database's errors, and no refusals. */
const DRIVER = "postgres-dialect.ts";

/** The refusal codes in the sources under a package, perhaps only in the files whose paths match. */
function codesIn(name: string, paths = /./) {
  const folder = join("packages", name, "src");
  return readdirSync(join(root, folder), { recursive: true })
    .filter((file) => file.endsWith(".ts") && paths.test(file) && !file.endsWith(DRIVER))
    .flatMap((file) => [
      ...read(join(folder, file)).matchAll(/(?:refuse\(|malformed\(|code:)\s*"([a-z\d-]+)"/g),
    ])
    .map(([, code]) => code);
}

const listedIn = (text: string) => new Set(namesUnder(text, "Code", "When"));

test("every refusal of the server, the engine and the SDK is in the docs", () => {
  const codes = ["server", "engine", "sdk"].flatMap((name) => codesIn(name));
  const docs = page("protocol") + page("server");
  expect(codes).toContain("no-such-match");
  expect(codes.filter((code) => !docs.includes(`\`${code}\``))).toEqual([]);
});

test("the protocol's refusals are those that a socket can be sent", () => {
  const codes = [...codesIn("server", /^(?!http|maps|replays|saves|scores)|operator/), ...codesIn("engine")];
  const neverSent = ["foreign-origin", "unknown-host", "not-operator", "map-withheld", "not-reading"];
  const elsewhere = listedIn(section(page("protocol"), "### Codes from elsewhere"));
  expect(listedIn(section(page("protocol"), "## Refusals"))).toEqual(
    new Set(codes.filter((code) => !neverSent.includes(code) && !elsewhere.has(code))),
  );
  const ownToSdk = codesIn("sdk").filter((code) => !codes.includes(code));
  expect(elsewhere).toEqual(new Set([...ownToSdk, PUT_AWAY.code, "deserted"]));
});

test.each(Object.keys(GAME_PAGES))("the refusals of %s are those on its page", (game) => {
  const codes = new Set([
    ...codesIn("games", new RegExp(`^${game}`)),
    ...(game === "colony" ? codesIn("sim") : []),
  ]);
  // The protocol's own page has this one, which answers `addSeat`.
  expect(codes.delete("no-room")).toBe(true);
  expect(listedIn(GAME_PAGES[game])).toEqual(codes);
});

test("every limit is in the docs, with its default", () => {
  for (const { flag, standard } of Object.values(LIMIT_TABLE)) {
    expect(read("docs/server.md")).toContain(`| \`--${flag}\` | ${standard} |`);
  }
});
