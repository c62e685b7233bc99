import type { printParseErrorCode } from "jsonc-parser";
import { quote, quoteCharacter } from "../report.ts";

export type SyntaxFault = ReturnType<typeof printParseErrorCode>;

/** The cause and the fix, for a fault that the parser met at `token`. */
export function syntaxAdvice(fault: SyntaxFault, token: string): string {
  const found = /^".*"$/.test(token) ? quote(token.slice(1, -1)) : quote(token);
  if (token === "") {
    const closer = fault === "CloseBracketExpected" ? "]" : "}";
    return `The JSON stops before it is complete. Finish it, and add the missing ${closer}.`;
  }
  switch (fault) {
    case "CommaExpected":
      if (/^\d/.test(token)) return `${found} follows another value. Add a comma, or drop a leading zero.`;
      return `Expected a comma or a closing bracket before ${found}. Add the one that is missing.`;
    case "ColonExpected":
      return `Expected a colon before ${found}. Write each field as "key": value.`;
    case "PropertyNameExpected":
      if (/^\d/.test(token)) return `Expected a key, but found ${found}. Write numbers as in 1000 or 0.5.`;
      return `Expected a key in double quotes, but found ${found}. Look for a stray comma or a missing }.`;
    case "ValueExpected":
      return `Expected a value, but found ${found}. Add the value, or remove what is left over.`;
    case "EndOfFileExpected":
      return `${found} comes after the closing bracket. Remove it, or the bracket that closes too early.`;
    case "UnexpectedEndOfString":
      return 'A text has no closing quote. Add " before the end of the line.';
    case "UnexpectedEndOfComment":
      return "A comment is never closed. End it with */.";
    case "InvalidUnicode":
    case "InvalidEscapeCharacter":
      return "A backslash starts an escape that JSON does not have. Write \\\\ for a backslash.";
    case "InvalidCharacter":
      return "A text holds a tab or another control character. Remove it.";
    case "InvalidNumberFormat":
    case "UnexpectedEndOfNumber":
      return `${found} is not a whole or decimal number. Write it as in 12 or 0.5.`;
    default:
      return symbolAdvice(token);
  }
}

function symbolAdvice(token: string): string {
  const [first] = token;
  if (/['‘’“”„]/.test(first)) return `JSON does not quote with ${first}. Use straight double quotes: ".`;
  if (first === "#") return "A comment cannot start with #. Start it with //.";
  if (/^(true|false)$/i.test(token)) return `${quote(token)} has capitals. Write ${token.toLowerCase()}.`;
  if (token.startsWith("```")) return "This is a Markdown fence. Remove the lines that start with ```.";
  if (/^([-+.]|NaN$|Infinity$)/.test(token))
    return `${quote(token)} is not a number in JSON. Write it as in 12 or 0.5.`;
  if (/\p{L}/u.test(first)) return `${quote(token)} is not JSON. Put keys and text in double quotes.`;
  return `${quoteCharacter(first)} has no meaning in JSON. Remove it.`;
}
