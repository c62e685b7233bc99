import { LIMITS } from "@formicary/protocol";
import { quote, quoteCharacter } from "../report.ts";
import type { Fault } from "./cursor.ts";

const TOKEN = /^("[^"\r\n]*"?|[{}[\]:,/]|[^ \t\r\n{}[\]:,"/]*)/;
const SOUND_TOKEN = /^(["{}[\]:,]|-?\d|(true|false|null)$)/;
const LONGEST_TOKEN = 80;

/** The cause and the fix, for a fault in a text. */
export function syntaxAdvice({ kind, offset }: Fault, text: string): string {
  switch (kind) {
    case "depth":
      return `Brackets are nested past the limit of ${LIMITS.mapDepth} deep. Remove the extra ones.`;
    case "open text":
      return 'A text has no closing quote. Add " before the end of the line.';
    case "open comment":
      return "A comment is never closed. End it with */.";
    case "escape":
      return "A backslash starts an escape that JSON does not have. Write \\\\ for a backslash.";
    case "control":
      return "A text holds a tab or another control character. Remove it.";
    default:
      return tokenAdvice(kind, TOKEN.exec(text.slice(offset, offset + LONGEST_TOKEN))?.[0] ?? "");
  }
}

function tokenAdvice(kind: Fault["kind"], token: string): string {
  if (token === "") {
    return `The JSON stops before it is complete. Finish it, and add the missing ${kind === "bracket" ? "]" : "}"}.`;
  }
  if (!SOUND_TOKEN.test(token)) return symbolAdvice(token);
  const found = quote(token.replace(/^"|"$/g, ""));
  switch (kind) {
    case "comma":
      if (/^\d/.test(token)) return `${found} follows another value. Add a comma, or close the gap.`;
      return `Expected a comma or a closing bracket before ${found}. Add the one that is missing.`;
    case "colon":
      return `Expected a colon before ${found}. Write each field as "key": value.`;
    case "key":
      if (/^\d/.test(token)) return `Expected a key, but found ${found}. Write numbers as in 1000 or 0.5.`;
      return `Expected a key in double quotes, but found ${found}. Look for a stray comma or a missing }.`;
    case "leftover":
      return `${found} comes after the closing bracket. Remove it, or the bracket that closes too early.`;
    case "word":
      if (/^-?0\d+$/.test(token)) return `${found} has a leading zero. Drop it.`;
      return `${found} is not a whole or decimal number. Write it as in 12 or 0.5.`;
    default:
      return `Expected a value, but found ${found}. Add the value, or remove what is left over.`;
  }
}

function symbolAdvice(token: string): string {
  const [first] = token;
  if (/['‘’“”„]/.test(first)) return `JSON does not quote with ${first}. Use straight double quotes: ".`;
  if (/^<(\?xml|map$)/.test(token)) {
    return 'This is XML, not JSON. If it is a Tiled map, export it as JSON and give that to "formicary map import".';
  }
  if (first === "#") return "A comment cannot start with #. Start it with //.";
  if (/^(true|false)$/i.test(token)) return `${quote(token)} has capitals. Write ${token.toLowerCase()}.`;
  if (token.startsWith("```")) return "This is a Markdown fence. Remove the lines that start with ```.";
  if (/^([-+.]|NaN$|Infinity$)/.test(token))
    return `${quote(token)} is not a number in JSON. Write it as in 12 or 0.5.`;
  if (/\p{L}/u.test(first)) return `${quote(token)} is not JSON. Put keys and text in double quotes.`;
  return `${quoteCharacter(first)} has no meaning in JSON. Remove it.`;
}
