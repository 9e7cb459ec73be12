import {
  bodyOf,
  type CythonNode,
  clashThrough,
  cython,
  isContested,
  isDummyOutput,
  isExclusive,
  isInUnusedFunction,
  isKind,
  isResized,
  type ParallelLoop,
  parallelLoops,
  rootOf,
  sharedLocalIn,
  typeOfVariable,
} from "../../parsers/cython/index.ts";
import { defineRule, quote, type Report, uniqueBy } from "../../src/core/index.ts";

function lostWrite(target: CythonNode, parallel: ParallelLoop): Report | undefined {
  if (!isContested(target, parallel)) return undefined;
  return {
    at: target,
    message: `All threads of the \`prange\` write the same ${quote(target.text)}, so each loses the others' values.`,
    advice:
      "Use a plain variable, which Cython reduces or makes private, or give each thread its own element by `threadid()`.",
  };
}

function sharedContainer(container: CythonNode, parallel: ParallelLoop): Report | undefined {
  if (!isResized(container) || parallel.variesByThread(container)) return undefined;
  return {
    at: container.parent ?? container,
    message: `All threads of the \`prange\` change the size of ${quote(container.text)}, which can lose elements or crash.`,
    advice: "Give each thread its own container and merge them afterwards, or take a lock.",
  };
}

function sharedArgument(argument: CythonNode, parallel: ParallelLoop): Report | undefined {
  const variable = argument.parent?.is("argument_list") ? sharedLocalIn(argument, parallel) : undefined;
  const clash = variable && clashThrough(argument, parallel);
  if (!variable || !clash) return undefined;
  return {
    at: argument,
    message: `All threads of the \`prange\` share ${quote(variable.name)}, and overwrite each other's values through this argument.`,
    advice: isKind(typeOfVariable(variable), "array", "view", "pointer", "cppclass")
      ? "Give each thread its own, by `threadid()` or by declaring it in a function that holds the loop's body."
      : `Assign to ${quote(variable.name)} inside the loop first, which makes it private to each thread.`,
    severity: isDummyOutput(argument, variable) ? "info" : "error",
    related: argument.contains(clash) ? [] : [{ at: clash, label: "written here" }],
  };
}

function racesIn(parallel: ParallelLoop): Report[] {
  const races = bodyOf(parallel.loop)
    .flatMap((line) => line.findAll("identifier", "subscript", "attribute", "address_of", "cast"))
    .flatMap((node) => {
      const race = lostWrite(node, parallel) ?? sharedContainer(node, parallel) ?? sharedArgument(node, parallel);
      return race && !isExclusive(node, parallel) ? { node, race } : [];
    });
  // Each lost update is mended by itself, but a shared variable once.
  const causeOf = (node: CythonNode) =>
    node.parent?.is("augmented_assignment") ? node : rootOf(node.field("argument") ?? node).text;
  return uniqueBy(races, ({ node }) => causeOf(node)).map(({ node, race }) =>
    isInUnusedFunction(node) ? { ...race, severity: "info" } : race,
  );
}

export default defineRule({
  id: "cython/prange-shared-write",
  language: cython,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "Threads of a `prange` loop that write to the same memory.",
    why: "Cython makes a variable private to each thread only if the loop assigns to it by name, and reduces only plain variables. So `total[0] += x` loses updates, and a scratch array, a struct, a C++ container or a variable that a callee fills through `&scratch` is shared. Results are wrong, a little differently on each run.",
    exempt: [
      "Reductions of plain variables.",
      "Flags, and values that the loop never reads.",
      "Targets that depend on the loop variable, `threadid()` or a call.",
      "Code under `with gil`, a lock or `if i == k`.",
      "`num_threads=1`.",
      "An index read from an array, as in a histogram, is taken to differ between threads.",
    ],
    info: [
      "A race in a `cdef` function that is neither used nor exported.",
      "A race on a local that only takes an output which nothing reads.",
    ],
    fix: "None: the cure depends on the algorithm.",
    bad: {
      "total.pyx":
        "from cython.parallel cimport prange\n\ndef add(double[::1] values, double[::1] total):\n    cdef Py_ssize_t i\n    for i in prange(values.shape[0], nogil=True):\n        total[0] += values[i]\n",
    },
    good: {
      "total.pyx":
        "from cython.parallel cimport prange\n\ndef add(double[::1] values):\n    cdef Py_ssize_t i\n    cdef double total = 0\n    for i in prange(values.shape[0], nogil=True):\n        total += values[i]\n    return total\n",
    },
  },
  triggers: /prange/,
  checkFile({ model, report }) {
    for (const parallel of parallelLoops(model)) if (!parallel.isSingleThreaded) racesIn(parallel).forEach(report);
  },
});
