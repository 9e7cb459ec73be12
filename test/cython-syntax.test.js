import assert from "node:assert/strict";
import { test } from "node:test";
import { cython } from "../parsers/cython/language.ts";
import { declarationsIn, namesThatMayBeDeclared } from "../parsers/cython/names/declarations.ts";
import { allErrors } from "../src/engine/unread.ts";
import { modelOf } from "./support/project.js";

function faultsIn(text, name = "mod.pyx") {
  const model = modelOf(cython, { [name]: text });
  return allErrors(model, model.regions()).map(({ start, reason }) => `${model.file.lineOf(start)}: ${reason}`);
}

const DECLARATIONS = `
from . cimport a as b, c
cimport libc.math
include "part.pxi"
DEF SIZE = 4
cdef x, y = f(1, 2), z
cdef unsigned long long int n = 1ULL, *p, grid[2][SIZE + 1]
cdef const char* const* names
cdef (int, double*) pair(int a=1, b=*) except? -1 nogil
cdef int (*table[3])(int, void (*)(char*) noexcept) except -1
cdef double[:, ::1] view(np.ndarray[np.float64_t, ndim=2, mode="c"] a not None): return <double[:3, :3]>&a[0, 0]
ctypedef herr_t (walker)(int, ...) nogil
ctypedef fused number:
    long double complex
    object[:]
cdef packed struct Record "record_t":
    char tag[2]
cpdef enum class Colour(int):
    RED = 1, GREEN "green",
cdef enum: LOW, HIGH
cdef extern from "<vector>" namespace "std" nogil:
    """verbatim"""
    cppclass Box[T, U=*](Base[T]):
        Box() except +
        T& operator[](size_t) except +translate
        bint operator bool() const
        @staticmethod
        function[void(int)] make[V](V&& value)
        cppclass iterator
    ctypedef class numpy.dtype [object PyArray_Descr, check_size ignore]:
        cdef int size
IF SIZE > 2:
    cdef public api int chosen
ELSE:
    cdef:
        readonly object chosen
cdef class Shape(Base):
    property area:
        def __get__(self): return sizeof(int*) + c'a'
def run(int new, operator, int* as, *args, bint flag: bool = True, **options):
    for i from 0 <= i < new by 2: print "old", i + as[0]
    with nogil, parallel():
        p = new vector[int](3)
    match args:
        case [first, *_] if first: return <Shape?>first, f"{first!r:>{new}}"
`;

test("Cython's own syntax is read", () => assert.deepEqual(faultsIn(DECLARATIONS), []));

test("the names guessed without parsing include all that a line declares", () => {
  const lines = modelOf(cython, { "mod.pyx": DECLARATIONS }).regions();
  const declared = lines.flatMap((line) => declarationsIn(line).map(({ name }) => ({ name, line })));
  assert.ok(declared.length > 30);
  for (const { name, line } of declared) {
    assert.ok(namesThatMayBeDeclared(line).includes(name.replace(/^operator.*/, "operator")), name);
  }
});

for (const [text, fault] of [
  ["cdef int a b c\n", /^1: syntax error/],
  ["x = = 1\n", /^1: syntax error/],
  ["def f(x)\n    pass\n", /syntax error/],
  ["x = 1\ny = (2,\n", /^2: `\(` is never closed/],
  ["x = 'text\ny = 1\n", /^1: a string is never closed/],
  ['x = 1\n"""text\n', /^2: a string is never closed/],
  ["if x:\ny = 1\n", /^1: .*expected an indented block/],
  ["x = 1\n    y = 2\n", /^2: .*unexpected indentation/],
  ["if x:\n    a = 1\n  b = 2\n", /^3: .*matches no outer block/],
  ["x = 1\nelse:\n    pass\n", /^2: .*unexpected `else`/],
  ["try:\n    pass\nx = 1\n", /^1: .*expected `except` or `finally`/],
  ["@cython.final\nx = 1\n", /^1: .*nothing is decorated/],
]) {
  test(`${JSON.stringify(text)} is reported`, () => assert.match(faultsIn(text)[0] ?? "", fault));
}

test("a line with an error leaves its neighbours readable", () => {
  const lines = modelOf(cython, { "mod.pyx": "def f():\n    a = = 1\n    return 2\n" }).regions();
  assert.deepEqual(
    lines.map(({ node }) => node?.type),
    ["function_definition", undefined, "return_statement"],
  );
});

test("comments and strings hold no code, but f-strings do", () => {
  const text = 'a = ("word",  # word\n     f"{word}", word)\n';
  assert.deepEqual(modelOf(cython, { "mod.pyx": text }).outline.occurrences("word"), [
    text.indexOf("{") + 1,
    text.lastIndexOf("word"),
  ]);
});

test("templates are read with their placeholders hidden", () => {
  const text = `{{py:
names = ["a", "b"]
}}
{{for name in names}}
cdef {{kind(name)}} f_{{name}}(@INDEX@ n, \${real} x) {{gil}}:
    {{branch}} n is {{name}}:
        return {{if name == "a"}}1{{else}}2{{endif}}
    {{name}}{{if name == "a"}}sy{{else}}he{{endif}}mv(n)
    {% if extra %}
    return 0
    {% endif %}
{{endfor}}
`;
  for (const name of ["mod.pyx.in", "mod.pxi.tp", "mod.templ.pyx"]) assert.deepEqual(faultsIn(text, name), []);
  assert.deepEqual(faultsIn("x = 1\n{{y\n", "mod.pyx.tp").slice(0, 1), ["2: a template placeholder is never closed"]);
});

test("a form feed is no indentation, and `try` may have `else` without `except`", () => {
  assert.deepEqual(faultsIn("x = 1\n\fy = 2\n"), []);
  assert.deepEqual(faultsIn("try:\n    f()\nelse:\n    g()\nfinally:\n    h()\n"), []);
});

test("an f-string ends at its own quote, whatever its fields hold", () => {
  for (const string of [`f"{d["("]}"`, `f"{{"`, `f"{x:'>{n}}"`, `f'{f'{d['[']}'}'`, `f"""{d["""{"""]}\\""""`]) {
    const lines = modelOf(cython, { "mod.pyx": `s = ${string}\nt = 1\n` }).regions();
    assert.deepEqual(
      lines.map(({ text }) => text),
      [`s = ${string}`, "t = 1"],
    );
  }
});

test("a parameter may be a function type without a name", () => {
  assert.deepEqual(faultsIn('cdef extern from "a.h":\n    int each(void*, void(Item&, double))\n'), []);
});
