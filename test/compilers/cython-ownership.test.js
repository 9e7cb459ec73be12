// Runs leaks and bad frees under valgrind, before and after their fixes. Each allocation has a size of its own.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { runTool } from "../support/compilers.js";
import { evaluate } from "../support/cython-build.js";
import { fixFolder, lintFolder, makeProject } from "../support/project.js";

const source = fs.readFileSync(new URL("cython-ownership.pyx", import.meta.url), "utf8");
const select = [
  "leaked-allocation",
  "unreleased-field",
  "use-after-free",
  "mismatched-free",
  "uninitialized-local",
  "empty-first-element",
  "refcount-imbalance",
].map((name) => `cython/${name}`);

const PROGRAM = `
from owned import *
calls = [(leaks, "x"), (leaks_mended, "x"), (Canvas,), (reads_freed,), (reads_freed_mended,), (crossed,), (frees_unset, -1)]
for function, *arguments in calls:
    try:
        function(*arguments)
    except (TypeError, ValueError):
        pass
`;

const python = (code) => runTool(".", "python", ["-c", code]).stdout.trim();

/** Builds as a hardened distribution does, and gives valgrind's complaints, one for each. */
function buildAndWatch(folder) {
  const include = python("import sysconfig; print(sysconfig.get_path('include'))");
  runTool(folder, "cython", ["-3", "--cplus", "owned.pyx", "-o", "owned.cpp"]);
  runTool(folder, "g++", [
    "-shared",
    "-fPIC",
    "-w",
    "-D_GLIBCXX_ASSERTIONS",
    `-I${include}`,
    "owned.cpp",
    "-o",
    "owned.so",
  ]);
  const options = ["-q", "--leak-check=full", "--show-leak-kinds=definite", "--keep-debuginfo=yes", "--num-callers=4"];
  const { stderr } = runTool(
    folder,
    "valgrind",
    [...options, python("import sys; print(sys.executable)"), "-S", "-c", PROGRAM],
    {
      env: { ...process.env, PYTHONMALLOC: "malloc" },
    },
  );
  return stderr.split(/^==\d+== $/m);
}

const [written, fixed] = [makeProject({ "owned.pyx": source }), makeProject({ "owned.pyx": source })];
const { findings } = await lintFolder(written, { select: [...select, "cython/unchecked-allocation"] });
await fixFolder(fixed, { select: [...select, "cython/unchecked-allocation"], unsafe: true });
const [before, after] = [written, fixed].map(buildAndWatch);
const has = (complaints, pattern) => complaints.some((complaint) => pattern.test(complaint));

test("each rule finds its hazard, and none reports a mended function", () => {
  const functionAt = (start) =>
    source
      .slice(0, start)
      .split("\n")
      .findLast((text) => /^\s*def /.test(text));
  const found = findings.filter(({ rule }) => select.includes(rule));
  assert.deepEqual(found.map(({ rule }) => rule).sort(), select.toSorted());
  for (const { start } of found) assert.doesNotMatch(functionAt(start), /mended/);
});

test("a conversion that fails leaks, unless `finally` frees", () => {
  assert.ok(has(before, /1,001 bytes in 1 blocks are definitely lost/));
  assert.ok(!has(before, /1,002 bytes/));
});

test("a read after `free` is invalid, and one before it is not", () => {
  assert.ok(has(before, /Invalid read[\s\S]*block of size 1,004 free'd/));
  assert.ok(!has(before, /size 1,005/));
});

for (const [hazard, complaint] of [
  ["a field that is never released", /1,003 bytes in 1 blocks are definitely lost/],
  ["`free` after `new`", /Mismatched free[\s\S]*crossed/],
  ["`free` of an unset pointer", /uninitialised[\s\S]*frees_unset/],
]) {
  test(`valgrind finds ${hazard} only before the fix`, () => {
    assert.deepEqual([has(before, complaint), has(after, complaint)], [true, false]);
  });
}

for (const [expression, mended] of [
  ["fills(2 ** 60)", "MemoryError"],
  ["start_of_empty()", "0"],
]) {
  test(`${expression} crashes only before the fix`, () => {
    assert.deepEqual(
      [written, fixed].map((folder) => evaluate(folder, ["owned"], expression)),
      ["crash", mended],
    );
  });
}

test("a cast of a new reference adds one for good, unless it is decremented", () => {
  const added = (name) =>
    evaluate(
      written,
      ["sys", "owned"],
      `[n := 10 ** 30, first := getrefcount(n), ${name}(n) and 0, getrefcount(n) - first][3]`,
    );
  assert.equal(Number(added("counts")) - Number(added("counts_mended")), 1);
});
