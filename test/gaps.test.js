// A fix is safe only if everything that it depends on was read.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { failing } from "./support/faults.js";
import { git, makeRepository } from "./support/git.js";
import { makeProject, readFiles, report } from "./support/project.js";
import { mended, PAIR, RULE, slow } from "./support/samples.js";

const BASE = {
  "core/base.pxd": "cdef class B:\n    cdef void m(self) nogil\n",
  "core/base.pyx": "cdef class B:\n    cdef void m(self) nogil:\n        pass\n",
};
const OVERRIDE = "from core.base cimport B\ncdef class C(B):\n    cdef void m(self) nogil:\n        pass\n";
const fixes = ({ findings }) => findings.filter(({ rule }) => rule === RULE).map(({ fix }) => fix?.safety);

for (const [name, contents, env, cause] of [
  ["is UTF-16", Buffer.from(`\uFEFF${PAIR["ops.pxd"]}`, "utf16le"), {}, /UTF-16/],
  ["has a merge conflict", "<<<<<<< ours\n=======\n>>>>>>> theirs\n", {}, /merge-conflict/],
  ["cannot be opened", PAIR["ops.pxd"], failing("readFileSync", "ops.pxd", "EACCES", "every"), /permission denied/],
]) {
  test(`a fix is not made if its .pxd ${name}`, () => {
    const folder = makeProject({ ...PAIR, "ops.pxd": contents });
    const { findings } = report(folder, ["--fix", "ops.pyx"], { env });
    assert.match(findings[0].caveat, cause);
    assert.equal(readFiles(folder)["ops.pyx"], slow());
  });
}

test("an unreadable file costs every fix that needs it, whichever asks first, and no other", () => {
  const caller = (name) => `from shared cimport g\n${slow(name)}    g(x)\n`;
  const shared = "cdef inline void g(double* x) noexcept nogil:\n    x[0] = 1\n";
  const files = { "a.pyx": caller("a"), "b.pyx": caller("b"), "c.pyx": slow(), "shared.pxd": shared };
  assert.deepEqual(fixes(report(makeProject(files))), ["safe", "safe", "safe"]);
  const folder = makeProject({ ...files, "shared.pxd": `${shared}<<<<<<< ours\n=======\n>>>>>>> theirs\n` });
  assert.deepEqual(fixes(report(folder, ["--fix"])), ["unsafe", "unsafe"]);
  assert.equal(readFiles(folder)["c.pyx"], mended());
});

test("a fix is not safe if a sparse checkout lacks files that it must search", () => {
  const folder = makeRepository({ ...BASE, "other/sub.pyx": OVERRIDE });
  assert.deepEqual(new Set(fixes(report(folder))), new Set(["safe"]));
  git(folder, "sparse-checkout", "set", "core");
  const { findings } = report(folder, ["--fix"]);
  assert.match(findings[0].caveat, /other.*this sparse checkout lacks/);
  assert.deepEqual(readFiles(folder), BASE);
});

test("a dangling link is no gap", () => {
  const folder = makeProject(BASE);
  fs.symlinkSync("nowhere", `${folder}/gone.pyx`);
  assert.deepEqual(new Set(fixes(report(folder))), new Set(["safe"]));
});
