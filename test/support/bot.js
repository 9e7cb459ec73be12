import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import path from "node:path";
import { FakeGitHub, TOKEN } from "./fake-github.js";
import { commit, makeRepository } from "./git.js";
import { CLI, cleanEnvironment, makeProject } from "./project.js";

/** A pull request from `before` to `after` on a fake GitHub, and a way to run the bot on it as a workflow would. */
export async function openPullRequest(context, before, after) {
  const folder = makeRepository(before);
  commit(folder, after);
  const github = await FakeGitHub.start(context, folder);

  async function review(args = [], { event = { pull_request: github.pull }, env, cwd = folder } = {}) {
    const variables = {
      ...cleanEnvironment(),
      GITHUB_API_URL: github.url,
      GITHUB_TOKEN: TOKEN,
      GITHUB_REPOSITORY: "acme/widgets",
      GITHUB_EVENT_PATH: path.join(makeProject({ "event.json": JSON.stringify(event) }), "event.json"),
      ...env,
    };
    // Not spawnSync: the fake answers from this process.
    const result = await new Promise((resolve) => {
      execFile(process.execPath, [CLI, "review", ...args], { cwd, env: variables }, (error, stdout, stderr) =>
        resolve({ status: error?.code ?? 0, output: stdout + stderr }),
      );
    });
    assert.deepEqual(github.violations, []);
    assert.ok(!result.output.includes(TOKEN), "the token is never printed");
    return result;
  }
  return { folder, github, review };
}
