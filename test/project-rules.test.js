import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { stringify } from "smol-toml";
import { extlint, fixFolder, lintFolder, makeProject, REPOSITORY, readFiles, report } from "./support/project.js";

const settingsWith = (rule, more) =>
  stringify({ ...more, rule: [{ id: "ours", language: "cpp", message: "No.", ...rule }] });
const projectWith = (rule, files, more) => makeProject({ "extlint.toml": settingsWith(rule, more), ...files });

/** The lines of `code` that the rules report are those marked `bad`. */
async function assertReportsMarked(settings, name, code) {
  const folder = makeProject({ "extlint.toml": settings, [name]: code });
  const marked = code.split("\n").flatMap((line, index) => (/ bad$/.test(line) ? index + 1 : []));
  assert.notEqual(marked.length, 0);
  for (const usesShortcuts of [true, false]) {
    const { findings, unread } = await lintFolder(folder, { select: ["project"], usesShortcuts });
    assert.deepEqual([findings.map(({ file, start }) => file.lineOf(start)), unread], [marked, []]);
  }
}

const page = fs.readFileSync(path.join(REPOSITORY, "docs/project-rules.md"), "utf8");
const examples = [
  ...page.matchAll(/```toml\n([^\n]*\nid = "(.*?)"(?:(?!```)[\s\S])*)```\n\n```\w+\n(\S+ (\S+)\n[\s\S]*?)```/g),
];
test("the manual has its examples", () => assert.equal(examples.length, 7));
for (const [, settings, id, code, name] of examples)
  test(`the manual's example ${id}`, () => assertReportsMarked(settings, name, code));

for (const [name, rule, file, code] of [
  ["a name used twice", { pattern: "$A = $A" }, "a.cpp", "void f() {\n  x.y = x . y; // bad\n  x = y;\n}"],
  [
    "literals are compared",
    { pattern: 'log("a", 1)' },
    "a.cpp",
    'void f() {\n  log("a", 1); // bad\n  log("b", 1);\n  log("a", 2);\n}',
  ],
  [
    "a statement",
    { pattern: "if ($C) { $$$ return; }" },
    "a.cpp",
    "void f() {\n  if (a) { g(); return; } // bad\n  if (a) { g(); }\n}",
  ],
  ["an empty class", { pattern: "struct $N {}" }, "a.cpp", "struct A {}; // bad\nstruct B { int x; };"],
  ["a type", { pattern: "std::vector<bool>" }, "a.cpp", "std::vector<bool> a; // bad\nstd::vector<int> b;"],
  [
    "a launch",
    { pattern: "$K<<<$G, $B>>>($$$)" },
    "a.cu",
    "void f() {\n  k<<<1, 2>>>(); // bad\n  k<<<1, 2, 0, s>>>();\n}",
  ],
  ["a macro's body", { pattern: "exit($_)" }, "a.h", "#define DIE exit(1) // bad\n"],
  [
    "device",
    { pattern: "printf($$$)", inside: "device" },
    "a.cu",
    '#define D __device__\nD void f() { printf("a"); } // bad\nvoid g() { printf("a"); }',
  ],
  [
    "host",
    { pattern: "printf($$$)", inside: "host" },
    "a.cu",
    '__global__ void f() { printf("a"); }\nvoid g() { printf("a"); } // bad',
  ],
  [
    "a C++ loop",
    { pattern: "g()", inside: "loop" },
    "a.cpp",
    "void f() {\n  for (int i = g();\n    i < g(); ++i) // bad\n    g(); // bad\n  g();\n}",
  ],
  [
    "nogil",
    { language: "cython", pattern: "g($_)", inside: "nogil" },
    "a.pyx",
    "def f():\n    g(1)\n    with nogil:\n        g(1)  # bad\n",
  ],
  [
    "prange",
    { language: "cython", pattern: "with gil:", inside: "prange" },
    "a.pyx",
    "from cython.parallel import prange\ncdef void f() noexcept nogil:\n    with gil:\n        pass\n    for i in prange(3):\n        with gil:  # bad\n            pass\n",
  ],
  [
    "a Cython loop",
    { language: "cython", pattern: "g()", inside: "loop" },
    "a.pyx",
    "for i in g():\n    g()  # bad\ng()\n",
  ],
  [
    "a Julia macro and loop",
    { language: "julia", pattern: "@show $X", inside: "loop" },
    "a.jl",
    "@show 1\nwhile a\n    @show f(x)  # bad\nend\n",
  ],
]) {
  test(`patterns: ${name}`, () => assertReportsMarked(settingsWith(rule), file, code));
}

