import { setTimeout } from "node:timers/promises";
import type { Registry } from "../core/registry.ts";
import { count } from "../core/wording.ts";
import { rejectsLines, statusOf } from "./client.ts";
import { composeReview } from "./compose.ts";
import type { DiffLines } from "./diff-lines.ts";
import type { ReviewFindings } from "./findings-file.ts";
import { forgetMended, type Post, postsOn } from "./history.ts";
import type { PullRequest } from "./pull-request.ts";
import { commentsClosedByBot, resolveMendedThreads, threadsOn } from "./threads.ts";

const MAX_ATTEMPTS = 3;
/** Seconds between looks for a review whose request failed. GitHub gives a request ten seconds, and its lists lag. */
const WAITS_FOR_LATE_REVIEW = [1, 2, 4, 8, 8];

/** Brings the pull request up to date with the findings, and says what it did. */
export async function publish(registry: Registry, pull: PullRequest, findings: ReviewFindings): Promise<string[]> {
  const posts = await postsOn(pull);
  const hasComments = posts.some(({ path }) => path !== undefined);
  const { threads, trouble } = hasComments ? await threadsOn(pull) : { threads: [], trouble: [] };
  const closed = commentsClosedByBot(threads);
  const standing = posts.filter(({ body }) => !closed.has(body));
  return [
    findings.remarks.length > 0
      ? await postReview(registry, pull, findings, standing, posts)
      : "No new findings, so no review.",
    ...trouble,
    ...(await resolveMendedThreads(pull, threads, findings)),
    ...(await forgetMended(pull, posts, findings)),
  ];
}

async function postReview(
  registry: Registry,
  pull: PullRequest,
  findings: ReviewFindings,
  standing: readonly Post[],
  earlier: readonly Post[],
): Promise<string> {
  const posted = new Set(standing.flatMap(({ marker }) => marker.fingerprints));
  let diffs: ReadonlyMap<string, DiffLines> = await pull.diffs();
  for (let attempt = 1; ; attempt++) {
    const review = composeReview(registry, findings, (path) => diffs.get(path), posted);
    if (!review) return "The pull request has a review of these findings already.";
    const outcome = `Posted a review with ${count(review.comments.length, "comment")}.`;
    try {
      await pull.createReview(review);
      return outcome;
    } catch (error) {
      const mayHaveLanded = (statusOf(error) ?? 0) >= 500;
      if (mayHaveLanded && (await landsLate(pull, findings.job, earlier))) return outcome;
      const isAboutLines = rejectsLines(error) && review.comments.length > 0;
      if (attempt === MAX_ATTEMPTS || !(mayHaveLanded || isAboutLines)) throw error;
      // GitHub does not say which comment it rejected, so all of them move to the body.
      if (isAboutLines) diffs = new Map();
    }
  }
}

async function landsLate(pull: PullRequest, job: string, earlier: readonly Post[]): Promise<boolean> {
  const ownCount = (posts: readonly Post[]) => posts.filter(({ marker }) => marker.job === job).length;
  for (const seconds of WAITS_FOR_LATE_REVIEW) {
    await setTimeout(seconds * 1000);
    if (ownCount(await postsOn(pull)) > ownCount(earlier)) return true;
  }
  return false;
}
