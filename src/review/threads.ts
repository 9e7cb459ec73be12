import { count } from "../core/wording.ts";
import { safeCauseOf } from "./client.ts";
import { fingerprintsOf, type ReviewFindings } from "./findings-file.ts";
import { parseMarker } from "./marker.ts";
import type { PullRequest } from "./pull-request.ts";

const THREADS = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes { id path isResolved resolvedBy { login } viewerCanResolve comments(first: 1) { nodes { body author { login } } } }
      }
    }
  }
}`;
const RESOLVE = "mutation ($threadId: ID!) { resolveReviewThread(input: { threadId: $threadId }) { thread { id } } }";

type Account = { login: string } | null;

export interface Thread {
  id: string;
  path: string;
  isResolved: boolean;
  viewerCanResolve: boolean;
  resolvedBy: Account;
  comments: { nodes: { body: string; author: Account }[] };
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

/** It never fails the run: a review matters more than its threads. */
export function threadsOn(pull: PullRequest): Promise<{ threads: Thread[]; trouble: string[] }> {
  return threadsOf(pull).then(
    (threads) => ({ threads, trouble: [] }),
    (error) => ({
      threads: [],
      trouble: [`The threads could not be listed (${safeCauseOf(error)}), so none was resolved.`],
    }),
  );
}

/** The first comments of the threads that were resolved because their finding went, rather than dismissed by a person. */
export function commentsClosedByBot(threads: readonly Thread[]): Set<string> {
  const nameOf = (account: Account) => account?.login.replace(/\[bot\]$/, "");
  const closed = new Set<string>();
  const standing = new Set<string>();
  for (const {
    isResolved,
    resolvedBy,
    comments: {
      nodes: [first],
    },
  } of threads) {
    if (first)
      (isResolved && (!resolvedBy || nameOf(resolvedBy) === nameOf(first.author)) ? closed : standing).add(first.body);
  }
  return new Set([...closed].filter((body) => !standing.has(body)));
}

/** Resolves our threads whose finding is gone, and says what happened. It never fails the run. */
export async function resolveMendedThreads(
  pull: PullRequest,
  threads: readonly Thread[],
  findings: ReviewFindings,
): Promise<string[]> {
  const present = fingerprintsOf(findings);
  const isMended = ({ isResolved, path, comments }: Thread) => {
    const marker = parseMarker(comments.nodes[0]?.body);
    if (isResolved || marker?.job !== findings.job || findings.unreadPaths.includes(path)) return false;
    return !marker.fingerprints.some((fingerprint) => present.has(fingerprint));
  };
  const leftOpen = "Threads whose finding is gone were left open";
  const permission = "resolving needs the permission `contents: write`";
  try {
    const mended = threads.filter(isMended);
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
