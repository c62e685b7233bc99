import type { Path } from "../report.ts";

/** A fault after which nothing more of the file can be trusted. The import ends with it as an error. */
export class Refusal extends Error {
  constructor(
    readonly path: Path,
    message: string,
  ) {
    super(message);
  }
}

/** A program wrote the file, so a flaw in its form is not for a person to mend by hand. */
export function damage(path: Path, cause: string): Refusal {
  return new Refusal(path, `${cause} Export the map from Tiled again.`);
}
