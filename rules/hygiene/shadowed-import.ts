import { type CythonModel, importsIn, scopeInside, scopeOf, type Variable } from "../../parsers/cython/index.ts";
import { groupBy, quote } from "../../src/core/index.ts";
import { defineHygieneRule } from "./shared/define.ts";

/** What follows a name that is being used, and cannot follow one that is being declared. */
const AFTER_USE = /[.(]| +(?!in\b|not\b|or\b|from\b)\w/y;

function localsNamed(model: CythonModel, name: string): Variable[] {
  const mayDeclare = (offset: number) => {
    AFTER_USE.lastIndex = offset + name.length;
    return !model.project.usesShortcuts || !AFTER_USE.test(model.code);
  };
  const lines = model.outline
    .occurrences(name)
    .filter(mayDeclare)
    .flatMap((offset) => model.regionsAt(offset));
  const scopes = new Set(lines.map((line) => (line.role === "function" ? scopeInside(line) : scopeOf(line))));
  return [...scopes].flatMap((scope) => {
    const [local] = scope.isFunction ? [...scope.declared(name), ...scope.undeclared(name)] : [];
    return local?.kind === "variable" ? local : [];
  });
}

export default defineHygieneRule({
  id: "hygiene/shadowed-import",
  severity: "warning",
  fixes: "none",
  docs: {
    summary: "A local variable or parameter with the name of one of the file's imports.",
    why: "The function can no longer use the import, and a reader may take the one for the other.",
    exempt: ["Methods and fields, which hide nothing, and imports inside the function."],
    fix: "None: a new name has to be chosen, and callers may pass a parameter by name.",
    bad: { "mod.pyx": "import time\n\ndef speed(distance, time):\n    return distance / time\n" },
    good: { "mod.pyx": "import time\n\ndef speed(distance, seconds):\n    return distance / seconds\n" },
  },
  triggers: /import/,
  checkFile({ model, report }) {
    const globals = importsIn(model).filter(({ name, statement }) => name !== "*" && !scopeOf(statement).owner);
    for (const [name, [imported]] of groupBy(globals, (global) => global.name)) {
      for (const local of localsNamed(model, name)) {
        report({
          at: local.at,
          anchor: local.statement.start,
          message: `${quote(name)} hides the import of that name in this function.`,
          advice: "Give it another name.",
          related: [{ at: imported.at, label: "imported here" }],
        });
      }
    }
  },
});
