import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { openPullRequest } from "./support/bot.js";
import { TOKEN } from "./support/fake-github.js";
import { git } from "./support/git.js";
import { makeProject } from "./support/project.js";
import { slow } from "./support/samples.js";

const CREATE = "pulls/create-review";

async function reviewWith(context, ...faults) {
  const { github, review } = await openPullRequest(context, {}, { "a.pyx": slow() });
  github.faults.push(...faults);
  return { github, ...(await review()) };
}

describe("when GitHub says no", { concurrency: 8 }, () => {
  test("422 about lines: the comments move to the body", async (t) => {
    const { github } = await reviewWith(t, { operation: CREATE, status: 422, errors: ["Line could not be resolved"] });
    assert.deepEqual(github.comments, []);
    assert.match(github.reviews[0].body, /`a\.pyx:1`/);
  });

  test("422 for another cause: nothing is posted, and the message has the cause", async (t) => {
    const errors = ["User can only have one pending review per pull request"];
    const { github, status, output } = await reviewWith(t, { operation: CREATE, status: 422, errors });
    assert.deepEqual([status, github.reviews], [2, []]);
    assert.match(output, /one pending review/);
  });

  test("502 on a post that lands late: no duplicate", async (t) => {
    const { github, status } = await reviewWith(t, { operation: CREATE, status: 502, takesEffectAfter: 3 });
    assert.deepEqual([status, github.reviews.length, github.comments.length], [1, 1, 1]);
  });

  test("403 as a permission: the message names it", async (t) => {
    const { status, output } = await reviewWith(t, { operation: CREATE, status: 403, message: `Not for ${TOKEN}` });
    assert.equal(status, 2);
    assert.match(output, /^extlint: .*`pull-requests: write`\n$/);
  });

  for (const [name, fault] of Object.entries({
    "403 with retry-after": { status: 403, headers: { "retry-after": "2" } },
    429: { status: 429, headers: { "retry-after": "2" } },
  })) {
    test(`${name}: it waits as told, then goes on`, async (t) => {
      const { github } = await reviewWith(t, { operation: "pulls/list-files", ...fault });
      const [first, second] = github.requests.filter(({ operation }) => operation === "pulls/list-files");
      assert.ok(second.at - first.at >= 1900);
      assert.equal(github.comments.length, 1);
    });
  }

  test("403 as a rate limit that ends soon: it posts once", async (t) => {
    const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(Math.floor(Date.now() / 1000)) };
    const { github } = await reviewWith(t, { operation: CREATE, status: 403, headers });
    assert.equal(github.reviews.length, 1);
  });

  test("403 as a rate limit that ends in years: the message says when", async (t) => {
    const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "2145916800" };
    const { status, output } = await reviewWith(t, { operation: "pulls/get", status: 403, headers });
    assert.equal(status, 2);
    assert.match(output, /rate limit .* after 2038-01-01/);
  });

  test("5xx: reads and the post are tried again", async (t) => {
    const { github } = await reviewWith(t, { operation: "pulls/get", status: 503 }, { operation: CREATE, status: 500 });
    assert.equal(github.comments.length, 1);
  });

  test("5xx on a post that went through: no duplicate", async (t) => {
    const { github, status } = await reviewWith(t, { operation: CREATE, status: 502, takesEffect: true });
    assert.deepEqual([status, github.reviews.length], [1, 1]);
  });

  test("a missing or wrong token, and a shallow clone, each say what to change", async (t) => {
    const { folder, review } = await openPullRequest(t, {}, { "a.pyx": slow() });
    assert.match((await review([], { env: { GITHUB_TOKEN: "" } })).output, /set GITHUB_TOKEN/);
    assert.match((await review([], { env: { GITHUB_TOKEN: "wrong" } })).output, /401.*check GITHUB_TOKEN/);
    const shallow = makeProject();
    git(shallow, "clone", "--quiet", "--depth=1", pathToFileURL(folder).href, ".");
    assert.match((await review([], { cwd: shallow })).output, /shallow.*fetch-depth: 0/);
  });
});
