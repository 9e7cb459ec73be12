import { UserError } from "../core/errors.ts";
import { type Client, statusOf } from "./client.ts";
import type { ReviewRequest } from "./compose.ts";
import { DiffLines } from "./diff-lines.ts";
import { pullRequestNumber, repositoryName, type WorkflowEvent } from "./event.ts";

const PAGE = { per_page: 100 };

/** One pull request, through GitHub's REST interface. */
export class PullRequest {
  private viewer: Promise<string | undefined> | undefined;

  private constructor(
    readonly client: Client,
    readonly address: { readonly owner: string; readonly repo: string; readonly pull_number: number },
    readonly head: string,
    readonly base: { readonly sha: string; readonly ref: string },
    readonly isFork: boolean,
  ) {}

  /** Nothing if the run that handed over its findings no longer belongs to an open pull request. */
  static async find(
    client: Client,
    flags: { repo?: string; pr?: string },
    event: WorkflowEvent,
  ): Promise<PullRequest | undefined> {
    const repository = repositoryName(flags.repo);
    const run = event.workflow_run;
    let pull_number = pullRequestNumber(flags.pr, event);
    if (pull_number === undefined) {
      if (!run) throw new UserError("give the pull request with --pr NUMBER, or run on a `pull_request` event");
      // The event lists no pull requests for a fork.
      const owner = run.head_repository?.owner.login;
      const fromBranch = owner && run.head_branch ? { head: `${owner}:${run.head_branch}` } : {};
      const open = await client.paginate("GET /repos/{owner}/{repo}/pulls", {
        ...repository,
        ...fromBranch,
        state: "open",
        ...PAGE,
      });
      pull_number = open.find((pull) => pull.head.sha === run.head_sha)?.number;
      if (pull_number === undefined) return undefined;
    }
    const address = { ...repository, pull_number };
    const { head, base } = (await client.request("GET /repos/{owner}/{repo}/pulls/{pull_number}", address)).data;
    return new PullRequest(client, address, head.sha, base, head.repo?.full_name !== base.repo?.full_name);
  }

  /** The lines that take comments, by path. Binary and very large files have none, nor do any past the 3,000th. */
  async diffs(): Promise<Map<string, DiffLines>> {
    const files = await this.client.paginate("GET /repos/{owner}/{repo}/pulls/{pull_number}/files", {
      ...this.address,
      ...PAGE,
    });
    return new Map(files.flatMap(({ filename, patch }) => (patch ? [[filename, new DiffLines(patch)]] : [])));
  }

  async reviewsAndComments() {
    const [reviews, comments] = await Promise.all([
      this.client.paginate("GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews", { ...this.address, ...PAGE }),
      this.client.paginate("GET /repos/{owner}/{repo}/pulls/{pull_number}/comments", { ...this.address, ...PAGE }),
    ]);
    return [...reviews.map((review) => ({ ...review, path: undefined })), ...comments];
  }

  async rewrite(kind: "review" | "comment", id: number | bigint, body: string): Promise<void> {
    const { owner, repo } = this.address;
    await (kind === "review"
      ? this.client.request("PUT /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}", {
          ...this.address,
          review_id: Number(id),
          body,
        })
      : this.client.request("PATCH /repos/{owner}/{repo}/pulls/comments/{comment_id}", {
          owner,
          repo,
          comment_id: id,
          body,
        }));
  }

  /** Never retried here: a request that seemed to fail may have gone through. */
  async createReview(review: ReviewRequest): Promise<void> {
    const route = "POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews";
    await this.client.request(route, { ...this.address, ...review, request: { retries: 0 } });
  }

  /** Nothing for a workflow's or an app's token, which belongs to no user. */
  viewerLogin(): Promise<string | undefined> {
    this.viewer ??= this.client.request("GET /user").then(
      ({ data }) => data.login,
      (error) => {
        if (statusOf(error) !== 403 && statusOf(error) !== 404) throw error;
        return undefined;
      },
    );
    return this.viewer;
  }
}
