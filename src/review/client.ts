import { Octokit } from "@octokit/core";
import { paginateRest } from "@octokit/plugin-paginate-rest";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import { causeOf, UserError } from "../core/errors.ts";
import { version } from "../core/package-files.ts";

/** A job is not kept waiting longer than this for a rate limit, or more often. */
const MAX_WAIT_SECONDS = 120;
const MAX_WAITS = 2;
const TIMEOUT_MILLISECONDS = 60_000;

interface RequestFailure extends Error {
  readonly status?: number;
  readonly response?: { readonly headers: Readonly<Record<string, string | number | undefined>> } | undefined;
}

const isExhausted = ({ response }: RequestFailure) => response?.headers["x-ratelimit-remaining"] === "0";

function isRateLimit(error: RequestFailure): boolean {
  const saysWait =
    isExhausted(error) || error.response?.headers["retry-after"] !== undefined || /rate limit/i.test(error.message);
  return error.status === 429 || (error.status === 403 && saysWait);
}

/** The throttling plugin obeys `retry-after` only if the message has these words, and GitHub's messages vary. */
function nameRateLimits(octokit: Octokit): void {
  octokit.hook.error("request", (error: RequestFailure) => {
    const hasOwnDelay = error.response?.headers["retry-after"] !== undefined || !isExhausted(error);
    if (isRateLimit(error) && hasOwnDelay) error.message += " (secondary rate limit)";
    throw error;
  });
}

export type Client = ReturnType<typeof connect>;

function token(): string | undefined {
  return (process.env.GITHUB_TOKEN || process.env.GH_TOKEN)?.trim();
}

export function connect() {
  if (!token()) throw new UserError("set GITHUB_TOKEN to a token that may write pull requests, or use --dry-run");
  const mayWait = (seconds: number, _request: unknown, _client: unknown, waits: number) =>
    seconds <= MAX_WAIT_SECONDS && waits < MAX_WAITS;
  const silent = () => {};
  const ClientClass = Octokit.plugin(nameRateLimits, paginateRest, throttling, retry);
  return new ClientClass({
    auth: token(),
    baseUrl: process.env.GITHUB_API_URL?.replace(/\/+$/, "") || undefined,
    userAgent: `extlint/${version()}`,
    log: { debug: silent, info: silent, warn: silent, error: silent },
    request: {
      fetch: (url: string, init: RequestInit) =>
        fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS) }),
    },
    throttle: { onRateLimit: mayWait, onSecondaryRateLimit: mayWait },
    retry: { doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
  });
}

export function statusOf(error: unknown): number | undefined {
  return error instanceof Error ? (error as RequestFailure).status : undefined;
}

/** Whether GitHub refused a review for where its comments stand. A 422 has other causes too, such as a pending review. */
export function rejectsLines(error: unknown): boolean {
  return statusOf(error) === 422 && /\b(?:(?:start_)?lines?|position|path|diff|hunk)\b/i.test(causeOf(error));
}

/** The cause of a failed request, without the token. */
export function safeCauseOf(error: unknown): string {
  const secret = token();
  const cause = causeOf(error);
  return (secret ? cause.replaceAll(secret, "***") : cause).replace(/\s+/g, " ").slice(0, 300);
}

/** A failed request as a message that says what to change. */
export function explainFailure(error: unknown, isFork: boolean): unknown {
  const status = statusOf(error);
  if (status === undefined) return error;
  const failure = error as RequestFailure;
  if (isRateLimit(failure)) {
    const { "retry-after": delay, "x-ratelimit-reset": reset } = failure.response?.headers ?? {};
    const resetTime = new Date(Number(reset) * 1000).toJSON();
    const when =
      Number(delay) > 0
        ? `in ${Number(delay)} seconds`
        : isExhausted(failure) && resetTime
          ? `after ${resetTime}`
          : "in a few minutes";
    return new UserError(`GitHub's rate limit is used up; run the job again ${when}`);
  }
  const permission = isFork
    ? "a fork's pull request gets a read-only token, so use the two-step workflow (--save, then --from in a `workflow_run` job with `pull-requests: write`)"
    : "give the job the permission `pull-requests: write`";
  const advice: Record<number, string> = {
    401: "check GITHUB_TOKEN",
    403: permission,
    422: "mend what it names, and run the job again",
    404: "check --repo and --pr, and that the token may read the repository",
  };
  const what = failure.response ? `GitHub answered ${status}` : "GitHub could not be reached";
  return new UserError(
    `${what} (${safeCauseOf(error)}); ${advice[status] ?? "check GITHUB_API_URL, or run the job again"}`,
  );
}
