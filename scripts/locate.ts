import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of one of the system's own browsers. A missing one fails the test. */
export function locate(variable: string, ...names: string[]) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = process.env[variable] ?? names.flatMap((name) => folders.map((at) => join(at, name))).find(existsSync);
  if (!path) throw new Error(`${names[0]} is not on the PATH. Install it, or set ${variable} to its path.`);
  return path;
}
