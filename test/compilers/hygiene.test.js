// Hands every hygiene fixture that has a fix to Cython, after its safe fixes and after all of them.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { runTool } from "../support/compilers.js";
import { fixedCopy, fixtures } from "../support/fixtures.js";
import { makeProject } from "../support/project.js";

const jobs = [];
for (const fixture of fixtures("hygiene/")) {
  for (const safety of ["safe", "unsafe"]) {
    if (!fixture.expected.some((line) => line.endsWith(`=${safety}`))) continue;
    const folder = await fixedCopy(fixture, { unsafe: safety === "unsafe" });
    for (const name of Object.keys(fixture.files).filter((file) => file.endsWith(".pyx")))
      jobs.push({ folder, name, flags: [], title: `${fixture.name}: ${name} translates after its ${safety} fixes` });
  }
}
const script = path.join(import.meta.dirname, "cython-translate.py");
const results = JSON.parse(runTool(makeProject(), "python", [script], { input: JSON.stringify(jobs) }).stdout);

for (const [place, { title }] of jobs.entries()) test(title, () => assert.ok(results[place].ok, results[place].log));
