import {
  assignmentTo,
  type CythonNode,
  definitionsOf,
  homeOf,
  isLocal,
  readsOf,
  type Statement,
  scopeAround,
  showsAllReads,
  targetsOf,
  type Variable,
  variableOf,
  wordsOfTargets,
} from "../../parsers/cython/index.ts";
import { quote } from "../../src/core/index.ts";
import { defineHygieneRule } from "./shared/define.ts";
import { isMarkedUnused, markUnused } from "./shared/renames.ts";

function isNamedInBody(name: string, { model, end, extent }: Statement): boolean {
  return model.outline.occurrences(name, { start: end, end: extent.end }).length > 0;
}

/** A shortcut that spares parsing most loops. */
function mayIgnoreTarget(line: Statement): boolean {
  return wordsOfTargets(line).some((word) => !isMarkedUnused(word) && !isNamedInBody(word, line));
}

function isUnused(target: CythonNode, variable: Variable, loop: Statement): boolean {
  const { model } = loop;
  if (!isLocal(variable))
    return model.identifiers(variable.name).every((use) => use.start <= target.start || assignmentTo(use));
  const reads = readsOf(variable);
  const mayHoldTarget = (read: CythonNode) =>
    scopeAround(read) !== homeOf(variable) ||
    definitionsOf(read).some((write) => write?.at === target) ||
    definitionsOf(read).every((write) => !write);
  return showsAllReads(homeOf(variable), variable.name) && !reads.some(mayHoldTarget);
}

export default defineHygieneRule({
  id: "hygiene/unused-loop-variable",
  severity: "warning",
  fixes: "safe",
  docs: {
    summary: "A loop variable that the loop never uses.",
    why: "The body may use another variable by mistake. If not, a leading underscore tells the reader that only the number of rounds matters.",
    exempt: ["Names that start with `_` or `unused`, and variables whose last value is read after the loop."],
    fix: "Safe: starts the name with `_`, in its declaration too. There is none if the function reads the variable elsewhere.",
    bad: { "mod.pyx": "def repeat(action, int n):\n    for i in range(n):\n        action()\n" },
    good: { "mod.pyx": "def repeat(action, int n):\n    for _i in range(n):\n        action()\n" },
  },
  triggers: /for\b/,
  checkFile({ model, report }) {
    for (const loop of model.regions().filter(mayIgnoreTarget)) {
      for (const target of targetsOf(loop.node)) {
        const variable = isMarkedUnused(target.text) ? undefined : variableOf(target);
        if (!variable || isNamedInBody(target.text, loop) || !isUnused(target, variable, loop)) continue;
        report({
          at: target,
          anchor: loop.start,
          message: `The loop never uses ${quote(target.text)}.`,
          advice: "Start its name with `_` if that is meant.",
          fix: isLocal(variable) && readsOf(variable).length === 0 ? markUnused(variable) : undefined,
          noFixBecause: "the variable is used elsewhere, or the new name is taken",
        });
      }
    }
  },
});
