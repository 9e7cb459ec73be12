import {
  type CythonNode,
  cython,
  functionAround,
  losesExceptions,
  mayBeNull,
  pointerGrownInPlace,
  possibleAcquisitionsIn,
  runsWithoutGil,
  statementOf,
  untestedUseOf,
  useOfValue,
} from "../../parsers/cython/index.ts";
import { defineRule, insertAfter, quote, type Report } from "../../src/core/index.ts";

function whyNoTestFits(call: CythonNode): string | undefined {
  const [line, owner] = [statementOf(call), functionAround(call)];
  if (runsWithoutGil(call)) return "the code runs without the GIL";
  if (owner && losesExceptions(owner)) return "the function cannot raise";
  if (line.container?.role === "block" || line.role === "block") return "a `cdef:` block cannot hold a test";
  const isAlone =
    !call.closest("block") && line.tree.root.findAll("assignment", "init_declarator", "named_expression").length === 1;
  return isAlone && !line.opensBlock && !call.closest("conditional_expression")
    ? undefined
    : "the allocation is not alone on its line";
}

function fixFor(call: CythonNode): Pick<Report, "fix" | "noFixBecause"> {
  const [use, noFixBecause] = [useOfValue(call), whyNoTestFits(call)];
  const [target] = use.kind === "assign" ? use.targets : [];
  if (noFixBecause || !target) return { noFixBecause };
  const { file, start, end, parent } = statementOf(call);
  const indent = file.indentAt(start);
  const step = parent ? indent.slice(file.indentAt(parent.start).length) : "    ";
  const test = `\n${indent}if ${file.slice(target)} == NULL:\n${indent}${step}raise MemoryError()`;
  const edits = [insertAfter(file.lineAround(end), test)];
  return {
    fix: { title: "Raise MemoryError for NULL", edits, unsafeBecause: "what was acquired earlier may then leak" },
  };
}

export default defineRule({
  id: "cython/unchecked-allocation",
  language: cython,
  severity: "warning",
  optIn: true,
  fixes: "unsafe",
  docs: {
    summary: "An allocation whose result is used with no test for NULL.",
    why: "`malloc` and its kin return NULL for a size that is too large, as a negative count from a caller is. The first use then crashes the interpreter where it could have raised MemoryError. `p = realloc(p, n)` also loses the old block when it fails. Projects tend to test nearly everywhere or nearly nowhere, so the rule is opt-in.",
    exempt: [
      "Any test before the use, also in a callee or an `assert`.",
      "A result that is only returned, stored or released.",
      "`new`.",
      "Wrappers that raise.",
      "A library's acquirer counts only if most of its callers test it.",
    ],
    fix: "Unsafe: adds a test that raises MemoryError, which may leak what was acquired earlier. There is none for `realloc` in place, without the GIL, in a function that cannot raise, or in a `cdef:` block.",
    bad: {
      "row.pyx":
        "from libc.stdlib cimport malloc\n\ncdef int* row(size_t n) except NULL:\n    cdef int* cells = <int*>malloc(n * sizeof(int))\n    cells[0] = 1\n    return cells\n",
    },
    good: {
      "row.pyx":
        "from libc.stdlib cimport malloc\n\ncdef int* row(size_t n) except NULL:\n    cdef int* cells = <int*>malloc(n * sizeof(int))\n    if cells == NULL:\n        raise MemoryError()\n    cells[0] = 1\n    return cells\n",
    },
  },
  triggers: /def\b/,
  checkFile({ model, report }) {
    for (const call of possibleAcquisitionsIn(model)) {
      const grown = pointerGrownInPlace(call);
      const use = !grown && mayBeNull(call) ? untestedUseOf(call) : undefined;
      if (grown) {
        report({
          at: call,
          message: `If this fails, NULL replaces ${quote(grown.text)}, and the old block is lost.`,
          advice: `Put the result in another variable, and assign ${quote(grown.text)} once it is known not to be NULL.`,
          noFixBecause: "it needs a new variable",
        });
      } else if (use) {
        report({
          at: call,
          message: `If this returns NULL, the use of ${quote(use.text)} on line ${model.file.lineOf(use.start)} crashes.`,
          advice: "Test the result, and raise MemoryError if it is NULL.",
          related: [{ at: use, label: "used here without a test" }],
          ...fixFor(call),
        });
      }
    }
  },
});
