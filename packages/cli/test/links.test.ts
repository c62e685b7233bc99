import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const DOCS = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
const PAGES = ["README.md", ...DOCS.map((name) => `docs/${name}`)];

const proseOf = (path: string) => readFileSync(join(ROOT, path), "utf8").replace(/^```.*?^```/gms, "");
const linksIn = (page: string) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, link]) => link);
const anchorsIn = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(PAGES)("every link in %s leads to a file, and to a heading in it", (page) => {
  const broken = linksIn(page).filter((link) => {
    const [file, anchor] = link.split("#");
    const target = file === "" ? page : join(dirname(page), file);
    return !existsSync(join(ROOT, target)) || (anchor !== undefined && !anchorsIn(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test("the README leads to every page", () => {
  expect(linksIn("README.md")).toEqual(expect.arrayContaining(PAGES.slice(1)));
});

test("every source file that a page names is there", () => {
  const folders = ["scripts", ...readdirSync(join(ROOT, "packages")).map((name) => `packages/${name}`)];
  const files = folders.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((file) =>
      `/${folder}/${file}`.replaceAll("\\", "/"),
    ),
  );
  const named = PAGES.flatMap((page) =>
    [...proseOf(page).matchAll(/`([a-z\d/.-]+\.tsx?)`/g)].map(([, name]) => name),
  );
  expect(named).toContain("tick.ts");
  expect(named.filter((name) => !files.some((file) => file.endsWith(`/${name}`)))).toEqual([]);
});
