import { count } from "../core/wording.ts";
import { statusOf } from "./client.ts";
import { composeReview } from "./compose.ts";
import type { DiffLines } from "./diff-lines.ts";
import type { ReviewFindings } from "./findings-file.ts";
import type { PullRequest } from "./pull-request.ts";
import { resolveMendedThreads } from "./threads.ts";

const MAX_ATTEMPTS = 4;

/** Brings the pull request up to date with the findings, and says what it did. */
export async function publish(pull: PullRequest, findings: ReviewFindings): Promise<string[]> {
  const posted = await pull.posted();
  const outcome =
    findings.remarks.length > 0 ? await postReview(pull, findings, posted) : "No new findings, so no review.";
  return [outcome, ...(posted.size > 0 ? await resolveMendedThreads(pull, findings) : [])];
}

async function postReview(
  pull: PullRequest,
  findings: ReviewFindings,
  postedBefore: ReadonlySet<string>,
): Promise<string> {
  let posted = postedBefore;
  let diffs: ReadonlyMap<string, DiffLines> = await pull.diffs();
  for (let attempt = 1; ; attempt++) {
    const review = composeReview(findings, (path) => diffs.get(path), posted);
    if (!review) return "The pull request has a review of these findings already.";
    try {
      await pull.createReview(review);
      return `Posted a review with ${count(review.comments.length, "comment")}.`;
    } catch (error) {
      const status = statusOf(error) ?? 0;
      // GitHub does not say which comment it rejected, so all of them move to the body.
      const rejectsComments = status === 422 && review.comments.length > 0;
      if (attempt === MAX_ATTEMPTS || !(rejectsComments || status >= 500)) throw error;
      if (rejectsComments) diffs = new Map();
      posted = await pull.posted();
    }
  }
}
