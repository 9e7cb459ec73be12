// Fixtures must parse, so what a partly unread file does to a finding or fix is tested here.
import assert from "node:assert/strict";
import { test } from "node:test";
import { lintFolder, makeProject } from "./support/project.js";

const BASE = {
  "valve.pxd": "cdef class Valve:\n    cdef void turn(self) nogil\n",
  "valve.pyx": "cdef class Valve:\n    cdef void turn(self) nogil:\n        pass\n",
};

async function safetiesWith(override) {
  const subclass = `from valve cimport Valve\ncdef class Tap(Valve):\n    ${override}\n        pass\n`;
  const folder = makeProject({ ...BASE, "tap.pyx": subclass });
  const { findings } = await lintFolder(folder, { select: ["cython/missing-noexcept"] });
  return findings.filter(({ file }) => /valve\.\w+$/.test(file.path)).map(({ fix }) => fix?.safety);
}

test("`noexcept` is safe on a method only if its overrides could be read", async () => {
  assert.deepEqual(await safetiesWith("cdef void turn(self) nogil:"), ["safe", "safe"]);
  assert.deepEqual(await safetiesWith("cdef void turn(self) nogil $:"), ["unsafe", "unsafe"]);
});

async function lateDirectivesAfter(opening) {
  const folder = makeProject({ "tide.pyx": `${opening}# cython: boundscheck=False\nlevel = 0\n` });
  const { findings } = await lintFolder(folder, { select: ["cython/ignored-directive"] });
  return findings.length;
}

test("a directive after a template's tag may be at the top once it is rendered", async () => {
  assert.equal(await lateDirectivesAfter('<%!\ntides = ["ebb"]\n%>'), 0);
  assert.equal(await lateDirectivesAfter('tides = ["ebb"]\n'), 1);
});
