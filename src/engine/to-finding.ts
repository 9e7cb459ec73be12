import type { Edit } from "../core/edit.ts";
import type { Report, Rule } from "../core/rule.ts";
import type { Location } from "../core/source-file.ts";
import { Unit, wholeFileOf } from "../core/unit.ts";
import type { Finding } from "./result.ts";

/** A report as plain data, with its places and edits taken from units to their whole files. */
export function toFinding(rule: Rule, report: Report, isFixing = false): Finding {
  const { at, message, advice, related = [], anchor, block } = report;
  return {
    rule: rule.id,
    severity: report.severity ?? rule.severity,
    ...inWholeFile(at),
    message,
    advice,
    related: related.map((place) => ({ at: inWholeFile(place.at), label: place.label })),
    ...fixOf(report, isFixing),
    anchor,
    block: block && { start: block.start, end: block.end },
  };
}

function fixOf({ fix, noFixBecause }: Report, isFixing: boolean): Pick<Finding, "fix" | "caveat"> {
  if (!fix) return { fix, caveat: noFixBecause };
  const edits = fix.edits.flatMap((edit) => embedded(edit) ?? []);
  if (edits.length < fix.edits.length) return { fix: undefined, caveat: "the edit cannot be spelled in this string" };
  const tidying = isFixing ? fix.tidying?.().flatMap((edit) => embedded(edit) ?? []) : undefined;
  return {
    fix: {
      safety: fix.unsafeBecause ? "unsafe" : "safe",
      title: fix.title,
      edits,
      migration: fix.migration?.name,
      tidying,
    },
    caveat: fix.unsafeBecause,
  };
}

function embedded(edit: Edit): Edit | undefined {
  if (!(edit.file instanceof Unit)) return edit;
  const text = edit.file.embed(edit);
  return text === undefined ? undefined : { ...edit, file: edit.file.whole, text };
}

function inWholeFile({ file, start, end }: Location): Location {
  return wholeFileOf(file).at(start, end);
}
