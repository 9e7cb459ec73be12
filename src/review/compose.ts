import type { Registry } from "../core/registry.ts";
import { type RuleInfo, SEVERITIES } from "../core/rule.ts";
import { count } from "../core/wording.ts";
import { printable } from "../report/printable.ts";
import type { DiffLines } from "./diff-lines.ts";
import { fingerprintOfAll, type Remark, type ReviewFindings } from "./findings-file.ts";
import { codeSpan, fenced, prose } from "./markdown.ts";
import { formatMarker, MAX_FINGERPRINTS } from "./marker.ts";

const MAX_COMMENTS = 30;
/** GitHub allows 65,536 characters; counting bytes errs on the safe side. */
const MAX_BODY_BYTES = 60_000;
const MAX_UNREAD_SHOWN = 5;

interface ReviewComment {
  path: string;
  body: string;
  line: number;
  side: "RIGHT";
  start_line?: number;
  start_side?: "RIGHT";
}

/** The body of GitHub's request to create a review. */
export interface ReviewRequest {
  commit_id: string;
  event: "COMMENT";
  body: string;
  comments: ReviewComment[];
}

/**
 * The review for the findings that are not yet `posted`; nothing if there are none.
 * `diffOf` gives nothing for a file with no patch.
 */
export function composeReview(
  registry: Registry,
  findings: ReviewFindings,
  diffOf: (path: string) => DiffLines | undefined,
  posted: ReadonlySet<string>,
): ReviewRequest | undefined {
  const { commit, job } = findings;
  const setFingerprint = fingerprintOfAll(findings);
  const remarks = findings.remarks
    .filter(({ fingerprints }) => fingerprints.some((fingerprint) => !posted.has(fingerprint)))
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  if (remarks.length === 0 || posted.has(setFingerprint)) return undefined;

  const comments: ReviewComment[] = [];
  const listed: Remark[] = [];
  for (const remark of remarks) {
    const diff = comments.length < MAX_COMMENTS ? diffOf(remark.path) : undefined;
    if (diff?.has(remark.line)) comments.push(toComment(remark, diff, job, registry.ruleNamed(remark.rule)));
    else listed.push(remark);
  }
  const fingerprints = listed.flatMap((remark) => remark.fingerprints);
  if (fingerprints.length > MAX_FINGERPRINTS) fingerprints.unshift(setFingerprint);
  const head = [formatMarker({ job, fingerprints }), `**extlint** has ${count(remarks.length, "new finding")}.`];
  if (findings.unreadPaths.length > 0) {
    const names = findings.unreadPaths.slice(0, MAX_UNREAD_SHOWN).map(codeSpan).join(", ");
    head.push(`${count(findings.unreadPaths.length, "changed file")} could not be read whole: ${names}.`);
  }
  return { commit_id: commit, event: "COMMENT", body: withList(head.join("\n\n"), listed), comments };
}

function toComment(remark: Remark, diff: DiffLines, job: string, rule: RuleInfo | undefined): ReviewComment {
  const { path, line, fingerprints, message, advice, fixNote } = remark;
  const { suggestion: offered } = remark;
  const fits =
    offered &&
    offered.startLine <= line &&
    line <= offered.endLine &&
    diff.canSuggest(offered.startLine, offered.endLine);
  const suggestion = fits ? offered : undefined;
  const command = commandFor(remark);
  const paragraphs = [
    formatMarker({ job, fingerprints }),
    `${labelOf(remark)}: ${prose(`${message} ${advice}`)}`,
    remark.related?.map((place) => `- ${codeSpan(`${place.path}:${place.line}`)}: ${prose(place.label)}`).join("\n"),
    fixNote && prose(fixNote).replace(/^(?![A-Z])/, "\u200B"),
    suggestion ? fenced("suggestion", suggestion.text) : command && fenced("sh", command),
    explanationOf(remark, rule),
  ];
  const { startLine = line, endLine = line } = suggestion ?? {};
  const range = startLine < endLine ? { start_line: startLine, start_side: "RIGHT" as const } : {};
  return { path, body: paragraphs.filter(Boolean).join("\n\n"), line: endLine, side: "RIGHT", ...range };
}

/** For a contributor who does not have extlint. The rule's text comes from this installation, never from the findings. */
function explanationOf({ rule: id }: Remark, rule: RuleInfo | undefined): string {
  return [
    "<details><summary>Why this matters, and what to do if it is deliberate</summary>",
    rule?.docs.why.trim() ?? "This is a rule from the project's own settings.",
    `If the code is deliberate, say why in a comment on or above its line: \`extlint: ignore[${id}] reason\`.`,
    "This comment is from extlint, a linter that this project runs on pull requests. You can make the change by hand; you need not install it.",
    "</details>",
  ].join("\n\n");
}

function withList(head: string, remarks: readonly Remark[]): string {
  if (remarks.length === 0) return head;
  let body = `${head}\n\nThese have no comment of their own: they are outside the diff, in a file that GitHub shows no diff for, or past the first ${MAX_COMMENTS}.\n`;
  let size = Buffer.byteLength(body);
  for (const [index, remark] of remarks.entries()) {
    const command = commandFor(remark);
    const place = codeSpan(`${remark.path}:${remark.line}`);
    const item = `\n- ${place} ${labelOf(remark)}: ${prose(`${remark.message} ${remark.advice}`)}${command ? ` To fix: ${codeSpan(command)}` : ""}`;
    size += Buffer.byteLength(item);
    if (size > MAX_BODY_BYTES)
      return `${body}\n\nAnd ${remarks.length - index} more; \`extlint --since BRANCH\` lists them all.`;
    body += item;
  }
  return body;
}

function labelOf({ severity, rule }: Remark): string {
  return `**${severity}** \`${rule}\``;
}

function commandFor({ fix, rule, path }: Remark): string | undefined {
  if (!fix) return undefined;
  const operand = fix.isMigration ? "." : shellWord(printable(path).replace(/^(?=-)/, "./"));
  return `extlint --fix${fix.isSafe ? "" : " --unsafe-fixes"} --select ${rule} ${operand}`;
}

function shellWord(text: string): string {
  return /^[\w./+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
