import assert from "node:assert/strict";
import { test } from "node:test";
import { isBuiltByOldCython } from "../parsers/cython/build/requirements.ts";
import { shipsInterfaces } from "../parsers/cython/build/shipping.ts";
import { moduleDirective } from "../parsers/cython/directives.ts";
import { cython } from "../parsers/cython/language.ts";
import { typeOf } from "../parsers/cython/types/type-of.ts";
import { lintFolder, makeProject, modelOf } from "./support/project.js";

const TYPES = {
  "pkg/mod.pyx": `cimport numpy as cnp
from libcpp.vector cimport vector
from .kinds cimport *
cdef void f(index_t i, real[:, ::1] grid, Node* node, vector[real] items, cnp.ndarray[cnp.int8_t] small, loop ring) nogil:
    half = 0.5
`,
  "pkg/kinds.pxd":
    "ctypedef unsigned int index_t\nctypedef float real\nctypedef loop loop\ncdef struct Node:\n    Node* next\n    real weights[3]\n",
};

for (const [expression, kind, dtype] of [
  ["i", "integer", "uint32"],
  ["grid[i, 0]", "float", "float32"],
  ["grid[i]", "view"],
  ["grid.shape[0] - i", "integer"],
  ["node.next.weights[1]", "float", "float32"],
  ["&node.weights[0] + 1", "pointer"],
  ["items[0]", "float", "float32"],
  ["small[0]", "integer", "int8"],
  ["half * i", "float", "float64"],
  ["<long>half", "integer", "long"],
  ["ring", "unknown"],
  ["[i for i in ()][0]", "object"],
]) {
  test(`the type of ${expression} is ${dtype ?? kind}`, () => {
    const model = modelOf(cython, { ...TYPES, "pkg/mod.pyx": `${TYPES["pkg/mod.pyx"]}    ${expression}\n` });
    const type = typeOf(model.regions().at(-1).node.children[0]);
    assert.deepEqual([type.kind, type.dtype], [kind, dtype]);
  });
}

test("`self` in a `property` block has the type of the class", () => {
  const source =
    "cdef class Box:\n    cdef double side\n    property size:\n        def __get__(self):\n            self.side\n";
  assert.equal(typeOf(modelOf(cython, { "box.pyx": source }).regions().at(-1).node.children[0]).kind, "float");
});

const SURE = [false];
const MAYBE = [false, undefined];
const UNSET = [undefined];
const OFF = 'compiler_directives={"boundscheck": False}';

for (const [script, text, expected] of [
  ["setup.py", `cythonize("pkg/*.pyx", ${OFF})`, SURE],
  ["setup.py", `if __name__ == "__main__":\n    setup(ext_modules=cythonize(find_modules(), ${OFF}))`, SURE],
  ["setup.py", `cythonize([Extension("m", [join("pkg", "mod.pyx")])], ${OFF})`, SURE],
  ["setup.py", 'Options.get_directive_defaults()["boundscheck"] = False', SURE],
  ["setup.py", `if release:\n    cythonize("pkg/*.pyx", ${OFF})`, MAYBE],
  ["setup.py", `cythonize("**/*.pyx", exclude=skipped, ${OFF})`, MAYBE],
  ["setup.py", 'unused = {"boundscheck": False}\ncythonize("pkg/*.pyx")', MAYBE],
  ["setup.py", 'cythonize("pkg/*.pyx", compiler_directives={"boundscheck": debug})', [true, false]],
  ["setup.py", `cythonize("other/*.pyx", ${OFF}) + cythonize("pkg/*.pyx")`, UNSET],
  ["setup.py", '"""Try boundscheck=False."""\n# "boundscheck": False', UNSET],
  [
    "meson.build",
    "args = ['-Xboundscheck=False']\ngen = generator(cy, arguments: args)\ngen.process('pkg/mod.pyx')",
    SURE,
  ],
  ["meson.build", "if fast\nadd_project_arguments('-Xboundscheck=False', language: 'cython')\nendif", MAYBE],
  ["CMakeLists.txt", 'set(CYTHON_FLAGS "--directive binding=True,boundscheck=False")', SURE],
]) {
  test(`${script} with ${JSON.stringify(text)} leaves boundscheck ${expected.map(String).join(" or ")}`, () => {
    const model = modelOf(cython, { "pkg/mod.pyx": "", [script]: `${text}\n` });
    assert.deepEqual([...moduleDirective(model, "boundscheck")], expected);
  });
}

test("a build is on an old Cython only if every requirement is", () => {
  const isOld = (list) =>
    isBuiltByOldCython(modelOf(cython, { "mod.pyx": "", "pyproject.toml": `[build-system]\nrequires = [${list}]\n` }));
  for (const list of ['"Cython<3"', '"cython==0.29.*"', '"cython~=0.29.30"', '"Cython>=0.25,<3.0.0a0"'])
    assert.ok(isOld(list), list);
  for (const list of ['"cython"', '"cython<3.1"', '"cython-cmake<3"', "\"cython<3; os_name=='nt'\", 'cython'"])
    assert.ok(!isOld(list), list);
});

test("each way of shipping .pxd files is seen", () => {
  const ships = (script, text) => shipsInterfaces(modelOf(cython, { "mod.pyx": "", [script]: text }));
  assert.ok(ships("MANIFEST.in", "recursive-include pkg *.pxd\n"));
  assert.ok(ships("pyproject.toml", '[tool.setuptools.package-data]\npkg = ["*.pxd"]\n'));
  assert.ok(ships("meson.build", "sources = ['mod.pxd']\npy.install_sources(sources)\n"));
  assert.ok(ships("CMakeLists.txt", "install(FILES mod.pxd DESTINATION pkg)\n"));
  assert.ok(!ships("meson.build", "tree = fs.copyfile('mod.pxd')\npy.install_sources('a.py')\n"));
});

test("cycles of includes, cimports, bases and calls end", async () => {
  const folder = makeProject({
    "a.pyx": 'include "b.pxi"\nfrom a cimport *\ncdef class P(Q):\n    cdef void f(self) nogil:\n        self.f()\n',
    "a.pxd": "from a cimport *\nfrom a cimport x\n",
    "b.pxi": 'include "a.pyx"\ncdef class Q(P):\n    pass\n',
  });
  const { findings, unread } = await lintFolder(folder);
  assert.deepEqual([findings.map(({ rule }) => rule), unread], [["cython/missing-noexcept"], []]);
});

test("a line that cannot be read makes the fix unsafe", async () => {
  for (const line of ["x = = 1", "x = (1", "x = 'text"]) {
    const { findings } = await lintFolder(makeProject({ "a.pyx": `cdef void f() nogil:\n    pass\n    ${line}\n` }));
    assert.equal(findings.length, 1);
    assert.match(findings[0].caveat, /^(line 3|part of a\.pyx) could not be read$/);
  }
});
