// Pull requests whose past matters: findings that return, bases that moved, and other events.
import assert from "node:assert/strict";
import path from "node:path";
import { describe, test } from "node:test";
import { openPullRequest } from "./support/bot.js";
import { commit, git } from "./support/git.js";
import { extlint, makeProject, readFiles } from "./support/project.js";
import { mended, NOINLINE, RULE, slow } from "./support/samples.js";

const paths = ({ comments }) => comments.map((comment) => comment.path);

function commitOnMain(folder, files) {
  git(folder, "switch", "--quiet", "main");
  commit(folder, files);
  git(folder, "switch", "--quiet", "topic");
}

describe("a finding that comes back", { concurrency: 4 }, () => {
  for (const [name, arrange] of Object.entries({
    "after the bot resolved its thread": () => {},
    "although the bot may not resolve threads": (github) => Object.assign(github, { mayResolve: false }),
    "after it stood in a review's body": (github) => github.withoutPatch.add("a.pyx"),
  })) {
    test(`is raised again, once, ${name}`, async (t) => {
      const { folder, github, review } = await openPullRequest(t, {}, { "a.pyx": slow() });
      arrange(github);
      await review();
      for (const text of [mended(), slow(), slow()]) {
        commit(folder, { "a.pyx": text });
        await review();
      }
      assert.equal(github.reviews.length, 2);
    });
  }

  test("but one that a person dismissed is not", async (t) => {
    const { github, review } = await openPullRequest(t, {}, { "a.pyx": slow() });
    await review();
    Object.assign(github.comments[0], { isResolved: true, resolvedBy: { login: "maintainer" } });
    await review();
    assert.equal(github.reviews.length, 1);
  });
});

describe("the base", { concurrency: 4 }, () => {
  test("a stale base.sha blames nobody else's finding, also in a saved file", async (t) => {
    const { folder, github, review } = await openPullRequest(t, {}, { "own.pyx": slow() });
    github.staleBase = git(folder, "rev-parse", "main");
    commitOnMain(folder, { "upstream.cu": NOINLINE });
    git(folder, "merge", "--quiet", "--no-edit", "main");
    await review();
    assert.match(github.reviews[0].body, /1 new finding\./);
    assert.match((await review(["--save", path.join(makeProject(), "findings.json")])).output, /Saved 1 new finding/);
  });

  for (const [name, content] of Object.entries({
    "extlint.toml": `ignore = ["${RULE}"]\n`,
    "pyproject.toml": `[tool.extlint]\nignore = ["${RULE}"]\n`,
  })) {
    test(`a branch older than the adoption is judged by the base's ${name}`, async (t) => {
      const own = { "a.pyx": slow(), "b.cu": NOINLINE, "pyproject.toml": '[project]\nname = "renamed"\n' };
      const { folder, github, review } = await openPullRequest(t, { "pyproject.toml": "" }, own);
      commitOnMain(folder, { [name]: content });
      await review();
      assert.deepEqual(paths(github), ["b.cu"]);
    });
  }

  test("and by its baseline, which the branch does not have", async (t) => {
    const { folder, github, review } = await openPullRequest(t, { "old.pyx": slow() }, { "b.cu": NOINLINE });
    const adopted = makeProject({ "old.pyx": slow(), "extlint.toml": 'baseline = "known.json"\n' });
    extlint(adopted, ["--update-baseline"]);
    commitOnMain(folder, readFiles(adopted));
    assert.equal((await review()).status, 1);
    assert.deepEqual(paths(github), ["b.cu"]);
  });

  test("a branch that changes the settings is judged by its own", async (t) => {
    const { folder, github, review } = await openPullRequest(
      t,
      { "extlint.toml": "" },
      { "a.pyx": slow(), "extlint.toml": "# mine\n" },
    );
    commitOnMain(folder, { "extlint.toml": `ignore = ["${RULE}"]\n` });
    await review();
    assert.deepEqual(paths(github), ["a.pyx"]);
  });
});

describe("other events", { concurrency: 4 }, () => {
  test("a merge queue's commit is linted and its findings printed, with no request to GitHub", async (t) => {
    const { github, review } = await openPullRequest(t, { "old.cu": NOINLINE }, { "a.pyx": slow() });
    const { head, base } = github.pull;
    const { status, output } = await review([], { event: { merge_group: { head_sha: head.sha, base_sha: base.sha } } });
    assert.deepEqual([status, github.requests], [1, []]);
    assert.match(output, /a\.pyx:1/);
    assert.doesNotMatch(output, /old\.cu/);
  });

  test("a run with no head_branch is matched by its commit", async (t) => {
    const { github, review } = await openPullRequest(t, {}, { "a.pyx": slow() });
    const file = path.join(makeProject(), "findings.json");
    await review(["--save", file]);
    const workflow_run = { head_sha: github.pull.head.sha, head_branch: null, head_repository: null };
    await review(["--from", file], { event: { workflow_run } });
    assert.deepEqual(paths(github), ["a.pyx"]);
  });
});

test("a comment explains itself to someone without extlint, and names its related places", async (t) => {
  const leak =
    "from libc.stdlib cimport malloc, free\ndef f(int n):\n    cdef void* p = malloc(n)\n    if n > 9:\n        return\n    free(p)\n";
  const { github, review } = await openPullRequest(t, {}, { "a.pyx": leak });
  await review();
  assert.match(github.comments[0].body, /^- `a\.pyx:5`: /m);
  assert.match(
    github.comments[0].body,
    /<details>.*\n\n.{80,}[\s\S]*extlint: ignore\[cython\/leaked-allocation\][\s\S]*<\/details>/,
  );
});
