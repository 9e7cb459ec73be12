import * as v from "valibot";
import { causeOf, UserError } from "../core/errors.ts";
import { displayPath } from "../core/paths.ts";
import { SEVERITIES } from "../core/rule.ts";
import { digest } from "../known/fingerprint.ts";
import { readSourceFile } from "../workspace/file-tree.ts";

const MAX_TEXT_LENGTH = 2000;
export const MAX_RELATED = 10;
export const MAX_SUGGESTION_LENGTH = 10_000;

function findingsSchema() {
  const hash = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/));
  const lineNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
  const prose = v.pipe(
    v.string(),
    v.transform((text) => text.slice(0, MAX_TEXT_LENGTH)),
  );
  const path = v.pipe(
    v.string(),
    v.maxLength(1000),
    v.check((name) => name.split("/").every((part) => !["", ".", ".."].includes(part)), "a path leaves the repository"),
  );

  const remark = v.strictObject({
    rule: v.pipe(v.string(), v.regex(/^[a-z]{1,20}\/[a-z0-9-]{1,100}$/)),
    severity: v.picklist(SEVERITIES),
    path,
    line: lineNumber,
    /** Several where one remark stands for a block of findings. */
    fingerprints: v.pipe(v.array(hash), v.minLength(1)),
    message: prose,
    advice: prose,
    related: v.optional(
      v.pipe(v.array(v.strictObject({ path, line: lineNumber, label: prose })), v.maxLength(MAX_RELATED)),
    ),
    /** What the fix does, or why there is none. */
    fixNote: v.optional(prose),
    fix: v.optional(v.strictObject({ isSafe: v.boolean(), isMigration: v.boolean() })),
    suggestion: v.optional(
      v.pipe(
        v.strictObject({
          startLine: lineNumber,
          endLine: lineNumber,
          text: v.pipe(v.string(), v.maxLength(MAX_SUGGESTION_LENGTH)),
        }),
        v.check(({ startLine, endLine }) => startLine <= endLine, "a range is reversed"),
      ),
    ),
  });

  return v.strictObject({
    version: v.literal(1),
    commit: v.pipe(v.string(), v.regex(/^[0-9a-f]{40,64}$/)),
    /** Tells apart jobs that review other paths or rules, so that one does not resolve another's threads. */
    job: hash,
    remarks: v.array(remark),
    /** New findings that get no remark. Their threads stay open, like those in files that were not read whole. */
    quiet: v.array(hash),
    unreadPaths: v.array(path),
  });
}

/** What a review says about one finding or block. Its texts are not yet escaped. */
export type Remark = ReviewFindings["remarks"][number];

/** All that posting a review needs from linting. Plain data, which a job with no token can hand over. */
export type ReviewFindings = v.InferOutput<ReturnType<typeof findingsSchema>>;

/** Stands for all the remarks at once, where a marker has no room for each. */
export function fingerprintOfAll({ remarks }: ReviewFindings): string {
  return digest(`all ${remarks.flatMap(({ fingerprints }) => fingerprints).sort()}`);
}

/** Of everything that is still there. */
export function fingerprintsOf(findings: ReviewFindings): Set<string> {
  return new Set([
    fingerprintOfAll(findings),
    ...findings.quiet,
    ...findings.remarks.flatMap(({ fingerprints }) => fingerprints),
  ]);
}

/** The file comes from a fork's job, so nothing in it is trusted. */
export function readFindingsFile(file: string): ReviewFindings {
  const { text } = readSourceFile(file);
  const refuse = (cause: string) =>
    new UserError(`${displayPath(file)} was not written by \`extlint review --save\`: ${cause.slice(0, 200)}`);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw refuse(causeOf(error));
  }
  const { success, output, issues } = v.safeParse(findingsSchema(), data, { abortEarly: true });
  if (!success) throw refuse(`at ${v.getDotPath(issues[0]) ?? "the top"}: ${issues[0].message}`);
  return output;
}
