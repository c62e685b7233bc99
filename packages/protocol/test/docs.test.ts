import { fileURLToPath } from "node:url";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import * as colony from "../src/colony/index.ts";
import { EVENTS_KEPT, FRAME_WINDOW, FRAMES_PER_ACK, requestSchemas, WIRE_VERSION } from "../src/index.ts";
import * as pillbug from "../src/pillbug/index.ts";
import * as raid from "../src/raid/index.ts";
import * as scentbreaker from "../src/scentbreaker/index.ts";
import {
  blocksIn,
  containerIn,
  fieldsIn,
  fieldsUnder,
  GAME_PAGES,
  namesUnder,
  page,
  rowsUnder,
  wordsIn,
} from "./pages.ts";

const protocol = page("protocol");
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value, name)]));
const bracketed = (name: string, optional: boolean) => (optional ? `[\`${name}\`]` : `\`${name}\``);

describe("what a client sends", () => {
  function range(least, most) {
    const [from, to] = [least, most].map((end) => Math.abs(end) < Number.MAX_SAFE_INTEGER);
    if (from) return to ? ` ${least} to ${most}` : ` from ${least}`;
    return to ? ` up to ${most}` : "";
  }

  /** A JSON Schema in the pages' notation. */
  function spell(schema): string {
    const { type, anyOf, enum: words = schema.const && [schema.const], properties } = schema;
    if (anyOf) return anyOf.map(spell).join(" or ");
    if (words) return words.map((word) => `\`${word}\``).join(", ");
    if (schema.prefixItems) return `pair of ${spell(schema.prefixItems[0])}`;
    if (type === "array") return `list of${range(schema.minItems, schema.maxItems)} ${spell(schema.items)}`;
    if (type === "string") return `text${range(schema.minLength, schema.maxLength)}`;
    if (type !== "object") return (type ?? "any") + range(schema.minimum, schema.maximum);
    if (!properties) return `dictionary of ${spell(schema.additionalProperties)}`;
    const names = Object.keys(properties).map((name) => bracketed(name, !schema.required.includes(name)));
    return `{ ${names.join(", ")} }`;
  }

  /** The table of fields that these schemas call for, without the field that tells them apart. */
  function tableOf(schemas, tag?: string) {
    const table = mapValues(schemas, (schema) => {
      const { properties, required = [] } = z.toJSONSchema(schema);
      const { [tag]: _, ...fields } = properties;
      return mapValues(fields, (field, name) => ({
        optional: !required.includes(name),
        type: spell(field),
        meaning: expect.any(String),
      }));
    });
    return Object.fromEntries(Object.entries(table).filter(([, fields]) => Object.keys(fields).length > 0));
  }

  const optionsOf = ({ options }, tag: string) =>
    Object.fromEntries(options.map((option) => [option.shape[tag].value, option]));
  const examplesIn = (text: string, tag: string) =>
    blocksIn(text, "jsonl")
      .flatMap((block) => block.split("\n").map((line) => JSON.parse(line)))
      .filter((example) => tag in example);

  test("the requests have the names, fields, types and ranges of their schemas", () => {
    expect(namesUnder(protocol, "Request", "With `ok`").sort()).toEqual(Object.keys(requestSchemas).sort());
    expect(fieldsUnder(protocol, "Request")).toEqual(tableOf(requestSchemas));
  });

  test.each([
    ["colony", "Command", "type", colony.commandSchema],
    ["colony", "Question", "about", colony.questionSchema],
    ["raid", "Command", "type", raid.commandSchema],
    ["scentbreaker", "Command", "type", scentbreaker.commandSchema],
    ["pillbug", "Command", "type", pillbug.commandSchema],
  ])("in %s, each %s has its schema's fields and a valid example", (game, heading, tag, schema) => {
    const options = optionsOf(schema, tag);
    const shown = examplesIn(GAME_PAGES[game], tag).map((example) => schema.parse(example)[tag]);
    expect(new Set(shown)).toEqual(new Set(Object.keys(options)));
    expect(fieldsUnder(GAME_PAGES[game], heading)).toEqual(tableOf(options, tag));
  });

  test("each colony command is explained", () => {
    const types = Object.keys(optionsOf(colony.commandSchema, "type"));
    expect(namesUnder(GAME_PAGES.colony, "Type", "Does")).toEqual(types);
  });

  test("the examples in running text are valid", () => {
    const exampleIn = (text) => JSON.parse(/`(\{ ".*?\})`/.exec(text)[1]);
    expect(requestSchemas.ack.parse(exampleIn(protocol))).toEqual({ frames: [], probe: 0 });
    expect(pillbug.questionSchema.safeParse(exampleIn(GAME_PAGES.pillbug)).success).toBe(true);
  });
});

