// Fixtures must parse, so what a partly unread file does to a fix is tested here.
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
