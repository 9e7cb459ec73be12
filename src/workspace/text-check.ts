import { oncePer } from "../core/collections.ts";
import { UserError } from "../core/errors.ts";
import type { Unread } from "../core/language.ts";
import { displayPath } from "../core/paths.ts";
import type { SourceFile } from "../core/source-file.ts";

/** Why the file cannot be read as text in any language, if so. */
export const whyNotText = oncePer(({ text }: SourceFile): Unread | undefined => {
  if (text.includes("\0")) {
    // Read as UTF-8, the byte order mark of UTF-16 is two invalid bytes, and ASCII has a NUL beside each letter.
    const isUtf16 = text.startsWith("\uFFFD\uFFFD") || /^\0?(?:[^\0]\0){4}/.test(text);
    const reason = isUtf16 ? "the file is UTF-16; save it as UTF-8" : "the file is binary: it holds NUL bytes";
    return { start: 0, end: 0, reason };
  }
  const hasMarkers = text.includes("<<<<<<< ") && /^={7}$/m.test(text) && /^>{7} /m.test(text);
  const conflict = hasMarkers ? /^<{7} /m.exec(text) : null;
  if (!conflict) return undefined;
  return { start: conflict.index, end: conflict.index, reason: "the file has merge-conflict markers; resolve them" };
});

export function requireText(file: SourceFile): void {
  const problem = whyNotText(file);
  if (problem) throw new UserError(`${displayPath(file.path)}:${file.lineOf(problem.start)}: ${problem.reason}`);
}
