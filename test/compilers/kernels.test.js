// The rules that look inside C++ function bodies, judged by nvcc and g++.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { runTool, tryTool } from "../support/compilers.js";
import { fixedCopy, fixture, fixtures } from "../support/fixtures.js";
import { fixFolder, makeProject, readFiles, writeFiles } from "../support/project.js";

const RULES = [
  "cpp/float-min-as-lowest",
  "cpp/reduce-int-init",
  "cuda/arch-in-host-code",
  "cuda/call-in-assert",
  "cuda/divergent-barrier",
  "cuda/double-literal",
  "cuda/header-kernel-linkage",
  "cuda/implicit-warp-sync",
  "cuda/index-overflow",
  "cuda/launch-ignores-stream",
  "cuda/temp-storage-reuse",
  "cuda/unchecked-launch",
];
const NVCC = ["-std=c++17", "-arch=sm_90", "--extended-lambda", "-w"];
const isSource = (name) => /\.(cu|cuh|cpp|h)$/.test(name);

/** One file that holds many: each in a namespace and with macros of its own, so that a compiler starts only once. */
function amalgamate(folders) {
  const system = new Set(["#include <cstddef>"]);
  const parts = folders.flatMap((folder) => {
    const files = readFiles(folder);
    const inline = (text) =>
      text
        .replace(/^#include "(.*)"/gm, (_, name) => inline(files[name]))
        .replace(/^#pragma once/gm, "")
        .replace(/^#include <.*>/gm, (line) => {
          system.add(line);
          return "";
        });
    return Object.keys(files)
      .filter(isSource)
      .map((name) => ({ origin: path.join(folder, name), text: inline(files[name]) }));
  });
  const bodies = parts.map(({ origin, text }, index) => {
    const undefine = Array.from(text.matchAll(/^#define (\w+)/gm), ([, name]) => `#undef ${name}\n`).join("");
    return `namespace part${index} {\n#line 1 ${JSON.stringify(origin)}\n${text}\n}\n${undefine}`;
  });
  return makeProject({ "all.cu": [...system, ...bodies].join("\n") });
}

test("every fixture compiles with nvcc, and still does after its fixes", async () => {
  const cases = fixtures(...RULES.map((rule) => `${rule}/`));
  const fixable = cases.filter(({ expected }) => expected.some((line) => !line.endsWith("none")));
  const before = cases.map(({ files }) => makeProject(files));
  const after = await Promise.all(fixable.map((one) => fixedCopy(one, { unsafe: true })));
  runTool(amalgamate([...before, ...after]), "nvcc", [...NVCC, "-c", "all.cu"]);
});

test("plain C++ fixtures compile with g++ before and after their fixes", async () => {
  for (const one of fixtures("cpp/float-min-as-lowest/", "cpp/reduce-int-init/")) {
    const sources = Object.keys(one.files).filter((name) => name.endsWith(".cpp"));
    if (sources.length === 0) continue;
    const fixed = one.expected.length > 0 ? [await fixedCopy(one, { unsafe: true })] : [];
    for (const folder of [makeProject(one.files), ...fixed]) runTool(folder, "g++", ["-fsyntax-only", ...sources]);
  }
});

function ptxOf(folder) {
  const source = Object.keys(readFiles(folder)).find((name) => name.endsWith(".cu"));
  runTool(folder, "nvcc", [...NVCC, "-ptx", source, "-o", "out.ptx"]);
  return readFiles(folder)["out.ptx"];
}

async function ptxBeforeAndAfter(name, options) {
  const one = fixture(name);
  return [ptxOf(makeProject(one.files)), ptxOf(await fixedCopy(one, options))];
}

test("cuda/index-overflow: the safe fix makes the products 64-bit", async () => {
  const [before, after] = await ptxBeforeAndAfter("cuda/index-overflow/widened-too-late");
  assert.equal(before.match(/\b(?:mad|mul)\.lo\.[su]32/g).length, 2);
  assert.doesNotMatch(before, /mul\.wide\.u32\s+%rd\d+, %r\d+, %r\d+/);
  assert.doesNotMatch(after, /\b(?:mad|mul)\.lo\.[su]32/);
  assert.match(after, /mul\.wide\.u32\s+%rd\d+, %r\d+, %r\d+/);
});

test("cuda/double-literal: the fix leaves no FP64 instruction", async () => {
  for (const name of ["float-kernel", "expressions"]) {
    const [before, after] = await ptxBeforeAndAfter(`cuda/double-literal/${name}`, { unsafe: true });
    assert.match(before, /\.f64/);
    assert.doesNotMatch(after, /\.f64/);
  }
});

test("cuda/double-literal: what it exempts costs no FP64 instruction", () => {
  const kernel = `__global__ void k(float* v) {
    float gain = 0.1;
    v[0] = v[1] * 0.5; v[2] = v[3] / 3.0; v[4] += 0.5; v[5] = v[6] * (1.0 / 4.0);
    if (v[7] > 0.0) v[8] = gain * float(2.0 / 3.0);
  }`;
  assert.doesNotMatch(ptxOf(makeProject({ "k.cu": kernel })), /\.f64/);
});

test("cuda/temp-storage-reuse: the fix puts a barrier between the first read and the next write", async () => {
  const [before, after] = await ptxBeforeAndAfter("cuda/temp-storage-reuse/back-to-back", { unsafe: true });
  const between = (ptx) => /ld\.shared.*?st\.shared/s.exec(ptx)[0];
  assert.doesNotMatch(between(before), /bar\.sync/);
  assert.match(between(after), /bar\.sync/);
});

test("cuda/arch-in-host-code: built for sm_90, host code takes the #else branch", () => {
  const folder = makeProject(fixture("cuda/arch-in-host-code/spellings").files);
  writeFiles(folder, { "main.cu": '#include "pick.cu"\nint main() { return guarded() + Planner().tile(); }' });
  runTool(folder, "nvcc", [...NVCC, "main.cu", "-o", "main"]);
  assert.equal(tryTool(folder, "./main", []).status, 32);
});

test("cuda/call-in-assert: with NDEBUG the calls are made only after the fix", async () => {
  const one = fixture("cuda/call-in-assert/allocation");
  const assembly = (folder) =>
    runTool(folder, "nvcc", [...NVCC, "-DNDEBUG", "-c", "pool.cu"]) && readFiles(folder)["pool.o"];
  assert.ok(!assembly(makeProject(one.files)).includes("cudaMalloc"));
  assert.ok(assembly(await fixedCopy(one, { unsafe: true })).includes("cudaMalloc"));
});

test("cuda/removed-runtime-api: nvcc rejects just what is reported, and takes the fix and the advice", async () => {
  const one = fixture("cuda/removed-runtime-api/spellings");
  const rejected = (folder) => {
    const { output } = tryTool(folder, "nvcc", [...NVCC, "-ptx", "info.cu"]);
    return [...new Set(Array.from(output.matchAll(/info\.cu\((\d+)\): error/g), ([, line]) => `info.cu:${line}`))];
  };
  const unfixable = one.expected.filter((line) => line.endsWith("none")).map((line) => line.split(" ")[0]);
  assert.ok(rejected(makeProject(one.files)).length > unfixable.length);
  assert.deepEqual(rejected(await fixedCopy(one, { unsafe: true })), unfixable);

  const snapshots = fixtures("cuda/removed-runtime-api/").map(({ snapshot = "" }) => snapshot);
  const attributes = new Set(snapshots.join().match(/cudaDevAttr\w+/g));
  assert.equal(attributes.size, 7);
  ptxOf(makeProject({ "advice.cu": `cudaDeviceAttr advised[] = {${[...attributes]}};` }));
});

async function outputBeforeAndAfter(rule, program) {
  const folder = makeProject({ "main.cpp": program });
  const run = () => runTool(folder, "g++", ["main.cpp", "-o", "main"]) && runTool(folder, "./main", []).stdout;
  const before = run();
  await fixFolder(folder, { select: [rule], unsafe: true });
  return [before, run()];
}

test("cpp/float-min-as-lowest: the maximum of negative values is right only after the fix", async () => {
  const { files } = fixture("cpp/float-min-as-lowest/spellings");
  const main =
    '#include <cstdio>\nint main() { real out; real sum = peaks({-2, -3}, &out); printf("%.0f %.0f", out, sum); }';
  assert.deepEqual(await outputBeforeAndAfter("cpp/float-min-as-lowest", files["peak.cpp"] + main), ["0 0", "-2 -8"]);
});

test("cpp/reduce-int-init: four halves add up to two only after the fix", async () => {
  const { files } = fixture("cpp/reduce-int-init/float-sum");
  const main = '#include <cstdio>\nint main() { printf("%g", total({0.5, 0.5, 0.5, 0.5})); }';
  assert.deepEqual(await outputBeforeAndAfter("cpp/reduce-int-init", files["total.cpp"] + main), ["0", "2"]);
});
