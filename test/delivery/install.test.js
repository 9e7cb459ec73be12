// Installs the last commit by each route that users take. Needs the npm registry, and pre-commit on PATH.
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { runTool, tryTool } from "../support/compilers.js";
import { findsAndFixesTheDemo, freshClone } from "../support/delivery.js";
import { cleanEnvironment, makeProject } from "../support/project.js";

const clone = freshClone();

for (const [route, source] of Object.entries({
  "a tarball": () => path.join(clone, runTool(clone, "npm", ["pack", "--silent"]).stdout.trim()),
  "a git URL": () => `git+${pathToFileURL(clone)}`,
})) {
  test(`npm install -g from ${route}`, () => {
    const prefix = makeProject();
    runTool(prefix, "npm", ["install", "--global", "--engine-strict", "--prefix", prefix, source()]);
    const extlint = (folder, ...args) => tryTool(folder, path.join(prefix, "bin/extlint"), args);
    findsAndFixesTheDemo(extlint);
  });
}

test("pre-commit try-repo", () => {
  const env = { ...cleanEnvironment(), PRE_COMMIT_HOME: makeProject() };
  const hook = (id) => (folder) => tryTool(folder, "pre-commit", ["try-repo", clone, id, "--all-files"], { env });
  findsAndFixesTheDemo(hook("extlint"), hook("extlint-fix"));
});
