import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { rules } from "../rules/index.ts";
import { fixtures } from "./support/fixtures.js";
import { fixFolder, lintFolder, makeProject } from "./support/project.js";
import { OnlyInPyx, pureTwinOf } from "./support/pure-mode.js";

/** What keeps a fixture from being written in pure Python mode. The converter may refuse nothing else. */
const ONLY_IN_PYX = [
  // The mode has no syntax for these.
  "a buffer type",
  "a function pointer",
  "a prototype",
  "a `cpdef` variable",
  "a C name",
  "a C++ reference",
  "a C++ class or a forward declaration",
  "an array without a size",
  "`new`",
  "`except +`",
  "`except NULL`",
  "`public` or `api`",
  "`for ... from`",
  "`IF`, `DEF` or `include`",
  "a `property` block",
  "a character literal",
  "a literal with a suffix",
  "a statement of Python 2",
  "a relative cimport",
  "`cimport *`",
  "a dotted cimport without an alias",
  "a cimport of a member of `cython`",
  "a `cdef` line without a type",
  "a `cdef` block with options",
  "a declaration beside a statement",
  "an extern block without names",
  "an included file or a template",
  // These have nothing to convert.
  "a syntax error",
  "no `.pyx`",
  "a `.py` of the same name",
];

/** Fixtures that convert, but rightly have other findings then. */
const DIFFERENT = {
  "hygiene/unused-import/lists-and-blocks": "a `.py` file's plain imports are left to Ruff",
  "hygiene/useless-import-alias/same-name": "`import x as x` marks a name as exported, which a cimport does not",
};

/** Rules whose findings all rest on something that the mode cannot say. */
const NEVER_IN_PURE_MODE = {
  "hygiene/comma-after-type": "it is about `cdef` lines",
  "hygiene/useless-import-alias": "it is about aliases that only a cimport makes useless",
};

async function findingsIn(files, rule, originOf = (name, line) => `${name}:${line}`) {
  const folder = makeProject(files);
  const { findings, unread } = await lintFolder(folder, { select: [rule], mode: "strict" });
  const nameOf = ({ path: whole }) => path.relative(folder, whole).replaceAll(path.sep, "/");
  const places = findings.map(
    ({ file, start, severity }) => `${originOf(nameOf(file), file.lineOf(start))} ${severity}`,
  );
  return { folder, findings, unread, places: places.sort() };
}

const isCythonRule = (id) => /^(?:cython|hygiene)\//.test(id);
const rulesWithFindings = new Set();

for (const { name, rule, files, expected } of fixtures("cython/", "hygiene/")) {
  // A fixture that is written in the mode counts too.
  if (expected.some((line) => line.includes(".py:"))) rulesWithFindings.add(rule);
  let twin;
  try {
    twin = pureTwinOf(files);
  } catch (error) {
    if (!(error instanceof OnlyInPyx && ONLY_IN_PYX.includes(error.message))) throw error;
    continue;
  }
  if (expected.length > 0 && !(name in DIFFERENT)) rulesWithFindings.add(rule);

  test(`${name}: has the same findings in pure Python mode, and its fixes settle`, async () => {
    const original = await findingsIn(files, rule);
    const pure = await findingsIn(twin.files, rule, twin.originOf);
    if (name in DIFFERENT) return assert.notDeepEqual(pure.places, original.places);
    assert.deepEqual(pure.places, original.places);
    assert.equal(pure.unread.length, original.unread.length);
    if (!pure.findings.some(({ fix }) => fix)) return;
    await fixFolder(pure.folder, { select: [rule], unsafe: true });
    const after = await lintFolder(pure.folder, { select: [rule], mode: "strict" });
    assert.deepEqual(
      after.findings.filter(({ fix }) => fix).map(({ message }) => message),
      [],
    );
    assert.equal(after.unread.length, pure.unread.length);
  });
}

test("every Cython rule has a finding in pure Python mode, but for those that cannot", () => {
  const without = rules.map(({ id }) => id).filter((id) => isCythonRule(id) && !rulesWithFindings.has(id));
  assert.deepEqual(without.sort(), Object.keys(NEVER_IN_PURE_MODE).sort());
});
