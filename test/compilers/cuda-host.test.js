// The rules on sizes, streams and memory, judged by nvcc and g++.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runTool, tryTool } from "../support/compilers.js";
import { fixedCopy, fixture, fixtures } from "../support/fixtures.js";
import { fixFolder, lintFolder, makeProject, readFiles, writeFiles } from "../support/project.js";
import { amalgamate } from "./amalgamate.js";
import { hostProgram, LIBRARY_HEADERS, TORCH_HEADERS } from "./cuda-stand-ins.js";

const RULES = [
  "cpp/float-min-as-lowest",
  "cpp/leak-on-return",
  "cpp/memory-leak",
  "cpp/reduce-int-init",
  "cpp/use-after-free",
  "cuda/async-copy-unsynced",
  "cuda/byte-count",
  "cuda/device-memory-leak",
  "cuda/forgotten-device-guard",
  "cuda/grid-rounds-down",
  "cuda/handle-leak",
  "cuda/index-overflow",
  "cuda/large-size-overflow",
  "cuda/launch-ignores-stream",
  "cuda/memcpy-ignores-stream",
  "cuda/memset-ignores-stream",
  "cuda/mismatched-free",
  "cuda/swapped-launch-dims",
  "cuda/torch-device-guard",
  "cuda/wrong-indirection",
];
const NVCC = ["-std=c++17", "-arch=sm_90", "--extended-lambda", "-w"];

test("every fixture compiles with nvcc, and still does after its fixes", async () => {
  const cases = fixtures(...RULES.map((rule) => `${rule}/`));
  const fixable = cases.filter(({ expected }) => expected.some((line) => !line.endsWith("none")));
  const after = await Promise.all(fixable.map((one) => fixedCopy(one, { unsafe: true })));
  const folder = amalgamate([...cases.map(({ files }) => makeProject(files)), ...after]);
  writeFiles(folder, { ...TORCH_HEADERS, ...LIBRARY_HEADERS });
  runTool(folder, "nvcc", [...NVCC, "-I.", "-ptx", "all.cu", "-o", "all.ptx"]);
});

async function ptxBeforeAndAfter(name, options) {
  const one = fixture(name);
  const source = Object.keys(one.files).find((file) => file.endsWith(".cu"));
  return [makeProject(one.files), await fixedCopy(one, options)].map((folder) => {
    runTool(folder, "nvcc", [...NVCC, "-ptx", source, "-o", "out.ptx"]);
    return readFiles(folder)["out.ptx"];
  });
}

const NARROW_PRODUCT = /\b(?:mad|mul)\.lo\.[su]32/g;

test("cuda/index-overflow: the safe fix makes the products 64-bit", async () => {
  const [before, after] = await ptxBeforeAndAfter("cuda/index-overflow/widened-too-late");
  assert.equal(before.match(NARROW_PRODUCT).length, 2);
  assert.equal(after.match(NARROW_PRODUCT), null);
  assert.match(after, /mul\.wide\.u32\s+%rd\d+, %r\d+, %r\d+/);
});

test("cuda/index-overflow: an offset from the block's number is 64-bit after the fix", async () => {
  const [before, after] = await ptxBeforeAndAfter("cuda/index-overflow/meant-to-be-wide", { unsafe: true });
  // What is left is `y`, which is a 32-bit variable.
  assert.ok(before.match(NARROW_PRODUCT).length > 1);
  assert.equal(after.match(NARROW_PRODUCT).length, 1);
});

/** What a program prints, or how it fails, before and after the fixes of one rule. */
async function runsBeforeAndAfter(rule, files, flags = []) {
  const folder = makeProject(files);
  const run = () => {
    writeFiles(folder, { "host.txt": hostProgram(readFiles(folder)) });
    runTool(folder, "g++", ["-std=c++17", "-w", "-fwrapv", ...flags, "-x", "c++", "host.txt", "-o", "main"]);
    const { status, stdout, stderr } = tryTool(folder, "./main", []);
    return status === 0 ? stdout : (/Sanitizer: ([\w-]+)/.exec(stderr)?.[1] ?? `exit ${status}`);
  };
  const before = run();
  await fixFolder(folder, { select: [rule], unsafe: true });
  return [before, run()];
}

const SCALE = `__global__ void count(int* seen, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) ++*seen;
}
`;

