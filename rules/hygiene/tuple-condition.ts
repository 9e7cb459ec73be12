import { type CythonNode, statementOf } from "../../parsers/cython/index.ts";
import { type Fix, mayMention, replace, withParentheses } from "../../src/core/index.ts";
import { defineHygieneRule } from "./shared/define.ts";

function fixFor(tuple: CythonNode): Fix | undefined {
  const { file, children, parent } = tuple;
  const takesMessage = parent?.is("assert_statement") && parent.children.length === 1;
  if (children.length > (takesMessage ? 2 : 1) || tuple.text.includes("#")) return undefined;
  const items = children.map((item) => (item.text.includes("\n") ? `(${file.slice(item)})` : file.slice(item)));
  const space = /\w/.test(file.text[tuple.start - 1] ?? "") ? " " : "";
  return {
    title: "Test the first item",
    edits: [replace(tuple, space + items.join(", "))],
    unsafeBecause: "the condition can then be false",
  };
}

export default defineHygieneRule({
  id: "hygiene/tuple-condition",
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A tuple as the condition of `if`, `while` or `assert`.",
    why: 'A tuple that has items is always true, so `assert (ok, "message")` never fails.',
    exempt: ["The empty tuple."],
    fix: "Unsafe: makes the items of an `assert` its condition and message, or takes the comma out of a tuple of one.",
    bad: { "mod.pyx": 'def check(n):\n    assert (n > 0, "empty")\n' },
    good: { "mod.pyx": 'def check(n):\n    assert n > 0, "empty"\n' },
  },
  triggers: /(?:if|while|assert)[\s\\]*\(/,
  worthParsing: (model, { index }) => mayMention(model, model.outline.codeAt(index), /,/),
  visit: {
    tuple(node, { report }) {
      const whole = withParentheses(node);
      const isCondition = whole.fieldName === "condition" || (whole.parent?.is("assert_statement") && !whole.previous);
      if (!isCondition || node.children.every((item) => item.is("list_splat"))) return;
      report({
        at: node,
        anchor: statementOf(node).start,
        message: "This condition is a tuple, which is always true.",
        advice: "Remove the comma or the parentheses.",
        fix: fixFor(node),
        noFixBecause: "it is not clear what the tuple was meant to be",
      });
    },
  },
});
