import { groupBy } from "../core/collections.ts";
import type { Edit } from "../core/edit.ts";
import { displayPath } from "../core/paths.ts";
import { count } from "../core/wording.ts";
import type { FileResult, Finding, FindingFix } from "../engine/result.ts";
import { editKey } from "./apply.ts";

/** Edits that are made together or not at all: one fix with the findings that share it, or a whole migration. */
export interface Change {
  readonly key: string;
  /** For messages: "the fix for a.pyx:3". */
  readonly name: string;
  readonly root: string;
  readonly findings: readonly Finding[];
  readonly edits: readonly Edit[];
  /** Why it cannot be made although it was asked for. */
  readonly obstacle?: string | undefined;
}

interface Member {
  readonly finding: Finding;
  readonly fix: FindingFix;
  readonly result: FileResult;
  readonly isSuppressed: boolean;
}

/** The changes that would mend the wanted findings. */
export function changesFor(
  results: readonly FileResult[],
  wanted: ReadonlySet<Finding>,
  allowUnsafe: boolean,
): Change[] {
  const members = results.flatMap((result) =>
    [...result.findings, ...result.suppressed].flatMap((finding, index): Member[] =>
      finding.fix ? [{ finding, fix: finding.fix, result, isSuppressed: index >= result.findings.length }] : [],
    ),
  );
  const isAllowed = ({ fix }: Member) => allowUnsafe || fix.safety === "safe";
  const editsOf = ({ fix }: Member) => [...fix.edits, ...((allowUnsafe && fix.tidying) || [])];
  const groups = groupBy(members, ({ fix, result }) =>
    fix.migration ? `${result.target.root}\0${fix.migration}` : fix.edits.map(editKey).sort().join("\0"),
  );
  return [...groups].flatMap(([key, group]): Change[] => {
    const asked = group.filter((member) => wanted.has(member.finding) && isAllowed(member));
    if (!asked[0]) return [];
    const { fix, finding, result } = asked[0];
    const suppressed = group.find((member) => member.isSuppressed);
    const unsafe = group.find((member) => !isAllowed(member));
    let obstacle = suppressed && `it would change ${placeOf(suppressed.finding)}, where the finding is suppressed`;
    obstacle ??= unsafe && `it is unsafe at ${placeOf(unsafe.finding)}; add --unsafe-fixes`;
    if (fix.migration) obstacle ??= uncovered(result.migrations.get(fix.migration) ?? [], asked, group, results);
    return [
      {
        key,
        name: fix.migration ?? `the fix for ${placeOf(finding)}`,
        root: result.target.root,
        findings: asked.map((member) => member.finding),
        edits: fix.migration ? asked.flatMap(editsOf) : fix.edits,
        obstacle,
      },
    ];
  });
}

function uncovered(
  files: readonly string[],
  asked: readonly Member[],
  all: readonly Member[],
  results: readonly FileResult[],
): string | undefined {
  if (asked.length < all.length) return "it must also change findings that --baseline or --since hides";
  const reached = new Set(asked.map(({ finding }) => finding.file.path));
  const [first, ...others] = files.filter((path) => !reached.has(path));
  if (!first) return undefined;
  const more = others.length > 0 ? ` and ${count(others.length, "more file")}` : "";
  const why = results.some(({ target }) => target.path === first)
    ? "where no fix is on offer"
    : "which this run does not cover";
  return `it must also change ${displayPath(first)}${more}, ${why}`;
}

function placeOf({ file, start }: Finding): string {
  return `${displayPath(file.path)}:${file.lineOf(start)}`;
}
