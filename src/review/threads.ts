import { count } from "../core/wording.ts";
import { safeCauseOf } from "./client.ts";
import type { ReviewFindings } from "./findings-file.ts";
import { parseMarker } from "./marker.ts";
import type { PullRequest } from "./pull-request.ts";

const THREADS = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes { id path isResolved viewerCanResolve comments(first: 1) { nodes { body } } }
      }
    }
  }
}`;
const RESOLVE = "mutation ($threadId: ID!) { resolveReviewThread(input: { threadId: $threadId }) { thread { id } } }";

interface Thread {
  id: string;
  path: string;
  isResolved: boolean;
  viewerCanResolve: boolean;
  comments: { nodes: { body: string }[] };
}

interface ThreadPage {
  repository: {
    pullRequest: { reviewThreads: { pageInfo: { hasNextPage: boolean; endCursor: string }; nodes: Thread[] } };
  };
}

async function threadsOf(pull: PullRequest, after?: string): Promise<Thread[]> {
  const { owner, repo, pull_number: number } = pull.address;
  const page = await pull.client.graphql<ThreadPage>(THREADS, { owner, repo, number, after });
  const { pageInfo, nodes } = page.repository.pullRequest.reviewThreads;
  return pageInfo.hasNextPage ? [...nodes, ...(await threadsOf(pull, pageInfo.endCursor))] : nodes;
}

/** Resolves our threads whose finding is gone, and says what happened. It never fails the run. */
export async function resolveMendedThreads(pull: PullRequest, findings: ReviewFindings): Promise<string[]> {
  const present = new Set([...findings.quiet, ...findings.remarks.flatMap((remark) => remark.fingerprints)]);
  const isMended = ({ isResolved, path, comments }: Thread) => {
    const marker = parseMarker(comments.nodes[0]?.body);
    if (isResolved || marker?.job !== findings.job || findings.unreadPaths.includes(path)) return false;
    return !marker.fingerprints.some((fingerprint) => present.has(fingerprint));
  };
  const leftOpen = "Threads whose finding is gone were left open";
  const permission = "resolving needs the permission `contents: write`";
  try {
    const mended = (await threadsOf(pull)).filter(isMended);
    const allowed = mended.filter((thread) => thread.viewerCanResolve);
    for (const { id } of allowed) await pull.client.graphql(RESOLVE, { threadId: id });
    return [
      ...(allowed.length > 0 ? [`Resolved ${count(allowed.length, "thread")} whose finding is gone.`] : []),
      ...(allowed.length < mended.length ? [`${leftOpen}: ${permission}.`] : []),
    ];
  } catch (error) {
    return [`${leftOpen} (${safeCauseOf(error)}); ${permission}.`];
  }
}
