import { readFileSync } from "node:fs";
import { join } from "node:path";

/** A file of the installed package. This module and the bundle both lie one folder below its root. */
export function packageFile(name: string): string {
  return join(import.meta.dirname, "..", name);
}

export function version(): string {
  return JSON.parse(readFileSync(packageFile("package.json"), "utf8")).version;
}
