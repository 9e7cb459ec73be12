import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { calleesOf, constructorsRunBy, macroBodiesOf } from "../parsers/cpp/calls/callees.ts";
import { callersOf } from "../parsers/cpp/calls/callers.ts";
import { cpp } from "../parsers/cpp/language.ts";
import { declaredBy } from "../parsers/cpp/names/declarations.ts";
import { integerValueOf, isConstant } from "../parsers/cpp/sizes/constants.ts";
import { callOf } from "../parsers/cpp/syntax/expressions.ts";
import { typeOf } from "../parsers/cpp/types/type-of.ts";
import { modelOf } from "./support/project.js";

function nodesIn(files, ...types) {
  const model = modelOf(cpp, files);
  return model.regions().flatMap(({ tree }) => tree.root.findAll(...types));
}

/** The arguments of each `probe(...)` in the first file. */
function probes(files) {
  return nodesIn(files, "call_expression").flatMap((call) =>
    callOf(call).name === "probe" ? callOf(call).arguments : [],
  );
}

/** Each body in these tests returns a number of its own. */
const labelsOf = (bodies) => bodies?.map(({ text }) => /return (\d+)/.exec(text)[1]).join("|") ?? "?";
const resolved = (files) =>
  probes(files)
    .map((call) => labelsOf(calleesOf(call)))
    .join(" ");

test("a call finds the overloads that fit, in the nearest scope", () => {
  const source = `int f(int) { return 1; } int f(int, int = 0, int = 0) { return 2; } int f(float*) { return 3; }
    namespace lib { int f(int, int, int) { return 4; } int g() { return 5; } void in() { probe(f(1, 2, 3)); } }
    namespace other = lib;
    void use(int n, float* p) { probe(f(p), f(n), f(n, n), lib::g(), other::g(), g(), f(), std::f(n), nowhere(n)); }`;
  assert.equal(resolved({ "a.cu": source }), "4 3 1|2 2 5 5 5 ? ? ?");
});

test("a prototype leads to the nearest definition in another file", () => {
  const files = {
    "one/a.cu":
      '#include "api.h"\nvoid use(lib::Box box) { probe(lib::run(1), box.open(), lib::missing(), box.shut()); }',
    "one/api.h":
      "namespace lib { int run(int, int = 2); int missing(); struct Box { int open(); virtual int shut(); }; }",
    "one/api.cpp": `namespace lib { int run(int a, int b) { return 1; } int run() { return 2; } }
      using namespace lib; int Box::open() { return 3; } int Box::shut() { return 4; }`,
    "two/api.cpp": "namespace lib { int run(int a, int b) { return 5; } }",
  };
  assert.equal(resolved(files), "1 3 ? ?");
});

test("methods are found in specializations and bases, and functors and lambdas through locals", () => {
  const source = `struct Base { int up() { return 1; } static int make() { return 2; } };
    template <class T> struct Vec : Base { int fill(T) { return 3; } void own() { probe(up(), this->fill(0)); } };
    template <> struct Vec<int> { int fill(int) { return 4; } };
    struct Add { Add(int) { return 5; } int operator()(int) const { return 6; } };
    using Alias = Base;
    template <class U> void use(Vec<U>* v, U u, Add add) {
      auto twice = [](int) { return 7; }; auto again = twice;
      probe(v->fill(u), v->up(), Alias::make(), Add(1), add(1), Add{1}(2), again(1), u.fill(0), u(1)); }`;
  assert.equal(resolved({ "a.cu": source }), "1 3 3|4 1 2 5 6 6 7 ? ?");
});

test("a declaration runs its constructor, and a macro has a body for each branch", () => {
  const source = `struct Lock { Lock() { return 1; } Lock(int) { return 2; } };
#if A\n#define WAIT() return 3\n#else\n#define WAIT() return 4\n#endif
    void use() { Lock a; Lock b(1); int c; Other d; probe(WAIT(), UNKNOWN()); }`;
  const locals = nodesIn({ "a.cu": source }, "declaration").flatMap(declaredBy);
  assert.deepEqual(locals.map(constructorsRunBy).map(labelsOf), ["1", "2", "", "?"]);
  assert.deepEqual(probes({ "a.cu": source }).map(macroBodiesOf).map(labelsOf), ["3|4", "?"]);
});

test("the callers of a function are complete unless its name is used in another way", () => {
  const files = {
    "a.cuh": "template <class T> __global__ void k(T*) {}\ninline void f() {}\ninline void g() {}",
    "b.cu": `#include "a.cuh"\ntemplate __global__ void k<int>(int*);
      void one(int* p) { k<<<1, 1>>>(p); auto chosen = &k<int>; cudaFuncSetAttribute(chosen); chosen<<<2, 1>>>(p); }
      void two() { f(); bind("f", &f); int g = 0; }`,
    "c.cu": "static void k(int*) {}\nvoid three(int* p) { k(p); }",
  };
  const describe = ({ calls, isComplete }) => [calls.map(({ file }) => path.basename(file.path)).join(), isComplete];
  assert.deepEqual(nodesIn(files, "function_definition").map(callersOf).map(describe), [
    ["b.cu,b.cu", true],
    ["b.cu", false],
    ["", true],
  ]);
});

test("results, members and constants have their types and values across headers", () => {
  const files = {
    "a.cu": `#include "b.h"\ntemplate <int N> void f(Shape s, std::vector<int> v, at::Tensor t, int n) {
      probe(count(), s.rows, kTile * 2, WIDTH, v.size(), t.numel(), t.data_ptr<float>(), N, n); }`,
    "b.h":
      "#define WIDTH (1 << 4)\nusing row_t = long; constexpr int kTile = 8; row_t count(); struct Shape { const row_t rows = 1; };",
  };
  const values = probes(files);
  assert.equal(
    values.map((value) => typeOf(value)?.name ?? "?").join(" "),
    "long long int int size_t int64_t float int int",
  );
  assert.equal(
    values.map((value) => integerValueOf(value) ?? (isConstant(value) ? "c" : "?")).join(" "),
    "? ? 16 16 ? ? ? c ?",
  );
});
