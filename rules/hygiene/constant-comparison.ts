import { type CythonNode, literalKey } from "../../parsers/cython/index.ts";
import { quote, withoutParentheses } from "../../src/core/index.ts";
import { defineHygieneRule } from "./shared/define.ts";

const isLiteral = (node: CythonNode | undefined) =>
  node !== undefined && withoutParentheses(node).is("integer", "float", "string") && literalKey(node) !== undefined;

export default defineHygieneRule({
  id: "hygiene/constant-comparison",
  severity: "warning",
  fixes: "none",
  docs: {
    summary: "A comparison of two literals.",
    why: "Its result never changes, so a variable was probably meant on one side.",
    exempt: ["Named constants, and the placeholders of a template."],
    fix: "None: the missing variable has to be chosen.",
    bad: { "mod.pyx": "def is_first(n):\n    return 1 == 1\n" },
    good: { "mod.pyx": "def is_first(n):\n    return n == 1\n" },
  },
  // An operator that follows the end of a number or string.
  triggers: /(?:[<>]|[=!]=|\b(?:is|in|not)\b)(?<=(?:\b\d[\w.]*|["'])(?:[\s\\)]|#.*\n)*(?:[<>]|[=!]=|is|in|not))/,
  visit: {
    comparison_operator(node, { model, report }) {
      if (!isLiteral(node.children[0]) || !isLiteral(node.children[1]) || model.placeholdersIn(node).length > 0) return;
      report({
        at: node,
        message: `${quote(node.text)} compares two constants.`,
        advice: "Put the variable that was meant on one side.",
      });
    },
  },
});
