import {
  assignmentsOf,
  boxedUsesOf,
  type CythonNode,
  callsHeavyFunction,
  cython,
  hasFewRounds,
  indexesCMemory,
  innerLoopsOf,
  isHotCLoop,
  isKind,
  isMainCost,
  isShort,
  isSideWork,
  localsInLoops,
  loopsAround,
  mustBeInteger,
  operationOf,
  type Statement,
  sharesTypeWithComprehension,
  targetsOf,
  typeOf,
  typeOfVariable,
  unboxed,
  usesOf,
  type Variable,
  variableOf,
} from "../../parsers/cython/index.ts";
import { defineRule, type Fix, quote } from "../../src/core/index.ts";
import { declareNumber } from "./shared/declaration-edits.ts";

const MANY_USES = 6;

function indexesBuffer(use: CythonNode): boolean {
  return use.ancestors().some((subscript) => {
    const base = subscript.is("subscript") ? subscript.field("value") : undefined;
    return base && !base.contains(use) && isKind(typeOf(base), "view", "buffer");
  });
}

/** So many conversions for the subscripts of one loop cost as much as a Python call does. */
function areMany(uses: readonly CythonNode[], loop: Statement | undefined): boolean {
  const isInnermost = loop !== undefined && innerLoopsOf(loop).every(hasFewRounds);
  const indices = uses.filter((use) => loopsAround(use)[0] === loop && indexesBuffer(use));
  // A loop that only takes slices works on whole blocks.
  return isInnermost && indices.length >= MANY_USES && indices.some((use) => !use.closest("slice"));
}

/** Python keeps its small integers ready, so the counter of a short loop is never allocated. */
function countsShortLoop(use: CythonNode): boolean {
  const isCounter = (target: CythonNode) => variableOf(target) === variableOf(use);
  return loopsAround(use).some((loop) => hasFewRounds(loop) && targetsOf(loop.node).some(isCounter));
}

/** A loop that no C loop repeats costs much only if the variable is a real or an index, and no Python work around it outweighs it. */
function isSlightLoneLoop(use: CythonNode): boolean {
  const [, outer] = loopsAround(use);
  return outer ? !isShort(outer) && !isHotCLoop(outer) : !indexesBuffer(use) && !isKind(unboxed(typeOf(use)), "float");
}

function isCostly(use: CythonNode, slowUses: readonly CythonNode[]): boolean {
  const [loop] = loopsAround(use);
  if (!loop || countsShortLoop(use)) return false;
  return (
    (isMainCost(use) && !callsHeavyFunction(loop) && !isSlightLoneLoop(use)) ||
    (areMany(slowUses, loop) && !isSideWork(use))
  );
}

function slowsLoop(use: CythonNode): boolean {
  const loops = loopsAround(use);
  if (!loops[0] || isShort(loops[0]) || use.closest("raise_statement")) return false;
  return indexesBuffer(use) || loops.some((loop) => isHotCLoop(loop) && indexesCMemory(loop));
}

/** C numbers cannot be deleted, and a quotient or power of C integers is a real. */
function needsObject(use: CythonNode): boolean {
  const givesReal = (part: CythonNode) =>
    /^(?:\/|\*\*)$/.test(operationOf(part)?.operator ?? "") && mustBeInteger(part);
  return use.ancestors().some((part) => (part.is("delete_statement") && !use.closest("subscript")) || givesReal(part));
}

function fixFor(variable: Variable): Fix | undefined {
  const number = unboxed(typeOfVariable(variable));
  const mustStay = usesOf(variable).some(needsObject) || sharesTypeWithComprehension(variable);
  const declaration = mustStay ? undefined : declareNumber(variable, number);
  if (!declaration) return undefined;
  return {
    title: `Declare it as ${quote(declaration.spelling)}`,
    edits: declaration.edits,
    unsafeBecause: isKind(number, "float") ? "it is then rounded and divided as in C" : "a C integer can overflow",
  };
}

export default defineRule({
  id: "cython/untyped-loop-variable",
  language: cython,
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "A number in a C loop that Cython keeps as a Python object.",
    why: "Cython infers a C type for an undeclared local only where that is sure to give Python's results. An integer that takes part in arithmetic, a real whose type is a typedef such as `float64_t`, a counter with a Python bound, and a name on a `cdef` line with no type all stay Python objects. Each round then allocates and converts them, which can cost many times the work of the loop.",
    exempt: [
      "Parameters, booleans, variables that are never read, and `infer_types=True`.",
      "Loops of at most 16 rounds or over the axes of an array, and loops that call Python, unless the variable indexes a memoryview or typed buffer there.",
    ],
    info: [
      "A variable that is used only by outer loops, or by loops that work with other Python objects too.",
      "A variable in a lone loop that indexes no memoryview or typed buffer, or in which it is an integer and no index.",
      "A variable in one loop inside a loop that calls Python, or in a loop that calls a function with nested loops or Python calls of its own. Six or more uses as an index in one innermost loop make it a warning even there, unless all are bounds of slices.",
      "The counter of a short loop inside a longer one.",
      "[Side work](../../cython-types.md#which-loops-count), such as set-up code.",
    ],
    fix: "Unsafe: declares the variable as `Py_ssize_t`, which can overflow, or as the type of the real.",
    bad: {
      "steps.pyx":
        "def steps(double[::1] xs, double[::1] out):\n    for i in range(1, xs.shape[0]):\n        out[i] = xs[i] - xs[i - 1]\n",
    },
    good: {
      "steps.pyx":
        "def steps(double[::1] xs, double[::1] out):\n    cdef Py_ssize_t i\n    for i in range(1, xs.shape[0]):\n        out[i] = xs[i] - xs[i - 1]\n",
    },
  },
  triggers: /for\b|while\b/,
  checkFile({ model, report }) {
    for (const variable of localsInLoops(model)) {
      const slowUses = boxedUsesOf(variable).filter(slowsLoop);
      const use = slowUses.find((slow) => isMainCost(slow) && isCostly(slow, slowUses)) ?? slowUses[0];
      if (!use) continue;
      report({
        at: assignmentsOf(variable)[0]?.target ?? variable.at,
        message: `${quote(variable.name)} only holds numbers, but stays a Python object, which each round of the loop has to convert.`,
        advice: "Declare it with a C type.",
        related: [{ at: use, label: "used in the loop here" }],
        severity: isCostly(use, slowUses) ? "warning" : "info",
        fix: fixFor(variable),
        noFixBecause: "a C number would not compile in all of its uses",
      });
    }
  },
});
