import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { CLI, makeProject, REPOSITORY } from "./support/project.js";
import { NOINLINE, slow } from "./support/samples.js";

test("compare lists the findings that differ between two builds", () => {
  const checkouts = makeProject({ "one/a.pyx": slow(), "two/k.cu": NOINLINE });
  const withoutCuda = `process.argv.push("--ignore", "cuda"); await import(${JSON.stringify(pathToFileURL(CLI))});`;
  const older = path.join(makeProject({ "cli.mjs": withoutCuda }), "cli.mjs");
  const { stdout, status } = spawnSync(
    process.execPath,
    [path.join(REPOSITORY, "scripts/compare.js"), older, CLI, checkouts],
    { encoding: "utf8" },
  );
  assert.match(
    stdout,
    /^\+ two\/k\.cu:1:1: warning\[cuda\/uncommented-noinline\].*\n0 removed, 1 added, 1 unchanged\n$/,
  );
  assert.equal(status, 1);
});
