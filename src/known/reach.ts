import type { Language } from "../core/language.ts";
import type { SourceFile, Span } from "../core/source-file.ts";
import { affects } from "../git/overlay.ts";
import type { FileChange } from "../git/repository.ts";
import type { Project } from "../workspace/project.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { diffLines } from "./subtract.ts";

/** The files of a language whose findings the changes can alter. Nothing if that may be any of them. */
export function filesReached(
  language: Language,
  changes: readonly FileChange[],
  project: Project,
  earlier: Workspace,
): Set<string> | undefined {
  const relevant = changes.filter((change) => affects(change, language));
  const edited = relevant.flatMap(({ path, before }) =>
    path === before?.path && path && language.files.test(path) ? path : [],
  );
  if (edited.length < relevant.length) return undefined;
  const reached = new Set<string>();
  for (const path of edited) {
    const model = project.model(language, path);
    const before = earlier.tree.read(path);
    const [added, removed] = (model && changedLines(model.file, before)) ?? [];
    const now = model && added && language.filesAffectedBy?.(model, added);
    const then = now && removed && language.filesAffectedBy?.(language.open(before, project), removed);
    if (!now || !then) return undefined;
    for (const other of [...now, ...then]) reached.add(other);
  }
  return reached;
}

/** The runs of lines that were added to `now`, and those that were removed from `before`. */
function changedLines(now: SourceFile, before: SourceFile): [Span[], Span[]] | undefined {
  const runs = diffLines(before, now);
  const stretchesIn = (file: SourceFile, own: "added" | "removed", other: "added" | "removed") => {
    let next = 1;
    return (runs ?? []).flatMap((run) => {
      if (run[other]) return [];
      next += run.count;
      return run[own] ? [{ start: file.line(next - run.count).start, end: file.line(next - 1).end }] : [];
    });
  };
  return runs && [stretchesIn(now, "added", "removed"), stretchesIn(before, "removed", "added")];
}
