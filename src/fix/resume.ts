import { displayPath } from "../core/paths.ts";
import { discover, type Target } from "../workspace/discover.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { type FixOptions, type FixOutcome, fix } from "./fix.ts";
import type { JournalEntry } from "./journal.ts";

/**
 * Like `fix`, but also completes a fix that a killed run left half written.
 *
 * A rule may see nothing to mend in half a fix. So the fix is computed afresh from the files as the journal says they
 * were. The journal may be stale or forged, so that counts only if it arrives at just what the written files now hold.
 */
export async function resumeFix(
  workspace: Workspace,
  given: readonly Target[],
  journal: readonly JournalEntry[],
  options: FixOptions,
): Promise<FixOutcome> {
  const entries = journal.filter(({ path }) => workspace.tree.kindOf(path) === "file");
  const onDisk = (path: string) => workspace.tree.read(path).raw;
  const written = entries.filter(({ path, before, wasReplaced }) => wasReplaced && onDisk(path) !== before);
  if (written.length === 0 || entries.every(({ wasReplaced }) => wasReplaced)) return fix(workspace, given, options);

  const known = new Set(given.map(({ path }) => path));
  const others = entries.filter(({ path, isCompanion }) => !isCompanion && !known.has(path)).map(({ path }) => path);
  const targets = [...given, ...discover(workspace, others, true).targets];
  const undone = new Map(written.map(({ path, before }) => [path, before]));
  const outcome = await fix(workspace.withOverlay(undone), targets, options);
  const confirmed = outcome.changed.filter(({ path, after }) => undone.has(path) && after === onDisk(path));
  if (confirmed.length === written.length) {
    const changed = outcome.changed.filter(({ path }) => !undone.has(path));
    return { ...outcome, changed, notes: [...outcome.notes, "completed a fix that had been interrupted"] };
  }

  const plain = await fix(workspace, targets, options);
  const listed = (some: readonly JournalEntry[]) => some.map(({ path }) => displayPath(path)).join(", ");
  const unwritten = entries.filter(({ wasReplaced }) => !wasReplaced);
  const note = `a fix was interrupted after ${listed(written)} and before ${listed(unwritten)}, and this run does not arrive at the same; check that these files still agree`;
  return { ...plain, notes: [...plain.notes, note] };
}
