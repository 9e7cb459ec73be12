import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { describe, test } from "node:test";
import { openPullRequest } from "./support/bot.js";
import { commit, git, makeRepository } from "./support/git.js";
import { extlint, makeProject, readFiles } from "./support/project.js";
import { DIVIDES, filler, mended, NOINLINE, PAIR, slow, THRUST_PAIR } from "./support/samples.js";

const places = ({ comments }) => comments.map((comment) => `${comment.path}:${comment.line}`);

describe("what a review says", { concurrency: 4 }, () => {
  test("only new findings that count get a comment, and a second run posts nothing", async (t) => {
    const { github, review } = await openPullRequest(
      t,
      { "a.pyx": slow("old") },
      { "a.pyx": slow("fresh") + slow("old"), "b.cu": THRUST_PAIR },
    );
    assert.equal((await review()).status, 1);
    assert.deepEqual(places(github), ["a.pyx:1"]);
    assert.match(github.comments[0].body, /GIL/);
    assert.match((await review()).output, /already/);
    assert.equal(github.reviews.length, 1);
  });

  test("no findings, no review", async (t) => {
    const { github, review } = await openPullRequest(t, { "a.pyx": slow() }, { "a.pyx": filler(3) + slow() });
    assert.equal((await review()).status, 0);
    assert.deepEqual(github.reviews, []);
  });

  for (const [name, files] of Object.entries({
    "one line": { "a.pyx": slow() },
    "CRLF and accents": { "a.pyx": `# café\n${slow()}`.replaceAll("\n", "\r\n") },
    "several lines": { "a.pyx": "cdef void halve(\n    double* x,  # ```\n) nogil:\n    x[0] *= 0.5" },
  })) {
    test(`a suggestion gives the bytes of --fix: ${name}`, async (t) => {
      const { folder, github, review } = await openPullRequest(t, {}, files);
      await review();
      const suggested = github.applySuggestion(github.comments[0]);
      extlint(folder, ["--fix"]);
      assert.notEqual(suggested, files["a.pyx"]);
      assert.equal(suggested, readFiles(folder)["a.pyx"]);
    });
  }

  test("a fix that spans files, is unsafe, or crosses deleted lines is given as a command", async (t) => {
    const split = (middle) => `cdef void scale(\n${middle}    double* x,\n) nogil:\n    x[0] *= 2\n`;
    const before = { "split.pyx": split("    int unused,\n").replace("nogil", "noexcept nogil") };
    const { github, review } = await openPullRequest(t, before, {
      ...PAIR,
      "my file.pyx": DIVIDES,
      "split.pyx": split(""),
    });
    await review();
    const commands = github.comments.map(({ body }) =>
      /```sh\n(.*)/.exec(body)?.[1].replace(" --select cython/missing-noexcept", ""),
    );
    assert.deepEqual(commands, [
      "extlint --fix --unsafe-fixes 'my file.pyx'",
      "extlint --fix ops.pxd",
      "extlint --fix ops.pyx",
      "extlint --fix split.pyx",
    ]);
    assert.ok(github.comments.every(({ body }) => !body.includes("```suggestion")));
  });

  test("findings outside the diff or in a file with no patch go in the body, once", async (t) => {
    const before = { "a.pyx": `# cython: legacy_implicit_noexcept=True\n${filler(20)}${slow()}` };
    const { github, review } = await openPullRequest(t, before, { "a.pyx": filler(20) + slow(), "big.cu": NOINLINE });
    github.withoutPatch.add("big.cu");
    await review();
    await review();
    assert.deepEqual(github.comments, []);
    assert.equal(github.reviews.length, 1);
    assert.match(github.reviews[0].body, /`a\.pyx:21`[\s\S]*`big\.cu:1`/);
  });

  test("past 30 comments the rest go in the body, within its limit", async (t) => {
    const many = Array.from({ length: 1700 }, (_, index) => NOINLINE.replace("twice", `f${index}`)).join("");
    const { github, review } = await openPullRequest(t, {}, { "a.cu": many });
    await review();
    await review();
    assert.equal(github.comments.length, 30);
    assert.equal(github.reviews.length, 1);
    assert.match(github.reviews[0].body, /`a\.cu:31`[\s\S]*And \d+ more/);
  });

  test("files past the first hundred get comments", async (t) => {
    const others = Object.fromEntries(Array.from({ length: 120 }, (_, index) => [`doc${index}.txt`, `${index}\n`]));
    const { github, review } = await openPullRequest(t, {}, { ...others, "z.pyx": slow() });
    await review();
    assert.deepEqual(places(github), ["z.pyx:1"]);
  });

  test("the head commit is linted, whatever is checked out", async (t) => {
    const { folder, github, review } = await openPullRequest(
      t,
      { "a.pyx": filler(20) },
      { "a.pyx": filler(20) + slow() },
    );
    git(folder, "switch", "--quiet", "main");
    commit(folder, { "a.pyx": slow("upstream") + filler(20) });
    git(folder, "switch", "--quiet", "--detach");
    git(folder, "merge", "--quiet", "--no-edit", "topic");
    await review(["--repo", "acme/widgets", "--pr", "7"], { event: {}, env: { GITHUB_REPOSITORY: "" } });
    assert.deepEqual(places(github), ["a.pyx:21"]);
  });

  test("paths stay text", async (t) => {
    const name = "@octocat `x` <img src=x>\n::error::[a](b).pyx";
    const { github, review } = await openPullRequest(t, {}, { [name]: slow() });
    github.withoutPatch.add(name);
    const { output } = await review();
    const outsideCode = github.reviews[0].body.replace(/(`+)[^\n]*?(?<!`)\1(?!`)/g, "");
    assert.doesNotMatch(outsideCode, /@octocat|<img|\[a\]/);
    assert.doesNotMatch(output + github.reviews[0].body, /^::/m);
  });
});

describe("later runs", { concurrency: 4 }, () => {
  test("after a force-push, only the new finding is posted and the mended thread is resolved", async (t) => {
    const { folder, github, review } = await openPullRequest(t, {}, { "a.pyx": slow("kept") + slow("gone") });
    await review();
    git(folder, "reset", "--quiet", "--hard", "main");
    commit(folder, { "a.pyx": filler(5) + slow("kept") + mended("gone") + slow("added") });
    assert.match((await review()).output, /Resolved 1 thread/);
    assert.deepEqual(places(github), ["a.pyx:1", "a.pyx:3", "a.pyx:10"]);
    assert.deepEqual(
      github.comments.map(({ isResolved }) => isResolved),
      [false, true, false],
    );
  });

  test("threads stay open if the token may not resolve them, or another job made them", async (t) => {
    const { folder, github, review } = await openPullRequest(t, {}, { "a.pyx": slow() });
    await review();
    await review(["--select", "julia"]);
    commit(folder, { "a.pyx": mended() });
    github.mayResolve = false;
    const { status, output } = await review();
    assert.equal(status, 0);
    assert.match(output, /contents: write/);
    assert.equal(github.comments[0].isResolved, false);
  });

  test("a marker that a contributor posts does not silence the bot", async (t) => {
    const { folder, github, review } = await openPullRequest(t, {}, { "a.pyx": slow() });
    const { body } = JSON.parse(extlint(folder, ["review", "--dry-run", "--since", "main"]).stdout);
    github.reviews.push({ body, user: { login: "contributor", type: "User" } });
    await review();
    assert.deepEqual(places(github), ["a.pyx:1"]);
  });

  test("a run that a newer push has overtaken posts nothing", async (t) => {
    const { folder, github, review } = await openPullRequest(t, {}, { "a.pyx": slow() });
    const event = { pull_request: github.pull };
    commit(folder, { "a.pyx": mended() });
    assert.match((await review([], { event })).output, /moved on/);
    assert.deepEqual(github.reviews, []);
  });
});

describe("pull requests from forks", { concurrency: 4 }, () => {
  async function firstStep(t) {
    const bot = await openPullRequest(t, {}, { "a.pyx": slow() });
    bot.github.headOwner = "contributor";
    const elsewhere = makeProject();
    const file = path.join(elsewhere, "findings.json");
    assert.equal((await bot.review(["--save", file], { env: { GITHUB_TOKEN: "" } })).status, 1);
    assert.deepEqual(bot.github.requests, []);
    const run = {
      head_sha: bot.github.pull.head.sha,
      head_branch: "topic",
      head_repository: { owner: { login: "contributor" } },
    };
    const saved = fs.readFileSync(file, "utf8");
    const secondStep = (tamper = () => {}) => {
      const findings = JSON.parse(saved);
      fs.writeFileSync(file, tamper(findings, findings.remarks[0]) ?? JSON.stringify(findings));
      return bot.review(["--from", file], { event: { workflow_run: run }, cwd: elsewhere });
    };
    return { ...bot, secondStep };
  }

  test("two steps post the review, with no checkout in the second", async (t) => {
    const { github, secondStep } = await firstStep(t);
    assert.equal((await secondStep()).status, 0);
    assert.equal(github.applySuggestion(github.comments[0]), mended());
  });

  test("one step says to use two", async (t) => {
    const { github, review } = await firstStep(t);
    github.mayWrite = false;
    assert.match((await review()).output, /two-step workflow/);
  });

  test("a handed-over file that is not what --save writes is refused", async (t) => {
    const { github, secondStep } = await firstStep(t);
    const set = (key, value) => (findings, remark) =>
      void Object.assign(key in remark ? remark : findings, { [key]: value });
    for (const tamper of [
      () => "{",
      set("commit", "0".repeat(40)),
      set("pull_number", 8),
      set("path", "../a.pyx"),
      set("line", -1),
      set("rule", "a/b @x"),
      set("fingerprints", ["--> @x"]),
    ]) {
      const { status, output } = await secondStep(tamper);
      assert.equal(status, 2);
      assert.match(output, /^extlint: .*\n$/);
    }
    assert.deepEqual(github.requests, []);
  });

  test("handed-over text cannot mention, link or close a fence", async (t) => {
    const { github, secondStep } = await firstStep(t);
    const hostile = "@octocat #1 <b>x</b> [a](https://example.invalid) `\n```\n@octocat";
    await secondStep(
      (_, remark) =>
        void Object.assign(remark, {
          message: hostile,
          advice: "`",
          fixNote: "    `@octocat`",
          suggestion: { ...remark.suggestion, text: hostile },
        }),
    );
    const [comment] = github.comments;
    assert.equal(github.applySuggestion(comment), slow().replace(/.*/, hostile));
    const outsideCode = comment.body.replace(/^(`{4})suggestion\n[\s\S]*\n\1$/m, "").replace(/(?<!\\)`[^`\n]+`/g, "");
    assert.doesNotMatch(outsideCode, /@octocat|#1|<b>|https:\/\/|^```|^ {4}/m);
  });
});

test("--dry-run prints the request with no token or network, and nothing if there would be no review", () => {
  const folder = makeRepository({ "a.pyx": slow("old") });
  const dryRun = () => extlint(folder, ["review", "--dry-run", "--since", "main"]);
  assert.deepEqual([dryRun().stdout, dryRun().status], ["", 0]);
  const head = commit(folder, { "a.pyx": slow("old") + slow("fresh") });
  const request = JSON.parse(dryRun().stdout);
  assert.deepEqual([request.commit_id, request.event, places(request)], [head, "COMMENT", ["a.pyx:3"]]);
});
