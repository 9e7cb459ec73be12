// Runs the fixtures on stolen references and on destructors, to show that what is reported crashes or miscounts.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { buildModules, evaluate } from "../support/cython-build.js";
import { makeProject } from "../support/project.js";

function built(fixture, edit = (source) => source) {
  const source = fs.readFileSync(new URL(`../../fixtures/cython/${fixture}/m.pyx`, import.meta.url), "utf8");
  const folder = makeProject({ "m.pyx": edit(source) });
  assert.equal(buildModules(folder), undefined);
  return (expression) => evaluate(folder, ["sys", "m"], expression);
}

test("`__dealloc__` crashes after a failed constructor, unless it tests for NULL", () => {
  const run = built("dealloc-cleared-attribute/null-after-a-failed-constructor");
  assert.deepEqual([run('Source(b"absent/file")'), run('Sink(b"absent/file")')], ["crash", "OSError"]);
});

test("`close` and `__dealloc__` free twice, unless the field or a flag is reset", () => {
  const run = built("use-after-free/released-again-by-dealloc");
  assert.deepEqual([run("Tape().close()"), run("Reel().close()")], ["crash", "None"]);
});

test("a tuple that steals a reference holds an object without counting it", () => {
  const withoutTiles = (source) => source.replace(/cdef extern[\s\S]*?\n\n|def tile[\s\S]*/g, "");
  const run = built("refcount-imbalance/stolen-and-made-elsewhere", withoutTiles);
  // The item is kept alive many times over, and the process ends before anything is released.
  const added = `[n := [], spare := [n] * 9, first := getrefcount(n), box := boxed(n), getrefcount(n) - first][4]`;
  assert.equal(run(`print(${added}, flush=True) or __import__("os")._exit(0)`), "0");
});
