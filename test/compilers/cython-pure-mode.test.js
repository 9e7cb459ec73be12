// Fixes the fixtures in pure Python mode, and hands the results to Cython and to Python.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { runTool } from "../support/compilers.js";
import { fixedCopy, fixtures } from "../support/fixtures.js";
import { makeProject, readFiles } from "../support/project.js";
import { OnlyInPyx, pureTwinOf } from "../support/pure-mode.js";

/** A rule's fixes are of few kinds, and each translation takes a while. */
const MOST_TWINS_OF_A_RULE = 3;

function inPureMode(fixture) {
  if (fixture.expected.some((line) => line.includes(".py:"))) return { ...fixture, isTwin: false };
  try {
    return { ...fixture, files: pureTwinOf(fixture.files).files, isTwin: true };
  } catch (error) {
    if (error instanceof OnlyInPyx) return [];
    throw error;
  }
}

const cases = [];
for (const fixture of fixtures("cython/", "hygiene/").flatMap(inPureMode)) {
  const twins = cases.filter(({ rule, isTwin }) => isTwin && rule === fixture.rule);
  if (fixture.isTwin && twins.length >= MOST_TWINS_OF_A_RULE) continue;
  if (!fixture.expected.some((line) => line.endsWith("safe"))) continue;
  const [safe, unsafe] = [await fixedCopy(fixture), await fixedCopy(fixture, { unsafe: true })];
  const [afterSafe, afterUnsafe] = [readFiles(safe), readFiles(unsafe)];
  const changedBy = (after, before) =>
    Object.keys(after).filter((name) => /(?<!setup)\.py$/.test(name) && after[name] !== before[name]);
  const stages = [
    ...changedBy(afterSafe, fixture.files).map((name) => ({ folder: safe, name, isSafe: true })),
    ...changedBy(afterUnsafe, afterSafe).map((name) => ({ folder: unsafe, name, isSafe: false })),
  ];
  if (stages.length > 0) cases.push({ ...fixture, original: makeProject(fixture.files), stages });
}

/** The script's result for each job. */
function runScript(script, jobs) {
  const input = JSON.stringify(jobs.map(({ folder, name }) => ({ folder, name, flags: [] })));
  const results = JSON.parse(
    runTool(makeProject(), "python", [path.join(import.meta.dirname, script)], { input }).stdout,
  );
  return new Map(jobs.map((job, index) => [job, results[index]]));
}

const stages = cases.flatMap(({ stages: own, original }) =>
  own.map((stage) => Object.assign(stage, { before: { folder: original, name: stage.name } })),
);
const translated = runScript("cython-translate.py", stages);
// Only a failure needs the module as it was, which the converter may have written in a way that Cython rejects.
const failed = stages.filter((stage) => !translated.get(stage).ok);
const translatedBefore = runScript(
  "cython-translate.py",
  failed.map(({ before }) => before),
);
const safeStages = stages.filter(({ isSafe }) => isSafe);
const interpreted = runScript(
  "python-run.py",
  safeStages.flatMap((stage) => [stage, stage.before]),
);

for (const { name, stages: own, isTwin } of cases) {
  test(`${name}: in pure Python mode, translates and runs uncompiled after its fixes if it did before`, () => {
    for (const stage of own) {
      const { ok, log } = translated.get(stage);
      assert.ok(ok || (isTwin && !translatedBefore.get(stage.before).ok), log);
      const before = interpreted.get(stage.before);
      if (before?.ok) assert.deepEqual(interpreted.get(stage), before);
    }
  });
}

test("nearly all fixed modules translate, and many run uncompiled", () => {
  assert.ok(failed.length <= stages.length / 5, `${failed.length} of ${stages.length} do not translate`);
  assert.ok(safeStages.filter((stage) => interpreted.get(stage).ok).length >= 10);
});
