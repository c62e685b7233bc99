import { expect, test } from "vitest";
import { version } from "../../../package.json";
import { formicary } from "./formicary.ts";

const colonies = [{ x: 20, y: 20 }];

test("a shipped map is found by name from any folder, unless a file has that name", () => {
  expect(formicary("map check meadow")).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringContaining("Meadow"),
  });
  expect(formicary("map check meadow", { meadow: { name: "Mine", colonies } }).stdout).toContain('"Mine"');
});

test("a file named without its ending is offered", () => {
  expect(formicary("map check hill", { "hill.json": { colonies } }).stderr).toContain(
    'Did you mean "hill.json"?',
  );
});

test("--json gives the filled-in map, named after its file", () => {
  const { status, stdout } = formicary("map check hill.json --json", { "hill.json": { colonies } });
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    ok: true,
    errors: [],
    warnings: [],
    map: { name: "hill", seed: 1 },
  });
});

test("a bad map gets its file, line, path, cause and fix", () => {
  const files = { "hill.json": '{\n"colonies": [\n{ "x": 1, "y": 1,\n"brod": 2 }] }' };
  const message = '"brod" is not a key here. Did you mean "brood"?';
  const stderr = `hill.json:4: error: colonies[0].brod: ${message}\n`;
  expect(formicary("map check hill.json", files)).toMatchObject({ status: 2, stdout: "", stderr });
  const asJson = formicary("map check hill.json --json", files);
  expect([asJson.status, JSON.parse(asJson.stdout)]).toEqual([
    2,
    { ok: false, errors: [{ path: "colonies[0].brod", line: 4, message }], warnings: [], map: null },
  ]);
});

test("a warning goes to standard error, and is no failure", () => {
  const { status, stderr } = formicary("map check a.json", {
    "a.json": { colonies, rules: { foodRegrowth: 0 } },
  });
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^a.json:1: warning: surface.food: .*no food/)]);
});

test.each([
  ["map check medow", /^medow: error: .*Did you mean "meadow"/],
  ["map check .", /folder/],
  ["map check", /missing required argument/],
  ["map chek meadow", /Did you mean check/],
  ["", /Usage/],
])("`formicary %s` is bad input", (args, message) => {
  expect(formicary(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("a user's text cannot drive the terminal, and is whole in JSON", () => {
  const name = "\u001b[2J\u009b31m\u202e\nnext";
  const files = { "good.json": { name, colonies }, "bad.json": { [name]: 1, colonies } };
  const outputs = ["good.json", "good.json --json", "bad.json", name, `good.json --${name}`].map((args) => {
    const { stdout, stderr } = formicary(`map check ${args}`, files);
    for (const code of "\u001b\u009b\u202e") expect(stdout + stderr).not.toContain(code);
    expect(stdout + stderr).toContain("\\u001b[2J");
    return stdout;
  });
  expect(JSON.parse(outputs[1]).map.name).toBe(name);
});

test.each(["--help", "map check --help", "simulate --help", "pillbug --help"])("%s has examples", (args) => {
  expect(formicary(args)).toMatchObject({ status: 0, stdout: expect.stringContaining("Examples:") });
});

test("--version is the package's", () => {
  expect(formicary("--version")).toMatchObject({ status: 0, stdout: `${version}\n` });
});
