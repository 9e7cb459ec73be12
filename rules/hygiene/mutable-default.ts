import {
  type CythonNode,
  calleeName,
  functionAt,
  isKind,
  isStringLine,
  statementOf,
  typeOfVariable,
  type Variable,
} from "../../parsers/cython/index.ts";
import { type Fix, insertLineAbove, replace, withoutParentheses } from "../../src/core/index.ts";
import { defineHygieneRule } from "./shared/define.ts";

function isMutable(value: CythonNode): boolean {
  if (value.is("call")) return /^builtins\.(?:list|dict|set|bytearray)$/.test(calleeName(value) ?? "");
  return value.is("list", "dictionary", "set", "list_comprehension", "dictionary_comprehension", "set_comprehension");
}

function fixFor(parameter: Variable, value: CythonNode): Fix | undefined {
  const { name, statement, syntax } = parameter;
  const [top] = statement.descendants;
  const first = top && isStringLine(top) ? top.next : top;
  const refusesNone =
    syntax?.field("nullness")?.token("not") ||
    syntax?.field("annotation") ||
    !isKind(typeOfVariable(parameter), "object");
  if (!first || refusesNone) return undefined;
  const indent = first.file.indentAt(first.start);
  const step = indent.slice(statement.file.indentAt(statement.start).length);
  const creation = insertLineAbove(first, `if ${name} is None:\n${indent}${step}${name} = ${value.file.slice(value)}`);
  return {
    title: "Create it in each call",
    edits: [replace(value, "None"), { ...creation, sortKey: name }],
    unsafeBecause: "the function may keep state in it on purpose, and `None` gets a new meaning",
  };
}

export default defineHygieneRule({
  id: "hygiene/mutable-default",
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "A list, dict or set as a parameter's default.",
    why: "The default is made once, so what one call adds to it is still there in the next.",
    exempt: ["Tuples and other values that cannot change."],
    fix: "Unsafe: makes the default `None`, and creates the value at the start of the function. There is none for a parameter that does not take `None`.",
    bad: { "mod.pyx": "def collect(item, items=[]):\n    items.append(item)\n    return items\n" },
    good: {
      "mod.pyx":
        "def collect(item, items=None):\n    if items is None:\n        items = []\n    items.append(item)\n    return items\n",
    },
  },
  triggers: /=(?:[\s\\(]|#.*\n)*(?:[[{]|list\b|dict\b|set\b|bytearray\b)/,
  worthParsing: (model, { index }) => model.outline.codeAt(index)?.role !== "plain",
  visit: {
    c_parameter(node, { report }) {
      const value = node.field("value");
      if (!value || !isMutable(withoutParentheses(value))) return;
      const parameter = functionAt(statementOf(node))?.parameters.find(({ syntax }) => syntax === node);
      report({
        at: node,
        anchor: statementOf(node).start,
        message: "All calls share this default, so a change to it carries over to the next.",
        advice: "Make the default `None`, and create the value in the function.",
        fix: parameter && fixFor(parameter, value),
        noFixBecause: "the parameter does not take `None`, or the function has no block to create the value in",
      });
    },
  },
});
