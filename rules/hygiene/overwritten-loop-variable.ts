import { isLoop, loopsAmong, targetsOf, wordsOfTargets } from "../../parsers/cython/index.ts";
import { quote } from "../../src/core/index.ts";
import { defineHygieneRule } from "./shared/define.ts";
import { isMarkedUnused } from "./shared/renames.ts";

export default defineHygieneRule({
  id: "hygiene/overwritten-loop-variable",
  severity: "warning",
  fixes: "none",
  docs: {
    summary: "An inner loop that assigns an outer loop's variable.",
    why: "After the inner loop, the rest of the outer round sees the inner loop's last value. This is a common slip when a loop is copied.",
    exempt: ["Names that start with `_` or `unused`, and comprehensions, whose variables are their own."],
    fix: "None: which uses mean which variable has to be decided.",
    bad: {
      "mod.pyx": "def clear(grid):\n    for i in range(3):\n        for i in range(3):\n            grid[i, i] = 0\n",
    },
    good: {
      "mod.pyx": "def clear(grid):\n    for i in range(3):\n        for j in range(3):\n            grid[i, j] = 0\n",
    },
  },
  triggers: /for\b/,
  checkFile({ model, report }) {
    for (const inner of model.regions().filter(isLoop)) {
      const words = wordsOfTargets(inner);
      const outers = loopsAmong(inner.ancestors).filter((outer) =>
        wordsOfTargets(outer).some((word) => words.includes(word)),
      );
      const taken = outers.flatMap(({ node }) => targetsOf(node));
      for (const target of taken.length > 0 ? targetsOf(inner.node) : []) {
        const outer = taken.find(({ text }) => text === target.text);
        if (!outer || isMarkedUnused(target.text)) continue;
        report({
          at: target,
          anchor: inner.start,
          message: `This loop overwrites ${quote(target.text)}, the variable of a loop around it.`,
          advice: "Give one of them another name.",
          related: [{ at: outer, label: "the outer loop assigns it here" }],
        });
      }
    }
  },
});
