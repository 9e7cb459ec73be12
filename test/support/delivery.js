import assert from "node:assert/strict";
import path from "node:path";
import { runTool } from "./compilers.js";
import { git, makeRepository } from "./git.js";
import { makeProject, REPOSITORY, readFiles } from "./project.js";

const DEMO = readFiles(path.join(REPOSITORY, "demo"));
const FOUNDING_RULES = [
  "cython/missing-noexcept",
  "cuda/uncommented-noinline",
  "cpp/std-injection",
  "julia/unbounded-nloops",
];

/** The last commit, with nothing installed. */
export function freshClone() {
  const clone = makeProject();
  git(clone, "clone", "--quiet", REPOSITORY, ".");
  return clone;
}

/** The folder of the packages that `npm run package` builds. */
export function buildPackages(...kinds) {
  const folder = makeProject();
  runTool(REPOSITORY, process.execPath, ["scripts/package.js", "--out", folder, ...kinds]);
  return folder;
}

export function findsAndFixesTheDemo(lint, fix = (folder) => lint(folder, "--fix")) {
  const folder = makeRepository(DEMO);
  const { status, output } = lint(folder);
  assert.equal(status, 1, output);
  for (const rule of FOUNDING_RULES) assert.ok(output.includes(rule), output);
  assert.deepEqual(readFiles(folder), DEMO);
  fix(folder);
  assert.match(readFiles(folder)["scale.pyx"], /noexcept nogil/);
}
