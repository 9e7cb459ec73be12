// Hands the fixtures of the rules on names, includes and branches to the compilers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runTool } from "../support/compilers.js";
import { fixedCopy, fixture, fixtures } from "../support/fixtures.js";
import { makeProject } from "../support/project.js";
import { nvcc, nvrtcErrors, tryNvcc } from "./cpp-tools.js";

const RULES = [
  "prefer-cuda-std",
  "removed-cccl-api",
  "legacy-warp-intrinsic",
  "broken-version-check",
  "nvrtc-host-include",
];
/** Those whose fix meets a clash are meant to fail after it. */
const isWhollyFixed = ({ name, expected }) =>
  expected.length > 0 && expected.every((line) => !line.endsWith("none")) && !name.includes("include-meets-");

for (const found of fixtures(...RULES.map((rule) => `cuda/${rule}/`)).filter(isWhollyFixed)) {
  test(`${found.name} compiles after its fixes`, async () => {
    const folder = await fixedCopy(found, { unsafe: true });
    const names = Object.keys(found.files);
    const sources = names.filter((name) => name.endsWith(".cu"));
    for (const name of sources.length > 0 ? sources : names.filter((other) => other.endsWith(".cuh"))) {
      nvcc(folder, name, "-Iinclude", "-DWITH_GPU", "-fdevice-syntax-only");
    }
    for (const name of names.filter((other) => other.endsWith(".cpp"))) runTool(folder, "g++", ["-fsyntax-only", name]);
  });
}

test("std::min in a __host__ __device__ template loses the kernel's store, and the fix brings it back", async () => {
  const found = fixture("cuda/prefer-cuda-std/host-device-template-loses-store");
  const before = tryNvcc(makeProject(found.files), "cap.cu");
  assert.equal(before.status, 0);
  assert.doesNotMatch(before.stdout, /st\.global/);
  assert.match(nvcc(await fixedCopy(found, { unsafe: true }), "cap.cu"), /st\.global/);
});

test("what the rule leaves alone in device code compiles", () => {
  nvcc(makeProject(fixture("cuda/prefer-cuda-std/silent-legal-std-on-device").files), "fine.cu");
  nvcc(makeProject(fixture("cuda/prefer-cuda-std/silent-only-mentioned").files), "mention.cu");
  nvcc(makeProject(fixture("cuda/prefer-cuda-std/silent-functor-in-a-trait").files), "unit.cu");
});

test("a separate test of the minor version fails on 13.0, and holds after the fix", async () => {
  const found = fixture("cuda/broken-version-check/major-and-minor");
  const probe =
    '#include "feature.cuh"\n#if !defined(HAS_FAST_PATH) || defined(NEEDS_FALLBACK)\n#error old toolkit\n#endif\n';
  const withProbe = { ...found, files: { ...found.files, "probe.cu": probe } };
  assert.match(tryNvcc(makeProject(withProbe.files), "probe.cu").stderr, /old toolkit/);
  nvcc(await fixedCopy(withProbe, { unsafe: true }), "probe.cu");
});

test("a device function that is marked noinline stays a call", () => {
  const kernel = (mark) =>
    `${mark} __device__ int twice(int x) { return 2 * x; }\n__global__ void run(int* p) { *p = twice(*p); }\n`;
  const folder = makeProject({ "marked.cu": kernel("__noinline__"), "plain.cu": kernel("") });
  assert.deepEqual(
    ["marked.cu", "plain.cu"].map((name) => /\bcall\.uni/.test(nvcc(folder, name))),
    [true, false],
  );
});

for (const [name, header] of [
  ["unguarded", "bits.cuh"],
  ["configured", "jit/wrap.cuh"],
  ["global-names", "mask.cuh"],
]) {
  test(`NVRTC takes ${header} only after its standard headers are replaced`, async () => {
    const found = fixture(`cuda/nvrtc-host-include/${name}`);
    const source = [`#include "${header}"\n`];
    assert.match(nvrtcErrors(makeProject(found.files), source)[0], /cannot open source file/);
    assert.deepEqual(nvrtcErrors(await fixedCopy(found, { unsafe: true }), source), [null]);
  });
}

for (const [name, header, hostHeader] of [
  ["jit-shim", "decay.h", "decay.h"],
  ["shim-keeps-complex", "wave.h", "host.cpp"],
  ["shim-in-three-blocks", "root.h", "root.h"],
  ["shim-of-one-directive", "compat.h", "compat.h"],
]) {
  test(`the shim of ${name} serves NVRTC and g++ from its new namespace`, async () => {
    const folder = await fixedCopy(fixture(`cpp/std-injection/${name}`), { unsafe: true });
    assert.deepEqual(nvrtcErrors(folder, [`#include "${header}"\n`]), [null]);
    runTool(folder, "g++", ["-fsyntax-only", "-x", "c++", hostHeader]);
  });
}