for (const [name, rule, before, after] of [
  [
    "the rest of the arguments",
    { pattern: "f($A, $$$REST)", replacement: "g($$$REST, $A)" },
    "f(1, 2, 3) + f(4)",
    "g(2, 3, 1) + g(4)",
  ],
  [
    "an operand gets parentheses",
    { pattern: "twice($A)", replacement: "$A * 2" },
    "1 / twice(a + b)",
    "1 / ((a + b) * 2)",
  ],
  ["so does one that is unwrapped", { pattern: "same($A)", replacement: "$A" }, "same(a + b) * 2", "(a + b) * 2"],
  ["nested matches and strings", { pattern: "f($A)", replacement: "g($A)" }, 'f(f("$A $&"))', 'g(g("$A $&"))'],
]) {
  test(`replacements: ${name}`, async () => {
    const folder = projectWith({ ...rule, safe: true }, { "a.cpp": `int x = ${before};\n` });
    await fixFolder(folder, { select: ["project"] });
    assert.equal(readFiles(folder)["a.cpp"], `int x = ${after};\n`);
  });
}

test("a replacement is unsafe unless the rule says otherwise, and where it would remove a comment", async () => {
  const safety = async (safe, code) => {
    const folder = projectWith({ pattern: "f($A)", replacement: "g($A)", safe }, { "a.cpp": `int x = ${code};` });
    return (await lintFolder(folder)).findings[0].fix.safety;
  };
  assert.deepEqual(
    [await safety(false, "f(1)"), await safety(true, "f(1)"), await safety(true, "f(/* why */ 1)")],
    ["unsafe", "safe", "unsafe"],
  );
});

test("a rule is selected, suppressed, baselined, explained and described like any other", () => {
  const code = "int a = f(1);\nint b = f(2);  // extlint: ignore[project/ours] needed\n";
  const folder = projectWith(
    { pattern: "f($A)", message: "Not with $A." },
    { "a.cpp": code },
    { severity: { "project/ours": "error" } },
  );
  assert.deepEqual(
    report(folder).findings.map(({ rule, severity, message }) => [rule, severity, message]),
    [["project/ours", "error", "Not with 1."]],
  );
  assert.equal(extlint(folder, ["--select", "project/ours"]).status, 1);
  assert.equal(extlint(folder, ["--ignore", "project"]).status, 0);
  assert.match(extlint(folder, ["--select", "project/our"]).stderr, /unknown rule/);
  assert.match(extlint(folder, ["rule", "project/ours"]).stdout, /`f\(\$A\)`/);
  assert.equal(
    JSON.parse(extlint(folder, ["--output-format", "sarif"]).stdout).runs[0].tool.driver.rules[0].id,
    "project/ours",
  );
  extlint(folder, ["--baseline", "known.json", "--update-baseline"]);
  assert.equal(extlint(folder, ["--baseline", "known.json"]).status, 0);
});

for (const [rule, complaint] of [
  [{ pattern: "f(" }, /does not parse/],
  [{ language: "cython", pattern: "def (" }, /does not parse/],
  [{ language: "julia", pattern: "if x" }, /does not parse/],
  [{ pattern: "$A" }, /would match everything/],
  [{ pattern: 'f("$A")' }, /inside a word or a string/],
  [{ pattern: "f($A)", replacement: "g($B)" }, /`\$B`.* does not bind/],
  [{ pattern: "f()", inside: "prange" }, /`inside` must be one of device/],
  [{ pattern: "f()", language: "c" }, /`language` must be one of/],
  [{ patern: "f()" }, /did you mean `pattern`/],
  [{}, /needs `pattern`/],
]) {
  test(`a settings error names the rule: ${JSON.stringify(rule)}`, () => {
    const { status, stderr } = extlint(projectWith(rule, { "a.jl": "x = 1\n" }), []);
    assert.equal(status, 2);
    assert.match(stderr, /^extlint: .*`project\/ours`.*\n$/);
    assert.match(stderr, complaint);
  });
}
