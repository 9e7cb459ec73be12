import assert from "node:assert/strict";
import { test } from "node:test";
import { lintFolder, makeProject } from "./support/project.js";
import { mended, NOINLINE, RULE, slow } from "./support/samples.js";

const IGNORE = `extlint: ignore[${RULE}]`;
const NOINLINE_RULE = "cuda/uncommented-noinline";
const INVALID = "extlint/invalid-suppression";
const UNUSED = "extlint/unused-suppression";
const trailing = (comment, code = slow()) => code.replace("\n", `  # ${comment}\n`);

const CASES = {
  "on the line": ["a.pyx", trailing(`${IGNORE} called once`), []],
  "above the line, over other comments": ["a.pyx", `# ${IGNORE}\n# It is called once.\n${slow()}`, []],
  "after another comment": ["a.pyx", trailing(`noqa: E501  # ${IGNORE}`), []],
  "above a decorator": ["a.pyx", `cimport cython\n# ${IGNORE}\n@cython.cdivision(True)\n${slow()}`, []],
  "for the file": ["a.pyx", `${slow("a")}${slow("b")}# extlint: ignore-file[${RULE}]\n`, []],
  "for one line only": ["a.pyx", `# ${IGNORE}\n${slow("a")}${slow("b")}`, [RULE]],
  "in a C comment": ["a.cu", `/* extlint: ignore[${NOINLINE_RULE}] */ ${NOINLINE}`, []],
  "above a block": ["a.hpp", "// extlint: ignore[cpp/std-injection]\nnamespace std {\nint a;\nint b;\n}\n", []],
  "in a string": ["a.pyx", `TEXT = "# ${IGNORE}"\n${slow()}`, [RULE]],
  "in prose": ["a.pyx", `# We run extlint: it is quick.\n${mended()}`, []],
  unused: ["a.pyx", trailing(IGNORE, mended()), [UNUSED]],
  "one of two unused": ["a.pyx", trailing(`extlint: ignore[${RULE}, cython/negative-index]`), [UNUSED]],
  "of a rule that did not run": ["a.pyx", trailing("extlint: ignore[cython/none-argument]", mended()), []],
  "of an unknown rule": ["a.pyx", trailing("extlint: ignore[cython/missing-noexept]"), [RULE, INVALID]],
  "without a rule": ["a.pyx", trailing("extlint: ignore"), [RULE, INVALID]],
  "with empty brackets": ["a.pyx", trailing("extlint: ignore[]"), [RULE, INVALID]],
  "with a stray space": ["a.pyx", trailing(`extlint: ignore [${RULE}]`), [RULE, INVALID]],
  "without the colon": ["a.pyx", trailing(`extlint ignore[${RULE}]`), [RULE, INVALID]],
  "malformed, in Julia": ["a.jl", "x = 1 #= extlint: disable =#\n", [INVALID]],
};

for (const [name, [file, code, expected]] of Object.entries(CASES)) {
  test(`a suppression ${name}`, async () => {
    const { findings } = await lintFolder(makeProject({ [file]: code }));
    assert.deepEqual(
      findings.map(({ rule }) => rule),
      expected,
    );
  });
}
