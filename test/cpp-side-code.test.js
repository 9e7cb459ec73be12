import assert from "node:assert/strict";
import { test } from "node:test";
import { isBundled } from "../parsers/cpp/build/copied-code.ts";
import { isInUnusedFunction, isUnusedFile } from "../parsers/cpp/build/unused-code.ts";
import { cpp } from "../parsers/cpp/language.ts";
import { modelOf } from "./support/project.js";

const many = (prefix, text) => Object.fromEntries([...Array(8).keys()].map((n) => [`${prefix}${n}.h`, text]));
const program = (body, includes = "") => ({ "main.cu": `${includes}\nint main() { ${body} }`, ...many("part", "") });

function unusedIn(files) {
  const model = modelOf(cpp, files);
  const functions = model.outline.allItems().filter(({ kind }) => kind === "function");
  return functions.filter(({ name }) => isInUnusedFunction(model, name.start)).map(({ name }) => name.parts.at(-1));
}

test("a function is unused if no chain of names leads to it", () => {
  const source = `
    __global__ void old_kernel() {}
    void old_launch() { old_kernel<<<1, 1>>>(); old_launch(); }
    void helper() {}
    void run() { helper(); }
    void tabled() {}
    void (*table[])() = {tabled};
    struct Plain { void forgotten() {} };`;
  assert.deepEqual(unusedIn({ "a.cu": source, ...program("run();") }), ["old_kernel", "old_launch", "forgotten"]);
  assert.deepEqual(unusedIn({ "a.cu": source, ...many("part", "") }), [], "a library without programs");
});

test("what may be called from out of sight is in use", () => {
  const source = `
    extern "C" void for_c() {}
    LIB_EXPORT void exported() {}
    void for_python() {}
    void by_string() {}
    void reduce_float() {}
    #define REDUCE(T) reduce_##T()
    struct Plugin : Base { void enqueue() {} };`;
  assert.deepEqual(unusedIn({ "a.cu": source, "a.py": "lib.for_python()", ...program('find("by_string");') }), []);
});

test("a header is unused if no source leads to it", () => {
  const files = { "inner.cuh": "", "outer.cuh": '#include "inner.cuh"' };
  assert.ok(isUnusedFile(modelOf(cpp, { ...files, ...program("", '// #include "outer.cuh"') })));
  assert.ok(!isUnusedFile(modelOf(cpp, { ...files, ...program("", '#include "outer.cuh"') })));
  assert.ok(!isUnusedFile(modelOf(cpp, { ...files, ...program(""), "jit.py": 'load("outer.cuh")' })));
});

test("a folder of someone else's headers is a copy, unless it builds on the project", () => {
  const own = { ...many("a", "// Copyright 2020 Acme"), ...many("b", "// Copyright (c) 2021-2024, Acme Inc.") };
  const notice = "// Copyright (c) 2011, Jane Roe\n";
  assert.ok(isBundled(modelOf(cpp, { ...many("sorting/s", notice), ...own })));
  assert.ok(!isBundled(modelOf(cpp, { ...many("sorting/s", `${notice}#include "../a0.h"`), ...own })));
});
