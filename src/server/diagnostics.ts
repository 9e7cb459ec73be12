import type { Diagnostic, DiagnosticSeverity } from "vscode-languageserver/node";
import { packageFile } from "../core/package-files.ts";
import type { Severity } from "../core/rule.ts";
import type { Finding, UnreadLines } from "../engine/result.ts";
import { fileUri, toRange } from "./positions.ts";
import type { Snapshot } from "./snapshot.ts";

const SOURCE = "extlint";
const LEVELS: Record<Severity | "hint", DiagnosticSeverity> = { error: 1, warning: 2, info: 3, hint: 4 };

export function diagnosticsOf(snapshot: Snapshot, uri: string): Diagnostic[] {
  const { findings, result, failure } = snapshot.check(uri);
  if (failure)
    return [{ range: lines(1, 1), severity: LEVELS.error, source: SOURCE, message: `Not linted: ${failure}` }];
  return [...findings.map((finding) => toDiagnostic(snapshot, finding)), ...(result?.unread ?? []).map(toHint)];
}

export function toDiagnostic(snapshot: Snapshot, finding: Finding): Diagnostic {
  const { rule, severity, message, advice, related } = finding;
  const hasPage = snapshot.workspace().registry.ruleNamed(rule) !== undefined;
  return {
    range: toRange(finding),
    severity: LEVELS[severity],
    source: SOURCE,
    code: rule,
    ...(hasPage && { codeDescription: { href: fileUri(packageFile(`docs/rules/${rule}.md`)) } }),
    message: `${message} ${advice}`,
    relatedInformation: related.map(({ at, label }) => ({
      location: { uri: snapshot.uriOf(at.file.path), range: toRange(at) },
      message: label,
    })),
  };
}

/** Only a hint, since half-typed code is the usual cause. */
function toHint({ line, reason }: UnreadLines): Diagnostic {
  return { range: lines(line, line), severity: LEVELS.hint, source: SOURCE, message: `Not read: ${reason}` };
}

function lines(first: number, last: number) {
  return { start: { line: first - 1, character: 0 }, end: { line: last, character: 0 } };
}
