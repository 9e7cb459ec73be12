import type { FileModel } from "./language.ts";
import type { Span } from "./source-file.ts";

/**
 * Whether a stretch of a file could matter, going by its words: each pattern must match somewhere in it. A pattern
 * matches within one token, so no space or comment can defeat it. Always true when shortcuts are off.
 */
export function mayMention({ file, project }: FileModel, within: Span | undefined, ...words: RegExp[]): boolean {
  if (!project.usesShortcuts) return true;
  const text = within ? file.slice(within) : file.text;
  return words.every((word) => word.test(text));
}
