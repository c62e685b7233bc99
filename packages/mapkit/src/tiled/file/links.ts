import { LIMITS } from "@formicary/protocol";
import { type Path, pathText, Report } from "../../report.ts";
import { isObject } from "../../shape/read-shape.ts";
import { decode } from "../../text/decode.ts";
import { parseJson } from "../../text/parse-json.ts";
import { Refusal } from "../refusal.ts";
import { Bulk, isXml } from "./bulk.ts";
import { fromXml } from "./xml.ts";

/** Gives a file by its path from the map's folder, or undefined if it cannot be had. */
export type ReadLinked = (path: string) => string | Uint8Array | undefined;

/** A linked file's content, or else the end of a sentence that says why there is none. */
export type Linked<Content> =
  { content: Content; fault?: undefined } | { content?: undefined; fault: string };

/** Opens the tilesets and templates that a map refers to. */
export class Links {
  private readonly bulk = new Bulk();
  private bytes = 0;

  constructor(private readonly readLinked: ReadLinked | undefined) {}

  /** `path` is where the map refers to the file. */
  open<Content>(
    source: string,
    kind: "tileset" | "template",
    path: Path,
    read: (value: unknown) => Content,
  ): Linked<Content> {
    const file = this.readLinked?.(source);
    if (file === undefined) return { fault: "is missing" };
    this.bytes += file.length;
    if (this.bytes > LIMITS.mapBytes) {
      const cause = `The map's tilesets and templates come to more than the limit of ${LIMITS.mapBytes >> 20} MB.`;
      throw new Refusal(path, `${cause} Use fewer or smaller ones.`);
    }
    const text = decode(file, new Report()) ?? "";
    this.bulk.addText(text, path);
    const value = isXml(text) ? fromXml(text) : parseJson(text, new Report());
    if (!isObject(value)) return { fault: "is not well-formed JSON or XML" };
    // Tilesets from before Tiled 1.0 do not say what they are.
    if ((value.type ?? ("tilewidth" in value && "tileset")) !== kind)
      return { fault: `is not a Tiled ${kind}` };
    try {
      return { content: read(value) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { fault: `is damaged at ${pathText(error.path)}` };
    }
  }
}

/** The path, from the map's folder, of a file that another linked file refers to. */
export function beside(referrer: string, source: string): string {
  if (/^([a-z]:)?[\\/]/i.test(source)) return source;
  return referrer.slice(0, Math.max(referrer.lastIndexOf("/"), referrer.lastIndexOf("\\")) + 1) + source;
}
