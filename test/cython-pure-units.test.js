import assert from "node:assert/strict";
import { test } from "node:test";
import { cython } from "../parsers/cython/index.ts";
import { lintFolder, makeProject, modelOf } from "./support/project.js";

async function isLinted(files, name = Object.keys(files)[0]) {
  const { results } = await lintFolder(makeProject(files));
  return results.some(
    ({ target, isLinted: linted }) => linted && target.path.replaceAll("\\", "/").endsWith(`/${name}`),
  );
}

for (const [what, files] of Object.entries({
  "a build script": { "setup.py": "from Cython.Build import cythonize\nimport cython\nprint(cython.__version__)\n" },
  "prose and strings": { "a.py": '# import cython\nTEXT = """\nimport cython\nx: cython.int\n"""\n' },
  "a caller of `cython.inline`": { "a.py": "import cython\ncython.inline('return 1')\n" },
  "a package whose `.pxd` is for others": { "p/__init__.py": "def f(): pass\n", "p/__init__.pxd": "cdef int g()\n" },
  "the fallback of a `.pyx`": { "a.py": "def f(): pass\n", "a.pyx": "cdef f(): pass\n", "a.pxd": "cdef f()\n" },
})) {
  test(`${what} is not linted`, async () => assert.equal(await isLinted(files), false));
}

for (const [what, files] of Object.entries({
  "a user of `cython`": { "a.py": "import os, cython as C\nx = C.declare(C.int)\n" },
  "a module with a `.pxd`": { "a.py": "x = 1\n", "a.pxd": "cdef int x\n" },
  "an augmented package": { "p/__init__.py": "def f(): pass\n", "p/__init__.pxd": "cpdef f()\n" },
})) {
  test(`${what} is linted`, async () => assert.equal(await isLinted(files), true));
}

const IMPORTS = "import cython as C\nfrom cython import address, cast, pointer\n";

for (const [written, read] of [
  ["y = cast(pointer(C.uint), a + 1)[0]", "y = (<unsigned int*>(a + 1))[0]"],
  ["y = cast(list, x, typecheck=True)", "y = <list?>x"],
  ["f(address(x.y), C.sizeof(C.pp_char), C.NULL, address=1)", "f(&x.y, sizeof(char**), NULL, address=1)"],
  ["y = C.declare('const char *', a\n  + b)", "cdef const char *y = (a\n  + b)"],
  ["C.declare(a=int, b=C.p_int[2])", "cdef int a\ncdef int *b[2]"],
  ["P = C.struct(x=C.float, next=C.p_void)", "cdef struct P:\n float x\n void *next"],
  ["N = C.fused_type(C.short, C.double[:])", "ctypedef fused N:\n short\n double[:]"],
  ["Id = C.typedef(C.ulonglong)", "ctypedef unsigned long long Id"],
  ["from cython.cimports import a, b as c", "cimport a, b as c"],
  ["import cython.cimports.a.b as c", "cimport a.b as c"],
  ["def f(a: int, b: 'Node | None', c: float | None): pass", "def f(a: int, Node b or None, c: float | None): pass"],
  ["def f():\n x: tuple[C.int, C.double]", "def f():\n cdef (int, double) x"],
  ["def f():\n for x in y:\n  z: float = x", "def f():\n cdef double z\n for x in y:\n  z = x"],
]) {
  test(`reads ${JSON.stringify(written)}, in a .py and in a .pyx`, () => {
    for (const name of ["m.py", "m.pyx"])
      assert.equal(modelOf(cython, { [name]: IMPORTS + written }).code, IMPORTS + read);
  });
}

test("findings, suppressions and unread lines keep their places below a rewrite that adds lines", async () => {
  const lines = [
    "# cython: wraparound=False, boundscheck=False",
    "import cython",
    "Pair = cython.struct(a=cython.int, b=cython.int)",
    "def last(values: cython.double[:]):",
    "    a = cython.cast(cython.int, values[-1])  # extlint: ignore[cython/negative-index]",
    "    return cython.cast(cython.int, values[-2])",
    "x = = 1",
  ];
  const folder = makeProject({ "m.py": lines.join("\n") });
  const { findings, unread } = await lintFolder(folder, { select: ["cython/negative-index"], mode: "strict" });
  assert.deepEqual(
    findings.map((finding) => finding.file.lineOf(finding.start)),
    [6],
  );
  assert.match(findings[0].file.slice(findings[0]), /^(?:values\[-2\]|-2)$/);
  assert.deepEqual(
    unread.map(({ line }) => line),
    [7],
  );
});
