import {
  blocksAround,
  type CythonModel,
  type CythonNode,
  calleeOf,
  cython,
  flowOf,
  functionAround,
  gilBlockAround,
  isKind,
  isLocal,
  literalValue,
  type ParallelLoop,
  parallelLoops,
  type Statement,
  statementOf,
  typeOfVariable,
  type Variable,
  variableOf,
  withoutCasts,
  writesThrough,
} from "../../parsers/cython/index.ts";
import { defineRule, quote, type RuleContext, withoutParentheses } from "../../src/core/index.ts";

const LOCKING = /(?<![bB]|[cC])lock|mutex|critical|atomic|acquire|omp_ordered/i;

/** Whether only one thread at a time can be there. */
function isGuarded(node: CythonNode, parallel: ParallelLoop): boolean {
  if (gilBlockAround(node) === "gil") return true;
  // The `else` of `if i == 0` is run by all the other threads.
  const holds = (test: CythonNode) => [statementOf(node), ...blocksAround(node)].includes(statementOf(test));
  const picksOne = (test: CythonNode) =>
    holds(test) &&
    test.find(
      (part) =>
        part.is("comparison_operator") && part.token("==") && part.children.some((side) => parallel.isIdentity(side)),
    );
  return parallel.testsOf(node).some(picksOne) || locksBefore(node, parallel.loop);
}

function locksBefore(node: CythonNode, block: Statement): boolean {
  const earlier = block.descendants.filter(({ start, text }) => start < node.start && LOCKING.test(text));
  return earlier.some(
    (line) =>
      line.keyword === "with" || line.node?.find((part) => part.is("call") && LOCKING.test(calleeOf(part).text)),
  );
}

/** The local that is the same for all threads, in `&local`, `&local[0]` or a C array's name. */
function sharedLocalIn(argument: CythonNode, parallel: ParallelLoop): Variable | undefined {
  const bare = withoutCasts(argument);
  const target = bare.is("address_of") ? withoutParentheses(bare.field("argument") ?? bare) : bare;
  const isFirstElement = bare !== target && target.is("subscript") && literalValue(target.field("subscript")) === 0;
  const variable = variableOf(isFirstElement ? target.field("value") : target);
  if (!variable || !isLocal(variable) || parallel.assignmentsTo(variable).length > 0) return undefined;
  const isArray = variable.origin === "declared" && isKind(typeOfVariable(variable), "array");
  return (isFirstElement || bare === target ? isArray : !isArray) ? variable : undefined;
}

/** Whether a callee writes to a place that does not depend on which thread calls it. */
function isOverwritten(argument: CythonNode, isArray: boolean, parallel: ParallelLoop): boolean {
  return flowOf(withoutCasts(argument)).some((use) => {
    const callee = functionAround(use)?.statement;
    const isOwnLine = statementOf(use) === statementOf(argument);
    if (!writesThrough(use) || (!isOwnLine && (!callee || locksBefore(use, callee) || gilBlockAround(use) === "gil")))
      return false;
    // An index that the caller chooses may give each thread its own element.
    const index = isArray && use.parent?.is("subscript") ? use.parent.field("subscript") : undefined;
    return !index?.find(
      (part) => part.is("call") || variableOf(part)?.origin === "parameter" || parallel.isIdentity(part),
    );
  });
}

function checkLoop(parallel: ParallelLoop, { report }: RuleContext<CythonModel>): void {
  const reported = new Set<Variable>();
  const lines = parallel.loop.node?.field("body") ? [parallel.loop] : parallel.loop.descendants;
  for (const { node } of lines.filter(({ text }) => /[-+*/%&|^<>]=|\(/.test(text))) {
    for (const update of node?.findAll("augmented_assignment") ?? []) {
      const target = update.field("left");
      if (!target?.is("subscript", "attribute") || parallel.variesByThread(target) || isGuarded(update, parallel))
        continue;
      report({
        at: target,
        message: `All threads of the \`prange\` update the same ${quote(target.text)}, so updates are lost.`,
        advice:
          "Add up in a plain variable, which Cython reduces, or give each thread its own element by `threadid()`.",
      });
    }
    for (const argument of node?.findAll("argument_list").flatMap(({ children }) => children) ?? []) {
      const variable = withoutCasts(argument).is("address_of", "identifier")
        ? sharedLocalIn(argument, parallel)
        : undefined;
      if (!variable || reported.has(variable)) continue;
      const isArray = isKind(typeOfVariable(variable), "array");
      if (!isOverwritten(argument, isArray, parallel) || isGuarded(argument, parallel)) continue;
      reported.add(variable);
      report({
        at: argument,
        message: `All threads of the \`prange\` share ${quote(variable.name)}, and overwrite each other's values through this pointer.`,
        advice: isArray
          ? "Move the loop's body into a function that declares the array, so that each thread has its own."
          : `Assign to ${quote(variable.name)} inside the loop first, which makes it private to each thread.`,
      });
    }
  }
}

export default defineRule({
  id: "cython/prange-shared-write",
  language: cython,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "Threads of a `prange` loop that write to the same memory.",
    why: "Cython makes a variable private to each thread only if the loop assigns to it by name, and reduces only plain variables. So `total[0] += x` loses updates, and a scratch variable that a callee fills through `&scratch` is shared. Results are wrong, a little differently on each run.",
    exempt:
      "Reductions of plain variables; targets that depend on the loop variable, `threadid()` or a call; code under `with gil`, a lock or `if i == k`; `num_threads=1`. An index read from an array, as in a histogram, is taken to differ between threads.",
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
  checkFile(context) {
    for (const parallel of parallelLoops(context.model)) if (!parallel.isSingleThreaded) checkLoop(parallel, context);
  },
});
