import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { MAX_FILE_BYTES } from "../src/core/limits.ts";
import { extlint, makeProject, report } from "./support/project.js";
import { NOINLINE, slow } from "./support/samples.js";

test("a file that is not text is listed with the cause", () => {
  const utf16 = Buffer.from(`\uFEFF${slow()}`, "utf16le");
  const folder = makeProject({
    "a.pyx": utf16,
    "b.pyx": Buffer.from(utf16).swap16(),
    "c.cu": Buffer.from([0x7f, 0x45, 0x4c, 0x46, 0, 0, 1]),
    "d.pyx": `x = 1\n<<<<<<< ours\n${slow()}=======\n>>>>>>> theirs\n`,
    "e.jl": "",
  });
  fs.truncateSync(path.join(folder, "e.jl"), MAX_FILE_BYTES + 1);
  const { unread, findings, status } = report(folder, ["--fix"]);
  const causes = unread.map(({ line, reason }) => `${line} ${/UTF-16|binary|merge-conflict|larger than/.exec(reason)}`);
  assert.deepEqual(causes, ["1 UTF-16", "1 UTF-16", "1 binary", "2 merge-conflict", "1 larger than"]);
  assert.deepEqual([findings.map(({ rule }) => rule), status], [Array(5).fill("extlint/unread-code"), 1]);
  assert.equal(extlint(folder, ["--ignore", "extlint/unread-code"]).status, 0);
});

test("a file of which the rest is lost fails the run, even if no rule found anything to parse", () => {
  const folder = makeProject({ "a.pyx": `"""\n${slow()}`, "b.cu": `/*\n${NOINLINE}int a;\n` });
  const { findings, status } = report(folder);
  assert.deepEqual(
    [findings.map(({ path, rule }) => `${path} ${rule}`), status],
    [["a.pyx extlint/unread-code", "b.cu extlint/unread-code"], 1],
  );
});

test("a file that is not UTF-8 is still linted", () => {
  assert.deepEqual(report(makeProject({ "a.cu": Buffer.from(`// café\n${NOINLINE}`, "latin1") })).places, ["a.cu:2"]);
});

const LANGUAGES = {
  pyx: {
    wrap: (value) => `cdef void f(double* x) nogil:\n    x[0] = ${value}\n`,
    unclosed: '"""',
    include: (name) => `include "${name}"\n`,
  },
  cu: {
    wrap: (value) => `__global__ void f(long* x) { x[0] = blockIdx.x * blockDim.x + ${value}; }\n`,
    unclosed: "/*",
    include: (name) => `#include "${name}"\n`,
  },
  jl: {
    wrap: (value) => `f(x) = unsafe_load(pointer(x) + ${value})\n`,
    unclosed: "#=",
    include: (name) => `include("${name}")\n`,
  },
};

for (const [extension, { wrap, unclosed, include }] of Object.entries(LANGUAGES)) {
  const name = (stem) => `${stem}.${extension}`;
  const CASES = {
    "50,000 nested brackets": [{ [name("a")]: wrap(`${"(".repeat(50_000)}1${")".repeat(50_000)}`) }, /nested/],
    "50,000 open brackets": [{ [name("a")]: wrap("(".repeat(50_000)) }, /./],
    "an unclosed comment": [{ [name("a")]: `${wrap("1")}${unclosed}\n${wrap("2")}` }, /./],
    "a megabyte-long line": [{ [name("a")]: wrap(`g(${"12345678, ".repeat(110_000)}1)`) }],
    "an include cycle": [
      { [name("a")]: include(name("b")) + wrap("1"), [name("b")]: include(name("a")) + include(name("b")) },
    ],
  };
  for (const [title, [files, cause]] of Object.entries(CASES)) {
    test(`${title} in a .${extension} file ends without a crash`, () => {
      const folder = makeProject(files);
      for (const args of [["parse"], ["--select", "ALL", "--fix"]]) {
        const { unread, errors } = report(folder, args, { timeout: 120_000 });
        const reasons = unread.map(({ reason }) => reason).join();
        assert.deepEqual(errors, []);
        assert.doesNotMatch(reasons, /failed on this file/);
        if (cause) assert.match(reasons, cause);
      }
    });
  }
}
