import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { makeProject, REPOSITORY, readFiles } from "./support/project.js";
import { DIVIDES, mended, PAIR, slow } from "./support/samples.js";

function jscodeshift(folder, ...args) {
  const runner = path.join(REPOSITORY, "node_modules/jscodeshift/bin/jscodeshift.js");
  const transform = path.join(REPOSITORY, "transform.cjs");
  return execFileSync(
    process.execPath,
    [runner, "-t", transform, "--extensions=pyx,pxd,cu,h,jl", "--fail-on-error", ".", ...args],
    { cwd: folder, encoding: "utf8" },
  );
}

test("jscodeshift applies the safe fixes within one file, and reports the others", () => {
  const untouched = { ...PAIR, "unsafe.pyx": DIVIDES, "third_party/v.pyx": slow() };
  const windows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  const latin1 = Buffer.from(`# café\n${slow()}`, "latin1");
  const folder = makeProject({ ...untouched, "a.pyx": windows(slow()), "latin1.pyx": latin1 });
  assert.match(jscodeshift(folder), /it also edits ops\.pxd; run `extlint --fix`/);
  assert.deepEqual(fs.readFileSync(path.join(folder, "latin1.pyx")), latin1);
  assert.deepEqual(readFiles(folder), { ...untouched, "a.pyx": windows(mended()), "latin1.pyx": latin1.toString() });
});

test("jscodeshift passes on extlint's options", () => {
  const folder = makeProject({ "a.pyx": DIVIDES });
  jscodeshift(folder, "--unsafe-fixes=true", "--select=julia");
  assert.equal(readFiles(folder)["a.pyx"], DIVIDES);
  jscodeshift(folder, "--unsafe-fixes=true");
  assert.match(readFiles(folder)["a.pyx"], /noexcept nogil/);
});
