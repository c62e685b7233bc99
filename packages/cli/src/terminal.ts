/** Control codes, line separators, and the marks that turn the direction of text around. */
const ACTIVE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out whatever a terminal would act on instead of showing. */
export function harmless(text: string): string {
  return text.replace(ACTIVE, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function printResult(...lines: string[]): void {
  process.stdout.write(joined(lines));
}

export function printText(text: string): void {
  process.stdout.write(joined(text.trimEnd().split("\n")));
}

/** JSON has escaped the line breaks in its texts, and what `harmless` spells out is a JSON escape too. */
export function printJson(value: object): void {
  printText(JSON.stringify(value, null, 2));
}

/** For all that is not the result: errors, warnings and progress. */
export function printNote(...lines: string[]): void {
  process.stderr.write(joined(lines));
}

function joined(lines: string[]): string {
  return lines.map((line) => `${harmless(line)}\n`).join("");
}
