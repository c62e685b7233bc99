import type { Snapshot } from "@formicary/engine";
import { orDamaged } from "./bad-file.ts";
import { pack, unpack } from "./packing.ts";

// A line of JSON, and then the bytes of each typed array in the order that the JSON names them. Whatever is not
// a plain object or value is written as a list that starts with its kind. Node's own serializer is no use here,
// because an older Node cannot read what a newer one wrote.

const COLUMNS = { Uint8Array, Int8Array, Uint16Array, Int16Array, Uint32Array, Int32Array };
const NEWLINE = 10;

export function packState(state: Snapshot): Uint8Array {
  const columns: Uint8Array[] = [];
  const encode = (value: unknown): unknown => {
    if (value === undefined) return ["undefined"];
    if (typeof value === "number" && !Number.isFinite(value)) return ["number", String(value)];
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return ["list", value.map(encode)];
    if (value instanceof Map) return ["map", [...value].map((entry) => entry.map(encode))];
    const [kind] = Object.entries(COLUMNS).find(([, Kind]) => value instanceof Kind) ?? [];
    if (kind && ArrayBuffer.isView(value)) {
      columns.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
      return [kind, value.byteLength];
    }
    if (Object.getPrototypeOf(value) !== Object.prototype) {
      throw new TypeError(`A game's state cannot hold a ${value.constructor?.name}`);
    }
    return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, encode(field)]));
  };
  const shape = Buffer.from(`${JSON.stringify(encode(state))}\n`);
  return pack(Buffer.concat([shape, ...columns]));
}

export function unpackState(packed: Uint8Array, mostBytes: number): Snapshot {
  const bytes = unpack(packed, mostBytes);
  let read = bytes.indexOf(NEWLINE) + 1;
  const decode = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null) return value;
    if (!Array.isArray(value)) {
      return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, decode(field)]));
    }
    const [kind, content] = value;
    if (kind === "undefined") return undefined;
    if (kind === "number") return Number(content);
    if (kind === "list") return content.map(decode);
    if (kind === "map") return new Map(content.map((entry: unknown[]) => entry.map(decode)));
    if (
      !Object.hasOwn(COLUMNS, kind) ||
      !Number.isInteger(content) ||
      content < 0 ||
      read + content > bytes.length
    ) {
      throw new RangeError();
    }
    read += content;
    // A copy, because a wide column must start on a boundary of its own.
    return new COLUMNS[kind as keyof typeof COLUMNS](
      new Uint8Array(bytes.subarray(read - content, read)).buffer,
    );
  };
  return orDamaged(
    "its state cannot be read",
    () => decode(JSON.parse(new TextDecoder().decode(bytes.subarray(0, read)))) as Snapshot,
  );
}