/** Each runs on the host, against a runtime that does what CUDA's manual allows and no more. */
const HAZARDS = [
  {
    rule: "cuda/index-overflow",
    code: "size_t cells(unsigned side) { return static_cast<size_t>(side * side); }",
    main: 'printf("%zu", cells(70000));',
    outputs: ["605032704", "4900000000"],
  },
  {
    rule: "cuda/large-size-overflow",
    code: "size_t bytes(int side) { return side * side * sizeof(float); }",
    main: 'printf("%zu", bytes(50000));',
    outputs: ["18446744066529682432", "10000000000"],
  },
  {
    rule: "cuda/byte-count",
    code: "void clear(int* v, int rows, int cols) { cudaMemset(v, 0, rows * cols); }",
    main: 'int v[4] = {1, 1, 1, 1}; clear(v, 2, 2); printf("%d", v[3]);',
    outputs: ["1", "0"],
  },
  {
    rule: "cuda/swapped-launch-dims",
    code: `${SCALE}void run(int* seen, int n) { count<<<32, (n + 31) / 32>>>(seen, n); }`,
    main: 'int few = 0, many = 0; run(&few, 100); run(&many, 40000); cudaDeviceSynchronize(); printf("%d %d", few, many);',
    outputs: ["100 0", "100 40000"],
  },
  {
    rule: "cuda/grid-rounds-down",
    code: `${SCALE}void run(int* seen, int n) { count<<<n / 32, 32>>>(seen, n); }`,
    main: 'int seen = 0; run(&seen, 100); cudaDeviceSynchronize(); printf("%d", seen);',
    outputs: ["96", "100"],
  },
  {
    rule: "cuda/launch-ignores-stream",
    code: `${SCALE}void run(int* seen, cudaStream_t stream) { count<<<1, 8>>>(seen, 8); cudaStreamSynchronize(stream); }`,
    main: 'int seen = 0; CUstream_st stream; run(&seen, &stream); printf("%d", seen);',
    outputs: ["0", "8"],
  },
  {
    rule: "cuda/async-copy-unsynced",
    code: `int first(const int* from, cudaStream_t stream) {
      int value = 0;
      cudaMemcpyAsync(&value, from, sizeof value, cudaMemcpyDeviceToHost, stream);
      return value;
    }`,
    main: 'int seven = 7; CUstream_st stream; printf("%d", first(&seven, &stream));',
    outputs: ["0", "7"],
  },
  {
    rule: "cuda/torch-device-guard",
    code: `__global__ void where(float* p) { *p = launched_on; }
      void run(at::Tensor x) { where<<<1, 1, 0, at::cuda::getCurrentCUDAStream()>>>(x.data_ptr<float>()); }`,
    main: 'float device = -1; run(at::Tensor{&device, 1}); cudaDeviceSynchronize(); printf("%g", device);',
    outputs: ["0", "1"],
  },
  {
    rule: "cuda/mismatched-free",
    code: "void run(int n) { int* v = new int[n]; delete v; }",
    main: 'run(4); printf("released");',
    flags: ["-fsanitize=address"],
    outputs: ["alloc-dealloc-mismatch", "released"],
  },
  {
    rule: "cpp/float-min-as-lowest",
    code: fixture("cpp/float-min-as-lowest/spellings").files["peak.cpp"],
    main: 'real out; real sum = peaks({-2, -3}, &out); printf("%.0f %.0f", out, sum);',
    outputs: ["0 0", "-2 -8"],
  },
  {
    rule: "cpp/reduce-int-init",
    code: fixture("cpp/reduce-int-init/float-sum").files["total.cpp"],
    main: 'printf("%g", total({0.5, 0.5, 0.5, 0.5}));',
    outputs: ["0", "2"],
  },
];

for (const { rule, code, main, flags, outputs } of HAZARDS) {
  test(`${rule}: the program is right only after the fix`, async () => {
    assert.deepEqual(
      await runsBeforeAndAfter(rule, { "main.cu": `${code}\nint main() { ${main} }\n` }, flags),
      outputs,
    );
  });
}

const CLEAR =
  'int main() { float v[2] = {1, 1}; clear<<<2, 1>>>(v); cudaDeviceSynchronize(); printf("%g", v[0] + v[1]); }\n';

