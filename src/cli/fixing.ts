import { isUtf8 } from "node:buffer";
import { UserError } from "../core/errors.ts";
import { displayPath, foldersUpFrom, isInside } from "../core/paths.ts";
import type { FileResult } from "../engine/result.ts";
import { addIgnores } from "../fix/add-ignores.ts";
import { type FixOptions, type FixOutcome, fix } from "../fix/fix.ts";
import { abandonedJournals, discardJournal } from "../fix/journal.ts";
import { formatPatch } from "../fix/patch.ts";
import { whyNotWritable } from "../fix/permission.ts";
import { resumeFix } from "../fix/resume.ts";
import { writeChanges } from "../fix/write.ts";
import type { Target } from "../workspace/discover.ts";
import type { Inputs } from "./inputs.ts";
import type { Flags } from "./options.ts";

export interface Fixing extends FixOutcome {
  readonly failures: string[];
}

/** Fixes or suppresses the findings. Writes the files, or with `--diff` or standard input, prints the result. */
export async function runFixes(
  inputs: Inputs,
  targets: readonly Target[],
  flags: Flags<"lint">,
  select: NonNullable<FixOptions["select"]>,
): Promise<Fixing> {
  const { workspace, stdin } = inputs;
  const mend = flags["add-ignores"] ? addIgnores : fix;
  // A finding that the report only counts gets no comment.
  const selectShown = async (all: readonly FileResult[]) => (await select(all)).filter((one) => !inputs.isFolded(one));
  const options = {
    ...inputs.run,
    allowUnsafe: flags["unsafe-fixes"] === true,
    select: flags["add-ignores"] ? selectShown : select,
  };
  if (stdin && !isUtf8(stdin.bytes)) throw new UserError("standard input is not valid UTF-8, so it cannot be fixed");
  if (flags.diff) return printPatch(await mend(workspace, targets, options));
  if (stdin) {
    const veto = (path: string) =>
      path === stdin.path ? undefined : `it also edits ${displayPath(path)}; run \`extlint --fix\``;
    const outcome = await mend(workspace, targets, { ...options, veto });
    process.stdout.write(outcome.changed[0]?.after ?? stdin.bytes);
    return { ...outcome, failures: [] };
  }

  const failures: string[] = [];
  const veto = (path: string) => {
    const reason = whyNotWritable(path);
    if (reason) failures.push(reason);
    return reason;
  };
  const journal = flags.fix ? journalsOf(inputs.targets).flatMap(({ root, name }) => discardJournal(root, name)) : [];
  const outcome = await (journal.length > 0
    ? resumeFix(workspace, targets, journal, { ...options, veto })
    : mend(workspace, targets, { ...options, veto }));
  writeChanges(outcome.changed, outcome.stamps);
  return { ...outcome, failures };
}

function printPatch(outcome: FixOutcome): Fixing {
  // `git apply` refuses a path that starts with "..".
  const holdsAll = (folder: string) => outcome.changed.every(({ path }) => isInside(folder, path));
  const { root = process.cwd() } = outcome.changed[0] ?? {};
  const folder = [process.cwd(), ...foldersUpFrom(root)].find(holdsAll) ?? root;
  process.stdout.write(formatPatch(outcome.changed, folder));
  const notes = folder === process.cwd() ? [] : [`apply the patch in ${displayPath(folder)}`];
  return { ...outcome, notes: [...outcome.notes, ...notes], failures: [] };
}

/** The journals that killed runs left in the projects of these files. */
function journalsOf(targets: readonly Target[]): { root: string; name: string }[] {
  const roots = [...new Set(targets.map(({ root }) => root))];
  return roots.flatMap((root) => abandonedJournals(root).map((name) => ({ root, name })));
}

/** For a run that writes no fix. */
export function notesOnInterruptedFixes(targets: readonly Target[]): string[] {
  return journalsOf(targets).map(
    ({ root }) => `a fix in ${displayPath(root)} was interrupted; \`extlint --fix\` completes it`,
  );
}
