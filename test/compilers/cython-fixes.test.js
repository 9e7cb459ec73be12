// Hands every Cython fixture that has a fix to Cython, before and after it.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { runTool } from "../support/compilers.js";
import { fixedCopy, fixtures } from "../support/fixtures.js";
import { makeProject } from "../support/project.js";

/** What their build files pass to Cython. */
const FLAGS = {
  "cython/cdivision-truncates/build-wide-and-fields": ["-Xcdivision=True"],
  "cython/missing-noexcept/checks-off-in-setup-py": ["-Xboundscheck=False"],
  "cython/missing-noexcept/setup-py-reach": ["-Xboundscheck=False"],
  "cython/implicit-language-level/silent-level-is-set": ["-2"],
  "cython/implicit-language-level/silent-included-from-package-sources": ["-Ipkg/src"],
  "cython/missing-noexcept/meson-reach": ["-Xboundscheck=False"],
};

/** Files that their build only includes. */
const NO_MODULES = ["pkg/src/halves.pyx"];

/** Cython checks the result of a callee that is not `noexcept` even where its body has no way to fail. */
const DEAD_ERROR_PATHS = ["mod.pong", "mod.drain_base"];

/** Each finding of these rules is an error of Cython's, so a fixture translates only if it has none left. */
const BREAKS_THE_BUILD =
  /^cython\/(?:callback-needs-noexcept|cython3-removed|implicit-language-level|integer-pow|numpy2-removed\/c-names)/;

const jobs = [];
const cases = [];
for (const fixture of fixtures("cython/")) {
  const has = (safety) => fixture.expected.some((line) => line.endsWith(`=${safety}`));
  if (!has("safe") && !has("unsafe") && !BREAKS_THE_BUILD.test(fixture.name)) continue;
  const usesModule = (name) => BREAKS_THE_BUILD.test(fixture.name) && fixture.files[name].includes("cython.cimports");
  const modules = Object.keys(fixture.files)
    .filter((name) => /\.pyx(\.tp)?$/.test(name) || usesModule(name))
    .filter((name) => !NO_MODULES.includes(name));
  const queue = (folder) => modules.map((name) => jobs.push({ folder, name, flags: FLAGS[fixture.name] ?? [] }) - 1);
  cases.push({
    fixture,
    isAllSafe: !has("unsafe") && !has("none"),
    before: queue(makeProject(fixture.files)),
    safe: has("safe") ? queue(await fixedCopy(fixture)) : [],
    unsafe: has("unsafe") ? queue(await fixedCopy(fixture, { unsafe: true })) : [],
  });
}
const script = path.join(import.meta.dirname, "cython-translate.py");
const results = JSON.parse(runTool(makeProject(), "python", [script], { input: JSON.stringify(jobs) }).stdout);
const resultsOf = (indices) => indices.map((index) => results[index]);
const gilChecks = (indices) => resultsOf(indices).reduce((sum, result) => sum + result.gilChecks, 0);
const swallowing = (indices) => resultsOf(indices).flatMap((result) => result.swallowing);

for (const { fixture, before, safe, unsafe } of cases) {
  if (BREAKS_THE_BUILD.test(fixture.name)) {
    test(`${fixture.name}: translates exactly when no finding is left`, () => {
      const failures = (indices) => resultsOf(indices).flatMap(({ ok, log }) => (ok ? [] : log));
      const failing = new Set(fixture.expected.map((line) => line.split(":")[0]).filter((name) => /\.pyx$/.test(name)));
      assert.equal(failures(before).length, failing.size, failures(before).join());
      assert.deepEqual(failures(unsafe.length > 0 ? unsafe : safe), []);
    });
    continue;
  }
  test(`${fixture.name}: translates before and after its fixes`, () => {
    for (const { ok, log } of resultsOf([...before, ...safe, ...unsafe])) assert.ok(ok, log);
  });
}

const noexceptCases = cases.filter(
  ({ fixture, safe }) => fixture.rule === "cython/missing-noexcept" && safe.length > 0,
);

test("safe fixes take the forced GIL check out of the generated C", () => {
  const cured = noexceptCases.filter(({ isAllSafe, before }) => isAllSafe && gilChecks(before) > 0);
  assert.ok(cured.length >= 15);
  for (const { fixture, safe } of cured) {
    assert.equal(gilChecks(safe), 0, fixture.name);
    for (const { log } of resultsOf(safe)) assert.doesNotMatch(log, /performance hint.*Exception check/, fixture.name);
  }
});

test("no function that gets a safe `noexcept` has an exception to swallow", () => {
  for (const { fixture, before, safe } of noexceptCases) {
    const known = [...swallowing(before), ...DEAD_ERROR_PATHS];
    const added = swallowing(safe).filter((name) => !known.includes(name));
    assert.deepEqual(added, [], fixture.name);
  }
});
