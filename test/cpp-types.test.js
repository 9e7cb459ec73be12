import assert from "node:assert/strict";
import { test } from "node:test";
import { isExampleCode, isTestCode } from "../parsers/cpp/build/test-code.ts";
import { cpp } from "../parsers/cpp/language.ts";
import { callOf } from "../parsers/cpp/syntax/expressions.ts";
import { originOf } from "../parsers/cpp/types/conversions.ts";
import { typeOf } from "../parsers/cpp/types/type-of.ts";
import { lintFolder, makeProject, modelOf } from "./support/project.js";

/** The calls in `source` to `name`. */
function callsIn(source, name, headers = {}) {
  const model = modelOf(cpp, { "a.cu": source, ...headers });
  const calls = model.regions().flatMap(({ tree }) => tree.root.findAll("call_expression"));
  return calls.filter((call) => !name || callOf(call).name === name);
}

/** The types of the arguments of each `probe(...)`. */
function probed(source, headers) {
  const calls = callsIn(source, "probe", headers);
  const types = calls.flatMap((call) => callOf(call).arguments.map((argument) => typeOf(argument)));
  return types.map((type) => (type ? type.name + "*".repeat(type.depth) : "?")).join(", ");
}

test("a name means its nearest earlier declaration", () => {
  const source = `float x; void f(int y) { probe(x, y); { double x; probe(x); } for (long x : xs) probe(x);
    if (char x = 0; x) probe(x); auto g = [x = y](auto y) { probe(x, y); }; auto [x, z] = p; probe(x); }`;
  assert.equal(probed(source), "float, int, double, long, char, int, ?, ?");
});

test("expressions have the types that C++ gives them", () => {
  const source = `void f(const float* p, long unsigned n, float4 v[2], std::vector<double>& w) {
    probe(p[0] * 2, *p + 0.5, n + 1, p + n, &n, v->x, n < 1, (short)n, size_t{1}, 1 << n, 5000000000, 0x1p3f);
    probe(w.begin() + 1, w.front(), sqrt(*p), pow(*p, 2), expf(n), blockIdx.x, unknown(n), n ? *p : 1); }`;
  assert.equal(
    probed(source),
    "float, double, unsigned long, float*, unsigned long*, float, bool, short, size_t, int, long, float, " +
      "double*, double, float, double, float, unsigned int, ?, float",
  );
});

test("aliases, templates and members are followed into headers", () => {
  const header = `namespace lib { typedef double real; template <class T> struct Box { T* data; using size = long; };
    struct Mesh : Box<real> { float area() const; }; typedef struct { short id; } Tag; } namespace other { using real = float; }`;
  const source = `#include "lib.h"
    float lib::Mesh::area() const { probe(data); }
    void f(lib::Mesh* m, other::real r, lib::Box<int>::size n, lib::Tag t) { probe(m->data[0], m->area(), r, n, t.id); }`;
  assert.equal(probed(source, { "lib.h": header }), "double*, double, float, float, long, short");
});

test("of two headers that define a name, the included one counts", () => {
  const headers = { "one/t.h": "using real = float;", "two/t.h": "using real = double;" };
  assert.equal(probed('#include "two/t.h"\nvoid f(real x) { probe(x); }', headers), "double");
});

test("a template parameter hides an alias, and a type that a branch decides is unknown", () => {
  const source = `using T = float;\n#if A\nusing U = float;\nvoid g(U u) { probe(u); }\n#else\nusing U = double;\n#endif
    template <class T> struct S { void f(T t, U u) { probe(t, u); } };`;
  assert.equal(probed(source), "float, T, ?");
});

test("a class's operators give the types of its subscripts and calls, and a pointer to anything is a pointer", () => {
  const source = `struct Row { float operator[](int) const; long operator()(int, int); };
    template <class T> void f(Row row, T* p, at::PackedTensorAccessor32<double, 2> t) { probe(row[0], row(0, 1), p + 1, *p, t[0][1]); }`;
  assert.equal(probed(source), "float, long, ?*, ?, double");
});

test("cycles of aliases, bases and values end", () => {
  const source = `using A = B; using B = A; struct C : D {}; struct D : C {};
    void f(A a, C c) { auto x = x + x; probe(a, c.member, x); }`;
  assert.equal(probed(source), "?, ?, ?");
});

test("a local stands for its value only if it never gets another", () => {
  const source = "void f(int p) { int a = (int)p, b = a, c = p, d, e = p; d = 1; ++c; g(&e); probe(b, c, d, e); }";
  const calls = callsIn(source, "probe");
  assert.deepEqual(
    callOf(calls[0]).arguments.map((node) => originOf(node).text),
    ["p", "c", "1", "e"],
  );
});

test("a function with a syntax error has no finding, and is listed as unread", async () => {
  const folder = makeProject({ "a.cu": "__global__ void f() { size_t i = blockIdx.x * blockDim.x; int = ; }" });
  const { findings, unread } = await lintFolder(folder, { select: ["cuda/index-overflow"] });
  assert.deepEqual([findings.length, unread.length], [0, 1]);
});

test("test code is known by its path below the root", () => {
  const isTest = (name) => isTestCode(modelOf(cpp, { [name]: "" }));
  for (const name of ["tests/a.cu", "src/unit_tests/a.cu", "src/test_a.cu", "a_test.cpp"])
    assert.ok(isTest(name), name);
  for (const name of ["latest/a.cu", "src/contest.cu", "test.cu", "bench/a.cu"]) assert.ok(!isTest(name), name);
});

test("samples and benchmarks are known like tests", () => {
  const isExample = (name) => isExampleCode(modelOf(cpp, { [name]: "" }));
  const names = ["Samples/a.cu", "cpp/benchmarks/a.cu", "sort_bench.cu", "tests/a.cu", "sampling/a.cu", "resample.cu"];
  assert.deepEqual(names.map(isExample), [true, true, true, true, false, false]);
});