describe("what a server sends", () => {
  const pathOf = (part: string) => fileURLToPath(new URL(`../src/${part}/index.ts`, import.meta.url));
  const parts = [".", ...Object.keys(GAME_PAGES)];
  const program = ts.createProgram(parts.map(pathOf), {
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    module: ts.ModuleKind.NodeNext,
    lib: ["lib.es2023.d.ts"],
    types: [],
  });
  const checker = program.getTypeChecker();

  function exported(part: string, name: string) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(pathOf(part)));
    return checker.getDeclaredTypeOfSymbol(checker.tryGetMemberInModuleExports(name, module));
  }

  const membersOf = (type) =>
    (type.isUnion() ? type.types : [type]).filter(({ flags }) => !(flags & ts.TypeFlags.Undefined));
  const propertiesOf = (type) =>
    Object.fromEntries(
      checker.getPropertiesOfType(type).map((one) => [one.name, checker.getTypeOfSymbol(one)]),
    );
  const isOptional = (type) => !type || membersOf(type).length < (type.isUnion() ? type.types.length : 1);
  const fieldNames = (type) =>
    Object.entries(propertiesOf(type)).map(([name, field]) => ({ name, optional: isOptional(field) }));

  function plainName(type) {
    if (type.isStringLiteral()) return `\`${type.value}\``;
    if (type.flags & ts.TypeFlags.BooleanLike) return "boolean";
    const name = checker.typeToString(type);
    return { string: "text", unknown: "any" }[name] ?? name;
  }

  /** Each way in which a page's objects differ from the source's types, starting from some roots. */
  function differences(text: string, roots) {
    const objects = fieldsUnder(text, "Object");
    const unreached = new Set(Object.keys(objects));

    function compareContents(container, { type, meaning }, source, path) {
      if (container !== "dictionary") {
        const fits = container === "pair" ? checker.isTupleType(source) : checker.isArrayType(source);
        return fits
          ? compare({ type }, [checker.getTypeArguments(source)[0]], path)
          : [`${path} is no ${container}`];
      }
      const fixed = propertiesOf(source);
      const values = [
        ...Object.values(fixed),
        ...checker.getIndexInfosOfType(source).map((info) => info.type),
      ];
      const unnamed = Object.keys(fixed).filter((key) => !wordsIn(meaning).includes(key));
      return [
        ...unnamed.map((key) => `${path}.${key} is not on the page`),
        ...compare({ type }, values, path),
      ];
    }

    function compareFields(name, members) {
      unreached.delete(name);
      const all = members.map(propertiesOf);
      return Object.keys(Object.assign({}, objects[name], ...all)).flatMap((key) => {
        const [field, types, path] = [objects[name][key], all.map((one) => one[key]), `${name}.${key}`];
        if (!field) return [`${path} is not on the page`];
        if (!types.some(Boolean)) return [`${path} is not in the source`];
        if (field.optional !== types.some(isOptional)) return [`${path} is wrongly bracketed`];
        return compare(field, types.filter(Boolean), path);
      });
    }

    function compare({ type, meaning = "" }, sources, path): string[] {
      const members = sources.flatMap(membersOf);
      const [container, inner] = containerIn(type);
      if (container) return compareContents(container, { type: inner, meaning }, members[0], path);
      if (type in objects) return compareFields(type, members);
      if (type === "object" && members[0].flags & ts.TypeFlags.Object) return [];
      // The colony's kinds of event have a table, and a test, of their own.
      if (path === "Event.kind" && type === "text") return [];
      const written = type
        .replace("integer", "number")
        .split(/, | or /)
        .sort()
        .join();
      const real = [...new Set(members.map(plainName))].sort().join();
      return written === real ? [] : [`${path} is ${real}, not ${written}`];
    }

    const found = roots.flatMap(([type, source]) => compare({ type }, [source], type));
    return [...found, ...[...unreached].map((name) => `${name} is never sent`)];
  }

  test("the events, the welcome and the frames have the fields of their types", () => {
    const payloads = mapValues(propertiesOf(exported(".", "ServerEvents")), (method) =>
      checker.getTypeOfSymbol(method.getCallSignatures()[0].parameters[0]),
    );
    const carried = rowsUnder(protocol, "Event", "Carries").map(([name, type]) => [wordsIn(name)[0], type]);
    expect(carried.map(([name]) => name).sort()).toEqual(Object.keys(payloads).sort());
    const roots = carried
      .filter(([name]) => name !== "blank" && name !== "frame")
      .map(([name, type]) => [type, payloads[name]]);
    expect(differences(protocol, [["Welcome", exported(".", "Welcome")], ...roots])).toEqual([]);
    expect(differences(page("frames"), [["Frame", payloads.frame]])).toEqual([]);
  });

  test("each request's answer has the fields of its type", () => {
    const results = propertiesOf(exported(".", "Results"));
    const written = rowsUnder(protocol, "Request", "With `ok`").map(([name, fields]) => [
      wordsIn(name)[0],
      fieldsIn(fields),
    ]);
    expect(Object.fromEntries(written)).toEqual({ ...mapValues(results, fieldNames), join: [] });
  });

  test.each([
    ["colony", { Overview: "OverviewFacts", Nest: "NestFacts", Event: "ColonyEvent" }],
    ["raid", { Field: "RaidFacts", Event: "RaidEvent" }],
    ["scentbreaker", { Table: "TableFacts" }],
    ["pillbug", { Court: "PillbugFacts" }],
  ])("the facts, events and answers of %s have the fields of their types", (game, names) => {
    const reports = game === "colony" ? Object.entries(propertiesOf(exported(game, "Reports"))) : [];
    const roots = [
      ...Object.entries(names).map(([object, name]) => [object, exported(game, name)]),
      ...reports.map(([about, type]) => [about[0].toUpperCase() + about.slice(1), type]),
    ];
    expect(differences(GAME_PAGES[game], roots)).toEqual([]);
  });

  test("each kind of colony event is given with its own fields", () => {
    const common = ["kind", "tick", "colony", "nest", "x", "y"];
    const real = membersOf(exported("colony", "ColonyEvent")).flatMap((member) => {
      const fields = propertiesOf(member);
      const own = Object.keys(fields).filter((name) => !common.includes(name));
      return membersOf(fields.kind).map(({ value }) => [value, new Set(own)]);
    });
    const written = rowsUnder(GAME_PAGES.colony, "Kind", "Also has").flatMap(([kinds, fields]) =>
      wordsIn(kinds).map((kind) => [kind, new Set(wordsIn(fields))]),
    );
    expect(Object.fromEntries(written)).toEqual(Object.fromEntries(real));
  });
});

