import { harmless } from "../../terminal.ts";

/** Only `html` makes it, so a name cannot get into the page without being escaped. */
export interface Markup {
  readonly source: string;
}

export type Content = Markup | string | number | Content[];

export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return { source: parts.reduce((source, part, place) => source + sourceOf(contents[place - 1]) + part) };
}

function sourceOf(content: Content): string {
  if (Array.isArray(content)) return content.map(sourceOf).join("");
  if (typeof content === "object") return content.source;
  return harmless(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
