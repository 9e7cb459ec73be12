import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { CLI, makeProject, REPOSITORY } from "./support/project.js";
import { NOINLINE, slow } from "./support/samples.js";

test("compare lists the findings that differ between two builds", () => {
  const checkouts = makeProject({ "one/a.pyx": slow(), "two/k.cu": NOINLINE });
  const settings = { "old.toml": 'ignore = ["cuda"]\nseverity = { "cython/missing-noexcept" = "error" }\n' };
  const config = JSON.stringify(path.join(makeProject(settings), "old.toml"));
  const launcher = `process.argv.push("--config", ${config}); await import(${JSON.stringify(pathToFileURL(CLI))});`;
  const older = path.join(makeProject({ "cli.mjs": launcher }), "cli.mjs");
  const { stdout, status } = spawnSync(
    process.execPath,
    [path.join(REPOSITORY, "scripts/compare.js"), older, CLI, checkouts],
    { encoding: "utf8" },
  );
  const [changed, added, totals] = stdout.split("\n");
  assert.match(changed, /^changed one\/a\.pyx:\d+: cython\/missing-noexcept severity error -> warning$/);
  assert.match(added, /^added two\/k\.cu:1: cuda\/uncommented-noinline warning /);
  assert.equal(totals, "0 removed, 1 added, 1 changed, 0 unchanged");
  assert.equal(status, 1);
});
