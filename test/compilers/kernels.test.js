// The rules that look inside C++ function bodies, judged by nvcc and g++.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runTool, tryTool } from "../support/compilers.js";
import { fixedCopy, fixture, fixtures } from "../support/fixtures.js";
import { makeProject, readFiles, writeFiles } from "../support/project.js";
import { amalgamate } from "./amalgamate.js";

const RULES = [
  "cuda/arch-in-host-code",
  "cuda/call-in-assert",
  "cuda/cross-block-sync",
  "cuda/divergent-barrier",
  "cuda/double-literal",
  "cuda/dynamic-shared-size",
  "cuda/header-kernel-linkage",
  "cuda/implicit-warp-sync",
  "cuda/late-bounds-test",
  "cuda/lost-update",
  "cuda/memset-value",
  "cuda/mismatched-index",
  "cuda/missing-bounds-test",
  "cuda/off-by-one-guard",
  "cuda/return-in-stride-loop",
  "cuda/shared-race",
  "cuda/temp-storage-reuse",
  "cuda/unchecked-launch",
  "cuda/unset-accumulator",
];
const NVCC = ["-std=c++17", "-arch=sm_90", "--extended-lambda", "-w"];

test("every fixture compiles with nvcc, and still does after its fixes", async () => {
  const cases = fixtures(...RULES.map((rule) => `${rule}/`));
  const fixable = cases.filter(({ expected }) => expected.some((line) => !line.endsWith("none")));
  const before = cases.map(({ files }) => makeProject(files));
  const after = await Promise.all(fixable.map((one) => fixedCopy(one, { unsafe: true })));
  runTool(amalgamate([...before, ...after]), "nvcc", [...NVCC, "-dc", "all.cu"]);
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

test("cuda/double-literal: the fix leaves no FP64 instruction", async () => {
  for (const name of ["float-kernel", "expressions", "unknown-destination"]) {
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
