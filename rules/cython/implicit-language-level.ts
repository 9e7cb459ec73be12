import {
  type CythonModel,
  type CythonNode,
  cython,
  directiveAt,
  isImplicitlyRelative,
  isKind,
  languageLevelOf,
  operationOf,
  rejectsDouble,
  rootsOf,
  typeOf,
} from "../../parsers/cython/index.ts";
import { defineRule, quote, type RuleContext } from "../../src/core/index.ts";
import { addHeaderLine } from "./shared/directive-edits.ts";

function reportAt(at: CythonNode, what: string, advice: string, { model, report }: RuleContext<CythonModel>): void {
  if (languageLevelOf(model) !== "unset") return;
  report({
    at,
    message: `Nothing sets \`language_level\`, so Cython 3 reads this file as Python 3, where ${what}.`,
    advice: `${advice}, or set \`language_level=2\`.`,
    fix: {
      title: "Set `language_level=2`",
      edits: rootsOf(model).map((root) => addHeaderLine(root, "language_level=2")),
      unsafeBecause: "the whole module then keeps Python 2's division, strings and imports",
    },
  });
}

/** `print(a, b)` may parse as the statement too. */
function checkPrint(node: CythonNode, context: RuleContext<CythonModel>): void {
  const first = node.allChildren[1];
  if (first && !first.text.startsWith("("))
    reportAt(node, "a `print` statement does not compile", "Call `print()`", context);
}

function checkDivision(node: CythonNode, context: RuleContext<CythonModel>): void {
  if (operationOf(node)?.operator !== "/" || !node.children.every((operand) => isKind(typeOf(operand), "integer")))
    return;
  if (!rejectsDouble(node) || directiveAt(node, "cdivision").has(true)) return;
  reportAt(node, `${quote(node.text)} is a \`double\` and does not compile as an integer`, "Write `//`", context);
}

function checkCimport(node: CythonNode, context: RuleContext<CythonModel>): void {
  const modules = node.is("import_statement") ? node.fields("name") : node.fields("module_name");
  const sibling = node.token("cimport") && modules.map((item) => item.field("name") ?? item).find(isImplicitlyRelative);
  if (sibling)
    reportAt(
      sibling,
      `${quote(sibling.text)} is not looked for beside it`,
      "Write the package's name or a dot before it",
      context,
    );
}

export default defineRule({
  id: "cython/implicit-language-level",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "Python 2 code in a module that sets no `language_level`, which Cython 3 reads as Python 3.",
    why: "The default language level was 2 in Cython 0.29, and is 3 since Cython 3. Three things then stop compiling: a `print` statement, `/` on C integers where an integer is needed, and a cimport of a module beside the file without a dot or its package's name.",
    exempt: [
      "Modules whose header or build files mention a language level, and builds that require Cython 3.",
      "Division under `cdivision=True`.",
      "Cimports where the build is not `setup.py` alone or gives an include path.",
    ],
    fix: "Unsafe: sets `language_level=2` in the module's header, as Cython 0.29 assumed.",
    bad: {
      "half.pyx": "cdef int half(int n):\n    return n / 2\n",
      "setup.py": "from Cython.Build import cythonize\n",
    },
    good: {
      "half.pyx": "cdef int half(int n):\n    return n // 2\n",
      "setup.py": "from Cython.Build import cythonize\n",
    },
  },
  triggers: /print|cimport|\/(?<!\/\/)(?!\/)/,
  worthReading: (model) => languageLevelOf(model) === "unset",
  visit: {
    print_statement: checkPrint,
    binary_operator: checkDivision,
    import_statement: checkCimport,
    import_from_statement: checkCimport,
  },
});
