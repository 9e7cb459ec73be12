import { remember } from "../core/collections.ts";
import type { Edit } from "../core/edit.ts";
import { displayPath } from "../core/paths.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { editsByFile } from "./apply.ts";
import type { Change } from "./plan.ts";
import { damagesFile } from "./verify.ts";

/** The changes to make in this pass, once each edited file is known to parse, and those that cannot be made. */
export function choose(workspace: Workspace, changes: readonly Change[]): { chosen: Change[]; held: Change[] } {
  const chosen = withoutOverlaps(changes.filter((change) => !change.obstacle));
  const path = firstDamagedFile(workspace, chosen);
  if (!path) return { chosen, held: changes.filter((change) => change.obstacle) };

  const suspects = chosen.filter(({ edits }) => edits.some(({ file }) => file.path === path));
  const guilty = suspects.filter((change) => firstDamagedFile(workspace, [change]));
  const blamed = new Set(guilty.length > 0 ? guilty : suspects);
  const obstacle = `${displayPath(path)} would no longer parse; please report it`;
  const withBlame = changes.map((change) => (blamed.has(change) ? { ...change, obstacle } : change));
  return choose(workspace, withBlame);
}

function firstDamagedFile(workspace: Workspace, changes: readonly Change[]): string | undefined {
  return fileEditsOf(changes).find(({ root, edits }) => damagesFile(workspace.projectAt(root), edits))?.path;
}

/** What the changes do to each file. */
export function fileEditsOf(changes: readonly Change[]) {
  const roots = new Map(changes.flatMap(({ edits, root }) => edits.map(({ file }) => [file.path, root])));
  const byFile = editsByFile(changes.flatMap((change) => change.edits));
  return [...byFile].map(([path, edits]) => ({ path, root: roots.get(path) as string, edits }));
}

/** The changes that can be made in one pass. One that overlaps an earlier one waits for the next. */
export function withoutOverlaps(changes: readonly Change[]): Change[] {
  // Each edit is filed under the lines that it touches, so that it is compared with few others.
  const taken = new Map<string, Edit[]>();
  const editsNear = ({ file, start, end }: Edit) => {
    const first = file.lineOf(start);
    const lines = Array.from({ length: file.lineOf(end) - first + 1 }, (_, index) => first + index);
    return lines.map((line) => remember(taken, `${line} ${file.path}`, () => []));
  };
  return changes.filter(({ edits }) => {
    const clashes = (edit: Edit) => editsNear(edit).some((near) => near.some((other) => clash(edit, other)));
    if (edits.some(clashes)) return false;
    for (const edit of edits) {
      for (const near of editsNear(edit)) if (!near.some((other) => isSame(edit, other))) near.push(edit);
    }
    return true;
  });
}

function isSame(a: Edit, b: Edit): boolean {
  return a.start === b.start && a.end === b.end && a.text === b.text && a.sortKey === b.sortKey;
}

function clash(a: Edit, b: Edit): boolean {
  if (a.start === b.start && a.end === b.end) return a.text !== b.text && !(a.sortKey && b.sortKey);
  return a.start < b.end && b.start < a.end;
}
