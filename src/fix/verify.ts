import { countLeading } from "../core/collections.ts";
import type { Edit } from "../core/edit.ts";
import type { FileModel } from "../core/language.ts";
import { SourceFile, type Span } from "../core/source-file.ts";
import { inWholeFile } from "../core/unit.ts";
import { allErrors } from "../engine/unread.ts";
import { openAs, openUnits, type Project } from "../workspace/project.ts";
import { applyEdits, editedSpans } from "./apply.ts";

/** Whether one file's edits overlap, or leave more syntax errors around them than there were. */
export function damagesFile(project: Project, edits: readonly [Edit, ...Edit[]]): boolean {
  if (edits.some((edit, index) => edit.start < (edits[index - 1]?.end ?? 0))) return true;
  const { file } = edits[0];
  const after = errorsAround(project, new SourceFile(file.path, applyEdits(file, edits)), editedSpans(edits));
  return after > 0 && after > errorsAround(project, file, edits);
}

function errorsAround(project: Project, file: SourceFile, spans: readonly Span[]): number {
  const language = project.workspace.registry.languageOf(file.path);
  const models = [
    ...(language ? [openAs(project, language, file)] : []),
    ...openUnits(project, file).map(({ model }) => model),
  ];
  // The spans are sorted and do not overlap.
  const touches = (region: Span) => {
    const next = spans[countLeading(spans, ({ end }) => end < region.start)];
    return next !== undefined && next.start <= region.end;
  };
  const touchedIn = (model: FileModel) =>
    model.regions().filter(({ start, end }) => touches(inWholeFile(model.file.at(start, end))));
  return models.flatMap((model) => allErrors(model, touchedIn(model))).length;
}
