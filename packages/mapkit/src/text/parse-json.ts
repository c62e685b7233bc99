import { LIMITS } from "@formicary/protocol";
import { printParseErrorCode, visit } from "jsonc-parser";
import { type Path, quote, type Report } from "../report.ts";
import { syntaxAdvice } from "./syntax-advice.ts";

/** The parser has no way to be told to stop. */
class Stop extends Error {}

interface Open {
  container: unknown[] | Record<string, unknown>;
  /** The key or place that is being read. */
  step?: string | number;
}

/**
 * Reads JSON that may have comments and trailing commas. Undefined, with an error, if it is not well formed:
 * what a parser makes of the text after a fault is guesswork, so only missing commas are read past.
 */
export function parseJson(text: string, report: Report): unknown {
  const top: unknown[] = [];
  const open: Open[] = [{ container: top }];
  let wellFormed = true;

  const path = (): Path => open.slice(1).flatMap(({ step }) => step ?? []);
  const fail = (at: Path, message: string, row: number, fatal: boolean): void => {
    report.error(at, message, row + 1);
    if (fatal || report.isFull) throw new Stop();
  };
  const add = (value: unknown): void => {
    const parent = open[open.length - 1];
    if (Array.isArray(parent.container)) parent.step = parent.container.push(value) - 1;
    else if (parent.step !== "__proto__") parent.container[String(parent.step)] = value;
    else Object.defineProperty(parent.container, parent.step, { value, enumerable: true, writable: true });
  };
  const enter = (container: Open["container"], row: number): void => {
    add(container);
    if (open.push({ container }) - 1 <= LIMITS.mapDepth) return;
    const message = `Brackets are nested past the limit of ${LIMITS.mapDepth} deep. Remove the extra ones.`;
    fail(path().slice(0, 3), message, row, true);
  };

  try {
    visit(
      text,
      {
        onObjectBegin: (_offset, _length, row) => enter({}, row),
        onArrayBegin: (_offset, _length, row) => enter([], row),
        onObjectEnd: () => open.pop(),
        onArrayEnd: () => open.pop(),
        onLiteralValue: add,
        onObjectProperty: (key, _offset, _length, row) => {
          const parent = open[open.length - 1];
          parent.step = key;
          if (Object.hasOwn(parent.container, key)) {
            fail(path(), `${quote(key)} is given twice. Keep only one.`, row, false);
          }
        },
        onError: (code, offset, length, row) => {
          const fault = printParseErrorCode(code);
          const token = text.slice(offset, offset + length);
          wellFormed = false;
          const readsOn =
            fault === "CommaExpected" && token.startsWith('"') && !Array.isArray(open.at(-1)?.container);
          fail(path(), syntaxAdvice(fault, token), row, !readsOn);
        },
      },
      { allowTrailingComma: true, allowEmptyContent: true },
    );
  } catch (error) {
    if (error instanceof Stop) return undefined;
    throw error;
  }
  if (top.length === 0) report.error([], "The file is empty. It should hold a JSON object.", 1);
  return wellFormed ? top[0] : undefined;
}