test("cuda/index-overflow: the fix keeps a program whose variable hides its type, or whose kernel is in an .inl file", async () => {
  const kernel = fixture("cuda/index-overflow/type-name-hidden").files["walk.cu"];
  for (const files of [
    { "main.cu": kernel + CLEAR },
    { "main.cu": `#include "walk.inl"\n${CLEAR}`, "walk.inl": kernel },
  ]) {
    assert.equal((await lintFolder(makeProject(files), { select: ["cuda/index-overflow"] })).findings.length, 1);
    assert.deepEqual(await runsBeforeAndAfter("cuda/index-overflow", files), ["0", "0"]);
  }
});

test("cuda/device-memory-leak: as many buffers are left as are reported", async () => {
  const files = {
    "main.cu": `static void drop(float* v) { cudaFree(v); }
      static void zero(float* v) { cudaMemset(v, 0, sizeof(float)); }
      void run() { float *a, *b, *c; cudaMalloc(&a, 4); cudaMalloc(&b, 4); cudaMalloc(&c, 4); drop(a); zero(b); zero(c); }
      int main() { run(); printf("%d", live_buffers); }`,
  };
  const { findings } = await lintFolder(makeProject(files), { select: ["cuda/device-memory-leak"] });
  const [left] = await runsBeforeAndAfter("cuda/device-memory-leak", files);
  assert.deepEqual([findings.length, left], [2, "2"]);
});

test("cpp/use-after-free: AddressSanitizer stops the program that is reported, and not its mended twin", async () => {
  const verdictOn = async (loop) => {
    const files = {
      "main.cu": `struct Node { Node* next; };
        int main() { Node* head = new Node{new Node{nullptr}}; ${loop} printf("done"); }`,
    };
    const { findings } = await lintFolder(makeProject(files), { select: ["cpp/use-after-free"] });
    const [result] = await runsBeforeAndAfter("cpp/use-after-free", files, ["-fsanitize=address"]);
    return [findings.length, result];
  };
  assert.deepEqual(await verdictOn("for (Node* at = head; at; at = at->next) delete at;"), [1, "heap-use-after-free"]);
  assert.deepEqual(await verdictOn("while (head) { Node* next = head->next; delete head; head = next; }"), [0, "done"]);
});

test("cuda/unset-accumulator: the sum starts from what its memory held, until it is fixed", async () => {
  const files = {
    "main.cu": 'int main() { int sums[2]; for (int i = 1; i < 4; ++i) sums[1] += i; printf("%d", sums[1]); }',
  };
  const [before, after] = await runsBeforeAndAfter("cuda/unset-accumulator", files, [
    "-ftrivial-auto-var-init=pattern",
  ]);
  assert.deepEqual([before, after], [String((0xfefefefe | 0) + 6), "6"]);
});

test("cpp/memory-leak: as many buffers are left as are reported", async () => {
  const files = {
    "main.cu": `void* operator new[](size_t bytes) { ++live_buffers; return malloc(bytes); }
      void operator delete[](void* pointer) noexcept { --live_buffers; free(pointer); }
      static void drop(int* v) { delete[] v; }
      struct Pair { int* kept; int* lost; Pair() : kept(new int[1]), lost(new int[1]) {} ~Pair() { delete[] kept; } };
      void run() { int* a = new int[1]; int* b = new int[1]; b[0] = 0; drop(a); Pair pair; }
      int main() { run(); printf("%d", live_buffers); }`,
  };
  const { findings } = await lintFolder(makeProject(files), { select: ["cpp/memory-leak"] });
  const [left] = await runsBeforeAndAfter("cpp/memory-leak", files);
  assert.deepEqual([findings.length, left], [2, "2"]);
});

test("cpp/leak-on-return: as many buffers are left as are reported", async () => {
  const files = {
    "main.cu": `void* operator new[](size_t bytes) { ++live_buffers; return malloc(bytes); }
      void operator delete[](void* pointer) noexcept { --live_buffers; free(pointer); }
      void run(int n) { int* a = new int[1]; int* b = new int[1]; if (n == 0) { delete[] a; return; } delete[] a; delete[] b; }
      int main() { run(0); run(1); printf("%d", live_buffers); }`,
  };
  const { findings } = await lintFolder(makeProject(files), { select: ["cpp/leak-on-return"] });
  const [left] = await runsBeforeAndAfter("cpp/leak-on-return", files);
  assert.deepEqual([findings.length, left], [1, "1"]);
});
