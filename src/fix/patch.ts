import { structuredPatch } from "diff";
import { compareText } from "../core/collections.ts";
import { relativePath } from "../core/paths.ts";
import type { ChangedFile } from "./fix.ts";

/** A patch that `git apply` takes in `folder`. */
export function formatPatch(changed: readonly ChangedFile[], folder: string): string {
  const lines = changed
    .toSorted((a, b) => compareText(a.path, b.path))
    .flatMap(({ path, before, after }) => {
      const name = relativePath(folder, path);
      const { hunks } = structuredPatch(name, name, before, after, undefined, undefined, { context: 3 });
      return [
        `--- ${headerName(`a/${name}`)}`,
        `+++ ${headerName(`b/${name}`)}`,
        ...hunks.flatMap((hunk) => [
          `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
          ...hunk.lines,
        ]),
      ];
    });
  return lines.map((line) => `${line}\n`).join("");
}

function headerName(name: string): string {
  // Git quotes a name as C does, and reads no `\u` escape.
  const octal = (byte: number) => `\\${byte.toString(8).padStart(3, "0")}`;
  const escaped = name.replace(/["\\\p{Cc}]/gu, (character) => Array.from(Buffer.from(character), octal).join(""));
  if (escaped !== name) return `"${escaped}"`;
  return name.includes(" ") ? `${name}\t` : name;
}
