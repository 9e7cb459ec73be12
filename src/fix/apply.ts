import { compareText, groupBy, uniqueBy } from "../core/collections.ts";
import type { Edit } from "../core/edit.ts";
import type { SourceFile, Span } from "../core/source-file.ts";

export function editKey({ file, start, end, text }: Edit): string {
  return `${file.path}\0${start}\0${end}\0${text}`;
}

/** Each file's edits in order, equal ones merged. */
export function editsByFile(edits: readonly Edit[]): Map<string, [Edit, ...Edit[]]> {
  const sorted = uniqueBy(edits, editKey).sort(
    (a, b) => a.start - b.start || a.end - b.end || compareText(a.sortKey ?? "", b.sortKey ?? ""),
  );
  return groupBy(sorted, (edit) => edit.file.path);
}

/** The file as it would be saved. Every character outside the edits is kept. Edits are sorted and do not overlap. */
export function applyEdits(file: SourceFile, edits: readonly Edit[]): string {
  let result = "";
  let done = 0;
  for (const { start, end, text } of edits) {
    result += file.raw.slice(done, file.rawOffset(start)) + file.withLineEnds(text, start);
    done = file.rawOffset(end);
  }
  return result + file.raw.slice(done);
}

/** Where the edits' new text stands once they are applied. */
export function editedSpans(edits: readonly Edit[]): Span[] {
  let shift = 0;
  return edits.map(({ start, end, text }) => {
    const span = { start: start + shift, end: start + shift + text.length };
    shift += text.length - (end - start);
    return span;
  });
}
