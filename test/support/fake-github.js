import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import { schema as githubSchema } from "@octokit/graphql-schema";
import { buildClientSchema, graphql } from "graphql";
import { OpenAPIBackend } from "openapi-backend";
import { git } from "./git.js";

const definition = JSON.parse(fs.readFileSync(new URL("../schemas/github-openapi.json", import.meta.url), "utf8"));
const api = await new OpenAPIBackend({ definition, quick: true, coerceTypes: true }).init();
const schema = buildClientSchema(githubSchema.json, { assumeValid: true });

export const TOKEN = "ghs_t0kenThatMustStaySecret";
const BOT = { login: "github-actions[bot]", type: "Bot" };
const COMMENT_KEYS = ["path", "body", "line", "side", "start_line", "start_side"];
const MAX_BODY = 65_536;

/** For each line of the new file that a patch shows: its hunk, and how many lines were deleted before it. */
function shownLines(patch = "") {
  const lines = new Map();
  let deleted = 0;
  for (const [hunk, text] of patch.split(/^(?=@@ )/m).entries()) {
    const [header, ...rows] = text.split("\n");
    let line = Number(/\+(\d+)/.exec(header)?.[1]);
    for (const row of rows) {
      if (row.startsWith("-")) deleted += 1;
      else if (/^[ +]/.test(row)) lines.set(line++, { hunk, deleted });
    }
  }
  return lines;
}

/** Pull request 7 of acme/widgets, from `topic` to `main` of a local repository, served on loopback. */
export class FakeGitHub {
  reviews = [];
  comments = [];
  requests = [];
  /** Requests that GitHub would reject. The tests expect none. */
  violations = [];
  /** Each answers one request in place of the real handler: `{ operation, status, headers, message, errors, takesEffect }`. With
   * `takesEffectAfter`, the request is carried out only after that many further ones. */
  faults = [];
  late = [];
  withoutPatch = new Set();
  /** GitHub does not move `base.sha` with the branch. */
  staleBase;
  headOwner = "acme";
  mayWrite = true;
  mayResolve = true;

  static async start(context, folder) {
    const github = new FakeGitHub();
    const server = http.createServer((request, response) => github.serve(request, response)).listen(0, "127.0.0.1");
    await once(server, "listening");
    context.after(() => server.close());
    return Object.assign(github, { folder, url: `http://127.0.0.1:${server.address().port}` });
  }

  get pull() {
    const side = (owner, ref) => ({
      ref,
      sha: git(this.folder, "rev-parse", ref),
      repo: { full_name: `${owner}/widgets` },
    });
    return {
      number: 7,
      head: side(this.headOwner, "topic"),
      base: { ...side("acme", "main"), ...(this.staleBase && { sha: this.staleBase }) },
    };
  }

  get files() {
    const names = git(this.folder, "diff", "--name-only", "-z", "main...topic").split("\0").filter(Boolean);
    const patches = git(this.folder, "diff", "main...topic")
      .split(/^diff --git .*\n/m)
      .slice(1);
    return names.map((filename, index) => {
      const start = patches[index].search(/^@@ /m);
      return {
        filename,
        patch: start < 0 || this.withoutPatch.has(filename) ? undefined : patches[index].slice(start),
      };
    });
  }

