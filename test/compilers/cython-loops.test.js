// Judges type inference and the slow loops by the C that Cython generates, and runs the hazards of sizes and indices.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { cython } from "../../parsers/cython/language.ts";
import { functionScopesIn } from "../../parsers/cython/names/unused-locals.ts";
import { isPythonObject } from "../../parsers/cython/types/c-type.ts";
import { typeOfVariable } from "../../parsers/cython/types/type-of.ts";
import { runTool } from "../support/compilers.js";
import { fixFolder, lintFolder, makeProject, modelOf } from "../support/project.js";

const INFERRED = [
  "x = n + 1",
  "x = n + 1; d[x + 1] = 0",
  "x = n; d[0] = d[x] + 1",
  "x = n; d[x & 1] = 0",
  "x = n; d[0] = abs(x)",
  "x = n; d[0] = 2 * sqrt(x)",
  "x = n; d[0] = 2 * max(x, 0)",
  "x = n; d[0] = 2 * <double>x",
  "x = 0; x += n",
  "x = 0; x += d[0]",
  // Without the loop, Cython 3.3 never finishes this one.
  "x = 0\n    for i in range(n): x += r[0]",
  "x = 10000000000",
  "x = r[0]",
  "x = r[0] * 2.0",
  "x = abs(r[0])",
  "x = sqrt(r[0])",
  "x = r[0] if n else 0.0",
  "x = wide",
  "x = buffer[0]",
  "x = buffer.shape[0]",
  "x = n / 2",
  "x = int(d[0])",
  "x = float(o)",
  "x = len(o)",
  "x, y = n, d[0]",
  "y = n + 1; x = y * 0.5",
  "y = n + 1; x = y // 2",
  "y = n + 1; d[y + 1] = 0; x = d[y]",
  "y = r[0]; x = y * y",
  "y = r[0]; x = y - y",
  "y = r[0]; x = y * n",
  "for x in range(n): pass",
  "for x in range(o): pass",
  "for x in range(0, n, o): pass",
  "for x in d: pass",
  "for x in r: pass",
];
const PARAMETERS = "real[::1] r, double[::1] d, cnp.ndarray[double] buffer, long double wide, int n, o";
const inferredSource = [
  "cimport numpy as cnp\nfrom libc.math cimport sqrt\nctypedef double real",
  ...INFERRED.map((code, place) => `cdef void case${place}(${PARAMETERS}) noexcept:\n    ${code}`),
].join("\n");

/** The C function that holds the body of a Cython function. */
function generated(folder, module, name) {
  const code = fs.readFileSync(path.join(folder, `${module}.c`), "utf8");
  return new RegExp(
    `^static .*__pyx_p?f_\\w*[_\\d]${name}\\(.*\\{\\n[\\s\\S]*?^}$(?=\\n\\n(?:/\\* "|static|struct))`,
    "m",
  ).exec(code)[0];
}

const inferred = makeProject({ "inferred.pyx": inferredSource });
runTool(inferred, "cython", ["-3", "inferred.pyx"]);
const scopes = functionScopesIn(modelOf(cython, { "inferred.pyx": inferredSource }));

for (const [place, code] of INFERRED.entries()) {
  test(`after ${JSON.stringify(code)}, x is a Python object just if it is one in the generated C`, () => {
    const [, declared] = /^ {2}(.*)__pyx_v_x\b/m.exec(generated(inferred, "inferred", `case${place}`));
    const type = typeOfVariable(scopes[place].undeclared("x")[0]);
    assert.notEqual(type.kind, "unknown");
    assert.equal(isPythonObject(type), declared.includes("PyObject"), declared);
  });
}

function build(folder) {
  const paths = "import numpy, sysconfig; print(sysconfig.get_path('include'), numpy.get_include(), sep='\\n')";
  const includes = runTool(folder, "python", ["-c", paths]).stdout.trim().split("\n");
  runTool(folder, "cython", ["-3", "loops.pyx"]);
  const flags = ["-shared", "-fPIC", "-fopenmp", "-w", ...includes.map((include) => `-I${include}`)];
  runTool(folder, "gcc", [...flags, "loops.c", "-o", "loops.so"]);
  return folder;
}

const evaluate = (folder, expression) =>
  runTool(folder, "python", ["-c", `from loops import *\nprint(${expression})`]).stdout.trim();

const files = { "loops.pyx": fs.readFileSync(new URL("cython-loops.pyx", import.meta.url), "utf8") };
const select = ["cython", "cython/narrow-product"];
const written = build(makeProject(files));
const { findings } = await lintFolder(written, { select });
const fixed = makeProject(files);
await fixFolder(fixed, { select, unsafe: true });
build(fixed);

/** Whether a rule reports in the function with this name. */
function reportsIn(rule, name) {
  const functionAt = ({ file, start }) => [...file.text.slice(0, start).matchAll(/^def (\w+)/gm)].at(-1)?.[1];
  return findings.some((finding) => finding.rule === `cython/${rule}` && functionAt(finding) === name);
}

/** Whether the C loop of a function makes or releases a Python object. */
function loopUsesObjects(folder, name) {
  return /DECREF/.test(/^ {2}for \([\s\S]*?^ {2}}$/m.exec(generated(folder, "loops", name))[0]);
}

for (const [rule, name, argument] of [
  ["untyped-loop-variable", "roughness", "np.arange(9.) ** 2"],
  ["untyped-loop-variable", "energy", "np.arange(9.)"],
  ["python-math-in-loop", "roots", "np.arange(9.)"],
  ["python-indexing-in-loop", "trace", "np.eye(4)"],
]) {
  test(`cython/${rule}: the fix takes the Python objects out of the loop of ${name}, and keeps its result`, () => {
    assert.ok(reportsIn(rule, name));
    assert.deepEqual([loopUsesObjects(written, name), loopUsesObjects(fixed, name)], [true, false]);
    assert.equal(evaluate(fixed, `${name}(${argument})`), evaluate(written, `${name}(${argument})`));
  });
}

for (const [rule, name, operands, before, after] of [
  ["wrong-sizeof", "has_room", "1000", "False", "True"],
  ["wrong-sizeof", "cleared", "np.ones(8, np.intc)", "6", "0"],
  ["narrow-product", "cell_count", "50000, 50000", "-1794967296", "2500000000"],
  ["negative-index", "before_first", "np.arange(10.)[5:]", "4.0"],
  ["prange-shared-write", "own_values_kept", "", "1"],
]) {
  test(`cython/${rule}: ${name} goes wrong${after ? " until it is fixed" : ""}`, () => {
    assert.ok(reportsIn(rule, name));
    assert.equal(evaluate(written, `${name}(${operands})`), before);
    if (after) assert.equal(evaluate(fixed, `${name}(${operands})`), after);
  });
}
