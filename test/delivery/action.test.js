// Needs the npm registry, and actionlint and Python with PyYAML (pre-commit brings it) on PATH.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { runTool, tryTool } from "../support/compilers.js";
import { freshClone } from "../support/delivery.js";
import { commit, makeRepository } from "../support/git.js";
import { cleanEnvironment, REPOSITORY, readFiles } from "../support/project.js";
import { slow } from "../support/samples.js";

test("actionlint accepts our workflows and the examples, and their use of action.yml", () => {
  const workflows = Object.entries(readFiles(path.join(REPOSITORY, "examples/workflows"))).map(([name, text]) => [
    `.github/workflows/${name}`,
    text.replaceAll("OWNER/extlint@main", "./"),
  ]);
  const folder = makeRepository({
    ...Object.fromEntries(workflows),
    ".github/workflows/release.yml": fs.readFileSync(path.join(REPOSITORY, ".github/workflows/release.yml")),
    "dist/action.js": "",
    "action.yml": fs.readFileSync(path.join(REPOSITORY, "action.yml")),
  });
  const { status, output } = tryTool(folder, "actionlint", []);
  assert.deepEqual([status, output], [0, ""]);
});

test("the action runs from a bare clone on the runner's own Node, and its arguments stay text", () => {
  const action = freshClone();
  const toJson = "import json, yaml; print(json.dumps(yaml.safe_load(open('action.yml'))))";
  const { using, main } = JSON.parse(runTool(action, "python", ["-c", toJson]).stdout).runs;
  assert.match(using, /^node\d+$/);

  const folder = makeRepository({});
  commit(folder, { "a.pyx": slow() });
  const env = { ...cleanEnvironment(), INPUT_ARGS: "--since main\n--save $(true);*.json" };
  assert.equal(tryTool(folder, process.execPath, [path.join(action, main)], { env }).status, 1);
  assert.equal(JSON.parse(readFiles(folder)["$(true);*.json"]).remarks.length, 1);
});
