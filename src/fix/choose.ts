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
  const blamed = guilty.length > 0 ? guilty : suspects;
  const obstacle = `${displayPath(path)} would no longer parse; please report it`;
  const withBlame = changes.map((change) => (blamed.includes(change) ? { ...change, obstacle } : change));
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
  const taken = new Map<string, Edit[]>();
  const editsIn = ({ file }: Edit) => remember(taken, file.path, () => []);
  return changes.filter(({ edits }) => {
    if (edits.some((edit) => editsIn(edit).some((other) => clash(edit, other)))) return false;
    for (const edit of edits) editsIn(edit).push(edit);
    return true;
  });
}

function clash(a: Edit, b: Edit): boolean {
  if (a.start === b.start && a.end === b.end) return a.text !== b.text && !(a.sortKey && b.sortKey);
  return a.start < b.end && b.start < a.end;
}
