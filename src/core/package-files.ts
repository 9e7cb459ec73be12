import { readFileSync } from "node:fs";
import { join } from "node:path";

/** This module lies in src/core/, and the bundle that holds it in dist/. */
const ROOT = import.meta.dirname.replace(/(?:src[/\\]core|dist)$/, "");

/** A file of the installed package. */
export function packageFile(name: string): string {
  return join(ROOT, name);
}

export function version(): string {
  return JSON.parse(readFileSync(packageFile("package.json"), "utf8")).version;
}
