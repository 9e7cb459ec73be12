import type { Edit } from "../core/edit.ts";
import type { Report, Rule } from "../core/rule.ts";
import type { Location } from "../core/source-file.ts";
import { type Embedded, inWholeFile, Unit } from "../core/unit.ts";
import type { Finding } from "./result.ts";

/** A report as plain data, with its places, words and edits taken from units to their whole files. */
export function toFinding(rule: Rule, report: Report, isFixing = false): Finding {
  const { at, message, advice, related = [], anchor, block } = report;
  const blockAt = block && inWholeFile(at.file.at(block.start, block.end));
  return {
    rule: rule.id,
    severity: report.severity ?? rule.severity,
    ...inWholeFile(at),
    message: reworded(message, at, false),
    advice: reworded(advice, at, true),
    related: related.map((place) => ({ at: inWholeFile(place.at), label: place.label })),
    ...fixOf(report, isFixing),
    anchor: anchor && inWholeFile(at.file.at(anchor)).start,
    block: blockAt && { start: blockAt.start, end: blockAt.end },
  };
}

function reworded(sentence: string, { file }: Location, isOrder: boolean): string {
  return file instanceof Unit ? file.reword(sentence, isOrder) : sentence;
}

function fixOf({ at, fix, noFixBecause }: Report, isFixing: boolean): Pick<Finding, "fix" | "caveat"> {
  if (!fix) return { fix, caveat: noFixBecause };
  const made = embedded(fix.edits);
  if ("noFixBecause" in made) return { fix: undefined, caveat: made.noFixBecause };
  const tidying = (isFixing ? fix.tidying?.() : undefined)?.map((edit) => embedded([edit]));
  const caveat = fix.unsafeBecause || made.unsafeBecause;
  return {
    fix: {
      safety: caveat ? "unsafe" : "safe",
      title: reworded(fix.title, at, true),
      edits: made.edits,
      migration: fix.migration?.name,
      tidying: tidying?.flatMap((part) => ("edits" in part ? part.edits : [])),
    },
    caveat,
  };
}

function embedded(edits: readonly Edit[]): Embedded {
  const made: Edit[] = [];
  let unsafeBecause: string | undefined;
  for (const file of new Set(edits.map((edit) => edit.file))) {
    const part: Embedded =
      file instanceof Unit ? file.embedFix(edits) : { edits: edits.filter((edit) => edit.file === file) };
    if ("noFixBecause" in part) return part;
    made.push(...part.edits);
    unsafeBecause ??= part.unsafeBecause;
  }
  return { edits: made, unsafeBecause };
}
