import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { compilerWithoutCccl, usesCuda } from "../parsers/cpp/build/compilers.ts";
import { usesRelaxedConstexpr } from "../parsers/cpp/build/flags.ts";
import { executionSpaceOf, mayRunOnDevice, runsOnDevice } from "../parsers/cpp/functions/execution-space.ts";
import { cpp } from "../parsers/cpp/language.ts";
import { fullNameOf, scopeAt } from "../parsers/cpp/names/lookup.ts";
import { nameAt } from "../parsers/cpp/names/written-names.ts";
import { isOnlyFor } from "../parsers/cpp/preprocessor/configurations.ts";
import { filesReached, filesReaching } from "../parsers/cpp/preprocessor/includes.ts";
import { macroSpelling } from "../parsers/cpp/preprocessor/macro-arguments.ts";
import { wordsBehind } from "../parsers/cpp/preprocessor/macros.ts";
import { modelOf } from "./support/project.js";

/** Asks the question at each `here` of the first file. */
function answers(files, question) {
  const model = modelOf(cpp, files);
  return Array.from(model.file.text.matchAll(/\bhere\b/g), ({ index }) => question(model, index));
}

const KINDS = ["hip", "old-version", "host", "device", "debug", "ahead-of-time"];

for (const [condition, taken, otherwise] of [
  ["defined(__HIPCC__) || defined(USE_ROCM)", "hip", ""],
  ["defined(__HIP_PLATFORM_NVIDIA__)", "", ""],
  ["CUDART_VERSION >= 12040", "", "old-version"],
  ["__CUDACC_VER_MAJOR__ * 100 + __CUDACC_VER_MINOR__ < 1204", "old-version", ""],
  ["__CUDACC_VER_MAJOR__ >= 12 && __CUDACC_VER_MINOR__ >= 4", "", ""],
  ["CUB_VERSION >= 300100", "", ""],
  ["defined(__CUDA_ARCH__)", "device", "host ahead-of-time"],
  ["!defined(__CUDACC_RTC__)", "ahead-of-time", "device"],
  ["!defined(NDEBUG) && WANTED", "debug", ""],
  ["LIB_HAS_NEW_CUB", "", "old-version"],
  ["LIB_AT_LEAST(11)", "", "old-version"],
  ["LIB_DEFAULT_OFF", "", ""],
  ["LIB_LOOP", "", ""],
]) {
  test(`#if ${condition}`, () => {
    const config = `#if CUB_VERSION >= 200800
#define LIB_HAS_NEW_CUB 1
#endif
#define LIB_AT_LEAST(major) (__CUDACC_VER_MAJOR__ >= major)
#ifndef LIB_DEFAULT_OFF
#define LIB_DEFAULT_OFF 0
#endif
#define LIB_LOOP LIB_LOOP
`;
    const files = { "a.cu": `#if ${condition}\nhere\n#else\nhere\n#endif\n`, "config.h": config };
    const kindsAt = (model, offset) => KINDS.filter((kind) => isOnlyFor(model, offset, kind)).join(" ");
    assert.deepEqual(answers(files, kindsAt), [taken, otherwise]);
  });
}

test("execution spaces are found through macros, and pass to lambdas that state none", () => {
  const files = {
    "a.cu": `#include "attrs.h"
int top = here;
void host() { here; [] { here; }; [] LIB_DEVICE { here; [] { here; }; }; }
LIB_BOTH int both() { return here; }
template <class T> LIB_KERNEL(64) void kernel() { here; [] { here; }; }
OTHERS_MACRO void unknown() { here; }
#define LOOSE f(here)
`,
    "attrs.h": `#ifdef __CUDACC__
#define LIB_DEVICE __device__
#else
#define LIB_DEVICE
#endif
#define LIB_BOTH __host__ LIB_DEVICE
#define LIB_KERNEL(n) __global__ __launch_bounds__(n)
`,
  };
  const spaces = answers(files, (model, offset) => executionSpaceOf(model, model.nodeAt(offset)));
  assert.equal(spaces.join(" "), " host host device device host-device global device unknown unknown");
  assert.deepEqual(answers(files, mayRunOnDevice), spaces.map(runsOnDevice));
});

test("includes are found without the build's search path, in both directions and through cycles", () => {
  const files = {
    "b/src/a.cu": '#include <lib/x.h>\n#include <math.h>\n#if 0\n#include "dead.h"\n#endif\n',
    "a/include/lib/x.h": "",
    "b/include/lib/x.h": '#include "../y.h"\n',
    "b/include/y.h": '#include "lib/x.h"\n',
    "b/src/dead.h": "",
    "b/src/util/math.h": "",
  };
  const names = (models) =>
    Array.from(models, ({ file, project }) => path.relative(project.root, file.path).replaceAll(path.sep, "/"));
  assert.deepEqual(names(filesReached(modelOf(cpp, files))), ["b/src/a.cu", "b/include/lib/x.h", "b/include/y.h"]);
  assert.deepEqual(names(filesReaching(modelOf(cpp, files, "b/include/y.h"))), [
    "b/include/y.h",
    "b/include/lib/x.h",
    "b/src/a.cu",
  ]);
});

test("a macro means what the headers in reach define", () => {
  const files = {
    "a.cu": '#include "b.h"\n',
    "b.h": "#define CHECK(x) INNER(x)\n#define INNER(y) test(y)\n",
    "c.h": "#define CHECK(x) other(x)\n",
  };
  assert.deepEqual([...wordsBehind(modelOf(cpp, files), "CHECK")], ["CHECK", "INNER", "test"]);
});

test("an argument is spelled out if a macro applies # or ## to it, also through another", () => {
  const text = `#define TEXT(a, b) a #b
#define OUTER(c) TEXT(1, c)
#define LOG(f, ...) printf(f, ##__VA_ARGS__)
void f() { TEXT(here, g(1, here)); OUTER(here); LOG("", here); }`;
  assert.deepEqual(answers({ "a.cu": text }, macroSpelling), [undefined, "TEXT", "OUTER", undefined]);
});

test("names are looked up through the scopes around them", () => {
  const text = `namespace th = thrust;
namespace lib { namespace std {} inline namespace v2 {
void Box::f() { std::here; ::std::here; th::here; x.std::here; return ::here; }
} }
int g = std::here;`;
  const fullNames = answers({ "a.cu": text }, (model, offset) => fullNameOf(model, nameAt(model, offset))?.join("::"));
  assert.deepEqual(fullNames, ["lib::std::here", "std::here", "thrust::here", undefined, "here", "std::here"]);
  assert.deepEqual(answers({ "a.cu": text }, scopeAt).slice(-2), [["lib", "Box"], []]);
});

test("build facts come from build files and scripts, but not from their comments", () => {
  const factsWith = (files) => {
    const model = modelOf(cpp, { "a.cpp": "int a;\n", ...files });
    return [usesCuda(model), usesRelaxedConstexpr(model), compilerWithoutCccl(model.project)];
  };
  assert.deepEqual(factsWith({ "CMakeLists.txt": "project(a CXX) # no CUDA, hipify or --expt-relaxed-constexpr\n" }), [
    false,
    false,
    undefined,
  ]);
  assert.deepEqual(factsWith({ "CMakeLists.txt": "enable_language(CUDA)\nset(CMAKE_CUDA_COMPILER clang++)\n" }), [
    true,
    false,
    "clang",
  ]);
  assert.deepEqual(factsWith({ "setup.py": "CUDAExtension('a')\n", "k.cu": "", "k.hip": "" }), [true, true, "HIP"]);
});
