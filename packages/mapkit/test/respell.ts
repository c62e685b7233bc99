/** Keys whose values are people's own text, which must be left as it is. */
const FREE_TEXT = new Set(["$schema", "name", "description", "player", "teams", "rows"]);
const GAPS = ["", " ", "\n", "\r\n\r\n", "\t", ' /* a "note", */ ', " // [note\n"];

/** Writes a value as JSON in a mix of every forgiven spelling. `pick(n)` chooses a number below n. */
export function respell(value: unknown, pick: (choices: number) => number, gaps = GAPS): string {
  const any = <Choice>(choices: Choice[]) => choices[pick(choices.length)];
  const word = (text: string) =>
    [...text]
      .map((letter) => any([letter.toLowerCase(), letter.toUpperCase()]) + (pick(6) ? "" : any([..." _-"])))
      .join("");
  const joined = (parts: string[]) =>
    parts.map((part) => any(gaps) + part + any(gaps)).join(",") + (parts.length > 0 ? any(["", ","]) : "");

  const write = (part: unknown, isFree: boolean): string => {
    if (typeof part === "string")
      return JSON.stringify(isFree ? part.normalize(any(["NFC", "NFD"])) : word(part));
    if (typeof part === "boolean") return any([`${part}`, `"${part}"`, `"${String(part).toUpperCase()}"`]);
    if (typeof part === "number") {
      const digits = any([`${part}`, Number.isInteger(part) ? `${part}.0` : `${part}`, part.toExponential()]);
      return any([digits, `"${digits}"`, `" ${digits} "`]);
    }
    if (Array.isArray(part)) return `[${joined(part.map((item) => write(item, isFree)))}]`;
    if (part === null || typeof part !== "object") return "null";
    const isText = (key: string) => FREE_TEXT.has(key) && !("type" in part);
    const fields = Object.entries(part).map(
      ([key, field]) => `"${word(key)}"${any(gaps)}:${write(field, isText(key))}`,
    );
    return `{${joined(any([fields, fields.toReversed()]))}}`;
  };
  return write(value, false);
}

export const ENCODINGS = [
  (text: string) => text,
  (text: string) => Buffer.from(`\uFEFF${text}`),
  (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
];

/** Chooses by going round a list of numbers, which fast-check can shrink. */
export function picker(numbers: number[]): (choices: number) => number {
  let next = 0;
  return (choices) => numbers[next++ % numbers.length] % choices;
}
