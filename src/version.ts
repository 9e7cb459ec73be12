import { readFileSync } from "node:fs";

export function version(): string {
  return JSON.parse(readFileSync(new URL(import.meta.resolve("#root/package.json")), "utf8")).version;
}
