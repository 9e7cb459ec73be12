import type { Edit } from "../core/edit.ts";
import type { Finding } from "../engine/result.ts";
import { editsByFile } from "./apply.ts";

/** Whether the finding's fix is safe and stays in its file, so that another tool may offer it with one click. */
export function hasStandaloneFix({ file, fix }: Finding): boolean {
  return fix?.safety === "safe" && !fix.migration && fix.edits.every((edit) => edit.file.path === file.path);
}

/** One file's edits as a single one that spans them all. */
export function joinEdits(edits: readonly Edit[]): Edit | undefined {
  const [sorted] = editsByFile(edits).values();
  return sorted?.reduce((joined, next) => ({
    file: joined.file,
    start: joined.start,
    end: next.end,
    text: joined.text + joined.file.text.slice(joined.end, next.start) + next.text,
  }));
}
