// Builds and runs programs that a careless fix would break, before and after their fixes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { buildModules, evaluate } from "../support/cython-build.js";
import { fixedCopy, fixture } from "../support/fixtures.js";
import { makeProject, readFiles, writeFiles } from "../support/project.js";

const DOWNSTREAM = `from valve cimport Valve
cdef class Own(Valve):
    cdef void turn(self) nogil:
        pass
def run():
    Own().turn()
`;

/** What `run()` gives as written, and once the fix that is not safe has been forced. */
const NOEXCEPT = [
  { name: "builtin-applies-cpp-operator", flags: ["--cplus"], written: "ArithmeticError", forced: "None" },
  { name: "c-code-calls-python", written: "KeyError", forced: "SystemError" },
  { name: "callback-raises-through-c", written: "LookupError", forced: "SystemError" },
  { name: "directive-switched-by-a-loop", written: "ZeroDivisionError", forced: "None" },
  { name: "subclass-in-pure-python-mode", written: "OSError" },
  { name: "subclass-through-a-typedef", written: "OSError" },
  { name: "shipped-by-the-backend", outside: { "mod.pyx": DOWNSTREAM }, written: "None", forced: "does not compile" },
];

function outcomeOf(folder, expression, { flags, outside = {} } = {}) {
  writeFiles(folder, outside);
  return buildModules(folder, flags) ? "does not compile" : evaluate(folder, ["mod"], expression);
}

for (const { name, written, forced, ...build } of NOEXCEPT) {
  test(`cython/missing-noexcept/${name}: --fix leaves alone what \`noexcept\` would break`, async () => {
    const program = fixture(`cython/missing-noexcept/${name}`);
    const fixed = await fixedCopy(program);
    assert.deepEqual(readFiles(fixed), program.files);
    assert.equal(outcomeOf(fixed, "run()", build), written);
    const unsafe = await fixedCopy(program, { unsafe: true });
    if (forced) assert.equal(outcomeOf(unsafe, "run()", build), forced);
    else assert.deepEqual(readFiles(unsafe), program.files);
  });
}

/** Builds a fixture in which its rule must find nothing, as it is and with the edit that the rule must not make. */
async function withAndWithout(name, edit) {
  const program = fixture(name);
  const fixed = await fixedCopy(program, { unsafe: true });
  assert.deepEqual(readFiles(fixed), program.files);
  assert.equal(buildModules(fixed), undefined);
  return [fixed, makeProject({ "mod.pyx": edit(program.files["mod.pyx"]) })];
}

test("cython/none-argument: `not None` would change what these calls give", async () => {
  const addCheck = (code) => code.replaceAll("Tray tray)", "Tray tray not None)");
  const [written, edited] = await withAndWithout("cython/none-argument/silent-may-leave-first", addCheck);
  buildModules(edited);
  for (const [call, result] of [
    ["within(-1, None)", "False"],
    ["sized(None)", "0"],
    ["guarded(False, None)", "RuntimeError"],
    ["delegated(False, None)", "RuntimeError"],
  ]) {
    assert.equal(evaluate(written, ["mod"], call), result);
    assert.equal(evaluate(edited, ["mod"], call), "TypeError");
  }
});

test("cython/readonly-memoryview: `const` would break a macro that assigns", async () => {
  const addConst = (code) => code.replace("long[::1]", "const long[::1]");
  const [written, edited] = await withAndWithout("cython/readonly-memoryview/silent-macro-may-assign", addConst);
  const bumped = "[(bump_last(a), a[0]) for a in [__import__('array').array('l', [1])]]";
  assert.equal(evaluate(written, ["mod"], bumped), "[(None, 2)]");
  assert.throws(() => buildModules(edited), /read-only/);
});

test("cython/missing-except-plus: a C++ exception aborts until the fix makes it a Python one", async () => {
  const program = fixture("cython/missing-except-plus/throws-in-its-own-code");
  const build = { flags: ["--cplus"] };
  assert.equal(outcomeOf(makeProject(program.files), "run()", build), "crash");
  assert.equal(outcomeOf(await fixedCopy(program, { unsafe: true }), "run()", build), "IndexError");
});
