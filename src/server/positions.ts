import { fileURLToPath, pathToFileURL } from "node:url";
import { diffArrays } from "diff";
import type { Position, Range, TextEdit } from "vscode-languageserver/node";
import { type Location, SourceFile } from "../core/source-file.ts";
import { canonicalPath } from "../workspace/file-tree.ts";

/** Nothing for a buffer that is no file. */
export function pathOf(uri: string): string | undefined {
  return uri.startsWith("file:") ? canonicalPath(fileURLToPath(uri)) : undefined;
}

export function fileUri(path: string): string {
  return pathToFileURL(path).href;
}

export function toRange({ file, start, end }: Location): Range {
  const at = (offset: number) => ({ line: file.lineOf(offset) - 1, character: offset - file.lineAround(offset).start });
  return { start: at(start), end: at(end) };
}

export function toOffset(file: SourceFile, { line, character }: Position): number {
  const { start, end } = file.line(line + 1);
  return Math.min(start + character, end);
}

/** Only the lines that differ, so that the editor keeps its cursor, marks and folds. */
export function editsBetween(path: string, before: string, after: string): TextEdit[] {
  const file = new SourceFile(path, before);
  const linesOf = ({ text }: SourceFile) => text.split(/(?<=\n)/);
  const edits: { start: number; end: number; text: string }[] = [];
  let offset = 0;
  for (const { added, removed, value } of diffArrays(linesOf(file), linesOf(new SourceFile(path, after)))) {
    const text = value.join("");
    const end = added ? offset : offset + text.length;
    const last = edits.at(-1);
    if (added && last?.end === offset) last.text += text;
    else if (added || removed) edits.push({ start: offset, end, text: added ? text : "" });
    offset = end;
  }
  return edits.map(({ start, end, text }) => ({
    range: toRange(file.at(start, end)),
    newText: file.withLineEnds(text, start),
  }));
}
