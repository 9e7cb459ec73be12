// Needs the npm registry, and actionlint and Python with PyYAML (pre-commit brings it) on PATH.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { runTool, tryTool } from "../support/compilers.js";
import { commit, git, makeRepository } from "../support/git.js";
import { cleanEnvironment, makeProject, REPOSITORY, readFiles } from "../support/project.js";
import { slow } from "../support/samples.js";

test("actionlint accepts the example workflows, and their use of action.yml", () => {
  const workflows = Object.entries(readFiles(path.join(REPOSITORY, "examples/workflows"))).map(([name, text]) => [
    `.github/workflows/${name}`,
    text.replaceAll("OWNER/extlint@main", "./"),
  ]);
  const folder = makeRepository({
    ...Object.fromEntries(workflows),
    "action.yml": fs.readFileSync(path.join(REPOSITORY, "action.yml")),
  });
  const { status, output } = tryTool(folder, "actionlint", []);
  assert.deepEqual([status, output], [0, ""]);
});

test("the action's steps install and run extlint, and its arguments stay text", () => {
  const action = makeProject();
  git(action, "clone", "--quiet", REPOSITORY, ".");
  const toJson = "import json, yaml; print(json.dumps(yaml.safe_load(open('action.yml'))))";
  const [install, review] = JSON.parse(runTool(action, "python", ["-c", toJson]).stdout).runs.steps;
  runTool(action, "bash", ["-ec", install.run]);

  const folder = makeRepository({});
  commit(folder, { "a.pyx": slow() });
  const env = {
    ...cleanEnvironment(),
    GITHUB_ACTION_PATH: action,
    EXTLINT_ARGS: "--since main\n--save $(true);*.json",
  };
  assert.equal(tryTool(folder, "bash", ["-ec", review.run], { env }).status, 1);
  assert.equal(JSON.parse(readFiles(folder)["$(true);*.json"]).remarks.length, 1);
});