  /** The file as it is after a click on the comment's suggestion. */
  applySuggestion({ path, body, line, start_line: start = line }) {
    const [, , text] = /^(`{3,})suggestion\n([\s\S]*?)\n\1$/m.exec(body);
    const saved = fs.readFileSync(`${this.folder}/${path}`, "utf8");
    const lineEnd = saved.includes("\r\n") ? "\r\n" : "\n";
    return saved
      .split(lineEnd)
      .toSpliced(start - 1, line - start + 1, ...text.split("\n"))
      .join(lineEnd);
  }

  async serve(request, response) {
    const url = new URL(request.url, this.url);
    const text = Buffer.concat(await request.toArray()).toString();
    const { method, headers } = request;
    const parsed = {
      method,
      headers,
      path: url.pathname,
      query: Object.fromEntries(url.searchParams),
      body: text ? JSON.parse(text) : undefined,
    };
    const operation = url.pathname === "/graphql" ? "graphql" : api.matchOperation(parsed)?.operationId;
    this.requests.push({ operation, at: Date.now() });
    const index = this.faults.findIndex((fault) => fault.operation === operation);
    const [fault] = index < 0 ? [] : this.faults.splice(index, 1);
    for (const late of this.late) if (late.countdown-- === 0) await late.action();
    if (fault?.takesEffectAfter)
      this.late.push({ countdown: fault.takesEffectAfter, action: () => this.answer(operation, parsed, url) });
    const real = !fault || fault.takesEffect ? await this.answer(operation, parsed, url) : undefined;
    const answer = fault ? { ...fault, body: { message: fault.message ?? "Failure", errors: fault.errors } } : real;
    response.writeHead(answer.status ?? 200, { "content-type": "application/json", ...answer.headers });
    response.end(JSON.stringify(answer.body));
  }

  async answer(operation, request, url) {
    const forbidden = { status: 403, body: { message: "Resource not accessible by integration" } };
    if (request.headers.authorization !== `token ${TOKEN}`)
      return { status: 401, body: { message: "Bad credentials" } };
    if (operation === "graphql") return { body: await this.graphql(request.body) };
    if (!operation || !/^\/user$|^\/repos\/acme\/widgets\/pulls(\/7\b|\/comments\/|$)/.test(url.pathname))
      return { status: 404, body: { message: "Not Found" } };
    const errors =
      api.validateRequest(request).errors ??
      (operation === "pulls/create-review" ? this.reviewErrors(request.body) : []);
    this.violations.push(...errors);
    if (errors.length > 0) return { status: 422, body: { message: "Unprocessable Entity", errors } };
    const handlers = {
      "users/get-authenticated": () => forbidden,
      "pulls/get": () => ({ body: this.pull }),
      "pulls/list": () =>
        this.page([undefined, `${this.headOwner}:topic`].includes(request.query.head) ? [this.pull] : [], url),
      "pulls/list-files": () => this.page(this.files, url),
      "pulls/list-reviews": () => this.page(this.reviews, url),
      "pulls/list-review-comments": () => this.page(this.comments, url),
      "pulls/update-review": () => this.update(this.reviews, request),
      "pulls/update-review-comment": () => this.update(this.comments, request),
      "pulls/create-review": () => (this.mayWrite ? this.createReview(request.body) : forbidden),
    };
    return handlers[operation]();
  }

  page(items, url) {
    const size = Math.min(100, Number(url.searchParams.get("per_page") ?? 30));
    const page = Number(url.searchParams.get("page") ?? 1);
    url.searchParams.set("page", page + 1);
    return {
      body: items.slice((page - 1) * size, page * size),
      headers: page * size < items.length ? { link: `<${url}>; rel="next"` } : {},
    };
  }

  /** The rules that the OpenAPI description leaves out. */
  reviewErrors({ commit_id, event, body, comments = [] }) {
    const { files } = this;
    const errors = [
      commit_id !== this.pull.head.sha && "wrong commit",
      event !== "COMMENT" && "pending review",
      (!body || body.length > MAX_BODY) && "bad body",
    ];
    for (const comment of comments) {
      const lines = shownLines(files.find(({ filename }) => filename === comment.path)?.patch);
      const [first, last] = [lines.get(comment.start_line ?? comment.line), lines.get(comment.line)];
      errors.push(
        Object.keys(comment).some((key) => !COMMENT_KEYS.includes(key)) && "unknown key",
        comment.body.length > MAX_BODY && "comment too long",
        comment.side !== "RIGHT" && "bad side",
        "start_line" in comment &&
          !(comment.start_line < comment.line && comment.start_side === "RIGHT") &&
          "bad range",
        (!first || first.hunk !== last?.hunk) && "Line could not be resolved",
        /^`{3,}suggestion/m.test(comment.body) && first?.deleted !== last?.deleted && "suggestion over deleted lines",
      );
    }
    return errors.filter(Boolean);
  }

  createReview({ body, comments }) {
    this.reviews.push({ id: this.reviews.length + 1, body, user: BOT });
    for (const comment of comments)
      this.comments.push({ ...comment, id: this.comments.length + 1, user: BOT, isResolved: false });
    return { body: this.reviews.at(-1) };
  }

  update(posts, { path, body }) {
    return {
      body: Object.assign(
        posts.find(({ id }) => path.endsWith(`/${id}`)),
        body,
      ),
    };
  }

  async graphql({ query, variables }) {
    const reviewThreads = ({ first, after }) => {
      const start = Number(after ?? 0);
      const threads = this.comments.map(({ path, body, isResolved, resolvedBy }, id) => ({
        id,
        path,
        isResolved,
        resolvedBy,
        viewerCanResolve: this.mayResolve,
        comments: { nodes: [{ body, author: { __typename: "Bot", login: "github-actions" } }] },
      }));
      return {
        nodes: threads.slice(start, start + first),
        pageInfo: { hasNextPage: start + first < threads.length, endCursor: String(start + first) },
      };
    };
    const resolveReviewThread = ({ input }) => {
      if (!this.mayResolve) throw new Error("Resource not accessible by integration");
      this.comments[input.threadId].isResolved = true;
      return { thread: { id: input.threadId } };
    };
    const rootValue = { repository: { pullRequest: { reviewThreads } }, resolveReviewThread };
    const result = await graphql({ schema, source: query, variableValues: variables, rootValue });
    if (!result.data) this.violations.push(...result.errors);
    return result;
  }
}