test("the numbers that a client goes by are the source's", () => {
  expect(protocol).toContain(`| Wire | ${WIRE_VERSION} |`);
  expect(protocol).toContain(`once in every ${FRAMES_PER_ACK} frames`);
  expect(protocol).toContain(`| ${FRAME_WINDOW} diffs of one layer |`);
  expect(page("frames")).toContain(`A keyframe has the last ${EVENTS_KEPT},`);
});

describe("the colony's grids and looks", () => {
  const { Burden, Caste, Ground, Job, Plan, Pose, Sight, Stage } = colony;
  const namesOf = (values) =>
    Object.values(values)
      .filter((name) => typeof name === "string")
      .join(", ")
      .toLowerCase();

  test("list their values in order", () => {
    const grids = rowsUnder(GAME_PAGES.colony, "Grid").map(([, values]) =>
      values.split(".")[0].toLowerCase().replace("in sight", "insight"),
    );
    expect(grids.slice(0, 3)).toEqual([Ground, Plan, Sight].map(namesOf));
    const layouts = rowsUnder(GAME_PAGES.colony, "Crowd", "`look`, from the lowest bit").join();
    expect([...layouts.matchAll(/\((.*?)\)/g)].map(([, names]) => names)).toEqual(
      [Burden, Job, colony.PILE_KINDS, Pose, colony.CREATURE_KINDS, Stage, Caste].map(namesOf),
    );
  });

  test("are packed as in the examples", () => {
    const sums = rowsUnder(GAME_PAGES.colony, "Crowd", "`look`").map(([, sum]) => sum.split(" = "));
    const looks = [
      colony.antLook(2, Job.Miner, 2, Burden.Spoil, true),
      colony.pileLook("fruit", 40),
      colony.creatureLook("beetle", Pose.Biting, colony.FULL_SHOWN_HEALTH),
      colony.broodLook(Stage.Pupa, Caste.Warrior),
    ];
    const product = (term) => term.split(" × ").reduce((total, factor) => total * factor, 1);
    const added = (terms) => terms.split(" + ").reduce((total, term) => total + product(term), 0);
    expect(sums.map(([look, terms]) => [Number(look), added(terms)])).toEqual(
      looks.map((look) => [look, look]),
    );
  });
});
