// Builds and runs the hazards, to show that each is real and that its fix cures it.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { buildModules, evaluate } from "../support/cython-build.js";
import { fixFolder, lintFolder, makeProject } from "../support/project.js";

const files = {
  "hazards.pyx": fs.readFileSync(new URL("cython-hazards.pyx", import.meta.url), "utf8"),
  "late.pyx": '"""Ratios."""\n# cython: cdivision=True\n\ndef inverse(double x):\n    return 1 / x\n',
};

/** A rule, an expression, what it gives as written, and what it gives after the fix. */
const HAZARDS = [
  ["noexcept-swallows", "taken(-1)", /^0$/, /^ValueError$/],
  ["prange-shared-write", "scratch_copies()", /^1$/],
  ["dangling-pointer", "round_trip('a label of some length')", /^False$/],
  ["cdivision-truncates", "rate(1, 2)", /^0\.0$/, /^0\.5$/],
  ["negative-index", "last(np.arange(10.)[5:])", /^4\.0$/, /^9\.0$/],
  ["index-past-end", "last_rise(np.array([0., 1., 99.])[:2])", /^98\.0$/],
  ["strided-pointer", "total(np.arange(10.)[::2])", /^10\.0$/, /^ValueError$/],
  ["ignored-directive", "inverse(0)", /^ZeroDivisionError$/, /^inf$/],
  ["returns-error-value", "find([1], 2)", /^(crash|SystemError)$/, /^-1$/],
  ["cdivision-negative-modulo", "previous(np.arange(10.)[5:])", /^4\.0$/, /^9\.0$/],
  ["private-name-mangling", "ZipReader().read()", /^plain$/],
  ["dealloc-cleared-attribute", "release_in_cycle()", /^\[\]$/, /^\[1\]$/],
  ["dealloc-cleared-attribute", "borrowed_in_cycle()", /^1$/, /^0$/],
  ["complex-pow", "drag(-8, 0.5)", /^TypeError$/, /^nan$/],
  ["legacy-binop", "2 * Length()", /^TypeError$/, /^2$/],
  ["none-argument", "size_of(None)", /^crash$/, /^TypeError$/],
  ["numpy2-removed", "missing()", /^AttributeError$/, /^nan$/],
  ["buffer-dtype-mismatch", "bins(3)", /^ValueError$/, /^3$/],
  ["readonly-memoryview", "head(np.frombuffer(bytes(8)))", /^ValueError$/, /^0\.0$/],
];

function build(folder) {
  assert.equal(buildModules(folder), undefined);
  return folder;
}

const resultOf = (folder, expression) => evaluate(folder, ["hazards", "late"], expression);

const written = build(makeProject(files));
const fixed = makeProject(files);
const { findings } = await lintFolder(fixed, { select: ["ALL"] });
await fixFolder(fixed, { select: ["ALL"], unsafe: true });
build(fixed);

for (const [rule, expression, before, after] of HAZARDS) {
  test(`cython/${rule}: ${expression} goes wrong${after ? " until it is fixed" : ""}`, () => {
    assert.ok(findings.some((finding) => finding.rule === `cython/${rule}`));
    assert.match(resultOf(written, expression), before);
    if (after) assert.match(resultOf(fixed, expression), after);
  });
}

test("cython/missing-noexcept: after a safe fix an exception still propagates, and -1 is still a result", () => {
  assert.equal(findings.find(({ rule }) => rule === "cython/missing-noexcept").fix.safety, "safe");
  assert.match(fs.readFileSync(`${fixed}/hazards.pyx`, "utf8"), /root\(self, double x\) except\? -1 nogil/);
  assert.equal(resultOf(fixed, "scaled(-1)"), "ValueError");
  assert.equal(resultOf(fixed, "scaled(0)"), "-1.0");
});
