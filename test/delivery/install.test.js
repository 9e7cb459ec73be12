// Installs the last commit by each route that users take. Needs the npm registry, and pre-commit on PATH.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { runTool, tryTool } from "../support/compilers.js";
import { git, makeRepository } from "../support/git.js";
import { cleanEnvironment, makeProject, REPOSITORY, readFiles } from "../support/project.js";

const DEMO = readFiles(path.join(REPOSITORY, "demo"));
const FOUNDING_RULES = [
  "cython/missing-noexcept",
  "cuda/uncommented-noinline",
  "cpp/std-injection",
  "julia/unbounded-nloops",
];

const clone = makeProject();
git(clone, "clone", "--quiet", REPOSITORY, ".");

function findsAndFixesTheDemo(lint, fix) {
  const folder = makeRepository(DEMO);
  const { status, output } = lint(folder);
  assert.equal(status, 1, output);
  for (const rule of FOUNDING_RULES) assert.ok(output.includes(rule), output);
  assert.deepEqual(readFiles(folder), DEMO);
  fix(folder);
  assert.match(readFiles(folder)["scale.pyx"], /noexcept nogil/);
}

for (const [route, source] of Object.entries({
  "a tarball": () => path.join(clone, runTool(clone, "npm", ["pack", "--silent"]).stdout.trim()),
  "a git URL": () => `git+${pathToFileURL(clone)}`,
})) {
  test(`npm install -g from ${route}`, () => {
    const prefix = makeProject();
    runTool(prefix, "npm", ["install", "--global", "--engine-strict", "--prefix", prefix, source()]);
    const extlint = (folder, ...args) => tryTool(folder, path.join(prefix, "bin/extlint"), args);
    findsAndFixesTheDemo(extlint, (folder) => extlint(folder, "--fix"));
  });
}

test("pre-commit try-repo", () => {
  const env = { ...cleanEnvironment(), PRE_COMMIT_HOME: makeProject() };
  const hook = (id) => (folder) => tryTool(folder, "pre-commit", ["try-repo", clone, id, "--all-files"], { env });
  findsAndFixesTheDemo(hook("extlint"), hook("extlint-fix"));
});
