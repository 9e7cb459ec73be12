import { basename, dirname } from "node:path";
import { buildValues, type CythonModel, cython, headerValue, modulesIn, rootsOf } from "../../parsers/cython/index.ts";
import { defineRule } from "../../src/core/index.ts";
import { addHeaderLine } from "./shared/directive-edits.ts";

const DIRECTIVE = "freethreading_compatible";

export default defineRule({
  id: "cython/freethreading-undeclared",
  language: cython,
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "A module that does not declare `freethreading_compatible`, beside one that does.",
    why: "Importing one module without the declaration turns the GIL back on for the whole process on free-threaded Python, which undoes the work on all the others.",
    exempt: ["Modules that set the directive to False, included files, and builds that set it."],
    fix: "Unsafe: adds the directive, which claims that the module is thread-safe.",
    bad: { "fast.pyx": "# cython: freethreading_compatible=True\n", "extra.pyx": "ANSWER = 2\n" },
    good: {
      "fast.pyx": "# cython: freethreading_compatible=True\n",
      "extra.pyx": "# cython: freethreading_compatible=True\nANSWER = 2\n",
    },
  },
  triggers: /^/,
  checkFile({ model, report }) {
    if (model.kind !== "pyx" || headerValue(model, DIRECTIVE) !== undefined) return;
    const declares = (other: CythonModel) => headerValue(other, DIRECTIVE) === "True";
    const sibling = modulesIn(model.project, dirname(model.file.path)).find(declares);
    if (
      !sibling ||
      !rootsOf(model).includes(model) ||
      buildValues(model, DIRECTIVE).some((value) => value !== undefined)
    )
      return;
    report({
      at: model.file.line(1),
      message: `Unlike ${basename(sibling.file.path)}, this module does not declare \`${DIRECTIVE}\`, so importing it turns the GIL back on.`,
      advice: `Set \`${DIRECTIVE}\` to True if the module is thread-safe, and to False if it is not.`,
      fix: {
        title: `Set \`${DIRECTIVE}=True\``,
        edits: [addHeaderLine(model, `${DIRECTIVE}=True`)],
        unsafeBecause: "it claims that the module is thread-safe",
      },
    });
  },
});
