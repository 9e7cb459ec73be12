// What holds across files and runs, which one fixture cannot show.
import assert from "node:assert/strict";
import { test } from "node:test";
import { extlint, makeProject, readFiles } from "./support/project.js";

const SETTINGS = '[cuda]\ncccl-min = "3.0"\n';
const user = (name) => `#include <thrust/tuple.h>\n\nthrust::tuple<int> ${name};\n`;
const moved = (name) => `#include <cuda/std/tuple>\n#include <thrust/tuple.h>\n\ncuda::std::tuple<int> ${name};\n`;

function fix(files, ...args) {
  const folder = makeProject({ "extlint.toml": SETTINGS, ...files });
  const { stdout, stderr, status } = extlint(folder, ["--fix", ...args]);
  const { "extlint.toml": _, ...after } = readFiles(folder);
  return { after, output: stdout + stderr, status };
}

test("a family moves only when the paths given cover all of it", () => {
  const files = { "a.cu": user("a"), "b.cu": user("b") };
  const partial = fix(files, "a.cu");
  assert.deepEqual(partial.after, files);
  assert.match(partial.output, /must also change b\.cu/);
  assert.deepEqual(fix(files).after, { "a.cu": moved("a"), "b.cu": moved("b") });
});

test("once the rest has moved, the hook mends a straggler alone", () => {
  assert.deepEqual(fix({ "a.cu": user("a"), "b.cu": moved("b") }, "a.cu").after, {
    "a.cu": moved("a"),
    "b.cu": moved("b"),
  });
});

test("an excluded file or a suppression holds the family back, and other families go on", () => {
  const adds = "#include <thrust/functional.h>\nthrust::plus<int> add;\n";
  for (const files of [
    { "b.cu": user("b"), "extlint.toml": `extend-exclude = ["b.cu"]\n${SETTINGS}` },
    { "b.cu": `// extlint: ignore-file[cuda/prefer-cuda-std] part of an ABI\n${user("b")}` },
  ]) {
    const { after } = fix({ "a.cu": user("a"), "c.cu": adds, ...files });
    assert.deepEqual([after["a.cu"], after["b.cu"]], [user("a"), files["b.cu"]]);
    assert.match(after["c.cu"], /cuda::std::plus/);
  }
});

test("a file in which complex cannot move keeps it everywhere", () => {
  const files = {
    "a.cu": "#include <thrust/complex.h>\nthrust::complex<float> a;\n",
    "b.hip": "#include <thrust/complex.h>\nthrust::complex<float> b;\n",
  };
  assert.deepEqual(fix(files, "--unsafe-fixes").after, files);
});

test("a family moves in kernel strings together with the headers that they include", () => {
  const kernel = (name, more = "") =>
    `CODE = r"""\n${more}#include <thrust/tuple.h>\n__global__ void run(${name}::tuple<int> t) {}\n"""\n`;
  const files = { "a.cu": user("a"), "run.py": kernel("thrust") };
  assert.match(fix(files, "a.cu").output, /must also change run\.py/);
  assert.deepEqual(fix(files).after, {
    "a.cu": moved("a"),
    "run.py": kernel("cuda::std", "#include <cuda/std/tuple>\n"),
  });
});

test("with --unsafe-fixes, a Thrust include goes unless some file still leans on it", () => {
  const header = "#include <thrust/extrema.h>\n#include <thrust/sort.h>\nint low = thrust::min(1, 2);\n";
  assert.equal(fix({ "a.cu": user("a") }, "--unsafe-fixes").after["a.cu"], moved("a").replace(/.*thrust.*\n/, ""));
  assert.doesNotMatch(fix({ "low.cuh": header }, "--unsafe-fixes").after["low.cuh"], /extrema/);
  for (const name of ["min_element", "sort"]) {
    const files = { "low.cuh": header, "a.cu": `#include "low.cuh"\nauto f = thrust::${name}<int*>;\n` };
    assert.match(fix(files, "--unsafe-fixes").after["low.cuh"], /extrema/);
  }
});

test("any name of a family keeps all of it", () => {
  const files = { "a.cu": user("a") };
  assert.deepEqual(fix({ ...files, "extlint.toml": `${SETTINGS}keep-thrust = ["pair"]\n` }).after, files);
});

for (const [settings, complaint] of [
  ['[cuda]\ncccl-min = "12.4"', /version of CCCL/],
  ["[cuda]\ncccl-min = 3.0", /in quotes/],
  ['[cuda]\nkeep-thrust = ["complx"]', /did you mean `complex`/],
  ['[[cpp.banned]]\nmessage = "No."', /either `name` or `include`/],
  ['[[cpp.banned]]\nname = "a.*"', /a name such as/],
]) {
  test(`refuses ${settings.replace("\n", " ")}`, () => {
    const { status, output } = fix({ "a.cu": user("a"), "extlint.toml": settings });
    assert.equal(status, 2);
    assert.match(output, complaint);
  });
}
