// Checks the tables of cython/numpy2-removed against the installed NumPy.
import assert from "node:assert/strict";
import { test } from "node:test";
import { REMOVED_METHODS, removedFromC, removedFromPython } from "../../rules/cython/shared/numpy-names.ts";
import { runTool, tryTool } from "../support/compilers.js";
import { makeProject } from "../support/project.js";

/** Evaluates Python, with `names` bound to the input and `has(name)` asking NumPy for a dotted name. */
function ask(expression, names = []) {
  const program = `import json, operator, sys, numpy
from numpy._expired_attrs_2_0 import __expired_attributes__ as expired
def has(name):
    try: return operator.attrgetter(name)(numpy) is not None
    except AttributeError: return False
names = json.load(sys.stdin)
print(json.dumps(${expression}))`;
  return JSON.parse(runTool(".", "python", ["-c", program], { input: JSON.stringify(names) }).stdout);
}

const replacementsIn = (table, ...kinds) =>
  [...table.values()].flatMap(({ kind, instead }) => (kinds.includes(kind) ? instead : []));

test("every name that NumPy lists as removed is known", () => {
  const listed = ask("[*expired, *numpy.__former_attrs__]");
  assert.ok(listed.length > 50);
  assert.deepEqual(
    listed.filter((name) => !removedFromPython().has(name)),
    [],
  );
});

test("NumPy has none of the removed names and methods, and every alias that a fix writes", () => {
  const gone = [...removedFromPython().keys(), ...[...REMOVED_METHODS.keys()].map((name) => `ndarray.${name}`)];
  const isCallable = "has(name) and not (name.startswith('ndarray.') and not hasattr(numpy.zeros(1), name[8:]))";
  assert.deepEqual(ask(`[name for name in names if ${isCallable}]`, gone), []);
  assert.deepEqual(ask("[name for name in names if not has(name)]", replacementsIn(removedFromPython(), "alias")), []);
});

test("Cython cannot cimport the removed C names, and can cimport their replacements", () => {
  const cimport = (names) => {
    const folder = makeProject({ "names.pyx": `from numpy cimport ${[...new Set(names)].join(", ")}\n` });
    return tryTool(folder, "cython", ["-3", "names.pyx", "-o", "names.c"]);
  };
  const removed = [...removedFromC().keys()];
  const { output } = cimport(removed);
  assert.deepEqual(
    removed.filter((name) => !output.includes(`'numpy/${name}.pxd' not found`)),
    [],
  );
  const replaced = cimport(replacementsIn(removedFromC(), "alias", "type"));
  assert.equal(replaced.status, 0, replaced.output);
});
