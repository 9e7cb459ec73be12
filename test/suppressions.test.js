import assert from "node:assert/strict";
import { test } from "node:test";
import { extlint, lintFolder, makeProject, readFiles, report } from "./support/project.js";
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
  "after noqa": ["a.pyx", trailing(`noqa: E501 ${IGNORE}`), []],
  "in capitals": ["a.pyx", trailing(IGNORE.toUpperCase()), []],
  "after a no-break space": ["a.pyx", `#\u00A0${IGNORE}\n${slow()}`, []],
  "in a Doxygen comment": ["a.cu", NOINLINE.replace("\n", ` ///< extlint: ignore[${NOINLINE_RULE}]\n`), []],
  "in the middle of a signature": [
    "a.pyx",
    slow().replace("(double* x)", `(\n  double* x,  # ${IGNORE}\n  int n\n)`),
    [],
  ],
  "at the end of a signature": ["a.pyx", slow().replace("x) nogil:", `x,\n  int n) nogil:  # ${IGNORE}`), []],
  "in the body": ["a.pyx", slow().replace("0.5", `0.5  # ${IGNORE}`), [RULE, UNUSED]],
  "quoted in prose": ["a.pyx", `# Write \`extlint: ignore[RULE]\` to hide one.\n${mended()}`, []],
  "of unread code": ["a.pyx", "# extlint: ignore-file[extlint/unread-code]\n<<<<<<< a\n=======\n>>>>>>> b\n", []],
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

test("--add-ignores writes a comment above each finding, with the file's indentation and line ends", () => {
  const method = (above) => `cdef class A:\r\n${above}\tcdef void m(self) nogil:\r\n\t\tpass\r\n`;
  const folder = makeProject({ "a.pyx": method(""), "k.cu": NOINLINE });
  const { stdout, status } = extlint(folder, ["--add-ignores"]);
  assert.deepEqual([stdout, status], ["Suppressed 2 findings in 2 files.\nNo findings left in 2 files.\n", 0]);
  assert.deepEqual(readFiles(folder), {
    "a.pyx": method(`\t# ${IGNORE}\r\n`),
    "k.cu": `// extlint: ignore[${NOINLINE_RULE}]\n${NOINLINE}`,
  });
});

test("--add-ignores breaks no macro, and writes into no string", () => {
  const macro = `#define TWICE \\\n  ${NOINLINE}`;
  const string = `const char* text = R"(one\ntwo)"; ${NOINLINE}`;
  const folder = makeProject({ "macro.cu": macro, "string.cu": string });
  assert.deepEqual(report(folder, ["--add-ignores"]).places, ["string.cu:2"]);
  assert.deepEqual(readFiles(folder), {
    "macro.cu": `// extlint: ignore[${NOINLINE_RULE}]\n${macro}`,
    "string.cu": string,
  });
});
