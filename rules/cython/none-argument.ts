import {
  assignmentTo,
  blocksInFunction,
  type CythonNode,
  cython,
  directiveAt,
  functionAround,
  isKind,
  isTested,
  referentsOf,
  type Signature,
  signatureOf,
  statementOf,
  testsAround,
  typeOfVariable,
  usesOf,
} from "../../parsers/cython/index.ts";
import { defineRule, insertAfter, quote } from "../../src/core/index.ts";

/** Whether the function cannot return without having evaluated the node. */
function isAlwaysReached(node: CythonNode, { statement }: Signature): boolean {
  if (
    functionAround(node)?.statement !== statement ||
    testsAround(node).length > 0 ||
    node.closest(
      "lambda",
      "for_in_clause",
      "generator_expression",
      "list_comprehension",
      "set_comprehension",
      "dictionary_comprehension",
    )
  )
    return false;
  const line = statementOf(node);
  if (/^(?:elif|except|assert)$/.test(line.keyword) || blocksInFunction(node).some(({ keyword }) => keyword !== "with"))
    return false;
  const leavesAt = (word: string, end: number) =>
    statement.model.outline.occurrences(word, { start: statement.start, end }).length > 0;
  return !leavesAt("return", line.start) && !leavesAt("yield", statement.last.end);
}

function isCMember(use: CythonNode): boolean {
  const members = use.fieldName === "object" && use.parent ? referentsOf(use.parent) : [];
  return (
    members.length > 0 &&
    members.every(
      (member) => member.kind === "variable" || (member.kind === "function" && signatureOf(member.syntax).isC),
    )
  );
}

export default defineRule({
  id: "cython/none-argument",
  language: cython,
  severity: "error",
  optIn: true,
  fixes: "safe",
  docs: {
    summary: "A parameter of an extension type that accepts None and is used as if it could not be.",
    why: "`def f(Node node)` lets None through, and Cython then reads C fields and calls C methods on it unchecked. A caller's mistake gives garbage or a crash instead of a TypeError.",
    exempt:
      "Parameters with `not None`, `or None` or a default that may be None, annotations (which reject None), functions that test or pass on the parameter first or may leave before using it, and `nonecheck=True`.",
    fix: "Safe: adds `not None`, which turns undefined behaviour into a TypeError.",
    bad: { "node.pyx": "cdef class Node:\n    cdef double weight\n\ndef weigh(Node node):\n    return node.weight\n" },
    good: {
      "node.pyx":
        "cdef class Node:\n    cdef double weight\n\ndef weigh(Node node not None):\n    return node.weight\n",
    },
  },
  triggers: /\bdef\s/,
  worthParsing: (model, { index }) => /\([\s\S]*\w\s+\w/.test(model.outline.codeAt(index)?.text ?? ""),
  visit: {
    function_definition(node, { report }) {
      const signature = signatureOf(node);
      const { statement } = signature;
      if (
        signature.isC ||
        statement.keyword === "async" ||
        directiveAt(statement, "nonecheck").has(true) ||
        directiveAt(statement, "allow_none_for_extension_args").has(false)
      )
        return;
      for (const parameter of signature.parameters.slice(signature.class && !signature.isStatic ? 1 : 0)) {
        const { syntax, at, value, name } = parameter;
        if (
          !syntax?.child("declarator") ||
          syntax.field("nullness") ||
          (value && !value.is("call")) ||
          !isKind(typeOfVariable(parameter), "extension")
        )
          continue;
        const uses = usesOf(parameter);
        const [first] = uses;
        if (
          !first ||
          uses.some((use) => isTested(use) || assignmentTo(use)) ||
          !isCMember(first) ||
          !isAlwaysReached(first, signature)
        )
          continue;
        report({
          at,
          message: `${quote(name)} accepts None, and ${quote(first.parent?.text ?? name)} then reads invalid memory.`,
          advice: `Declare ${quote(name)} with \`not None\`.`,
          anchor: statement.start,
          fix: { title: "Add `not None`", edits: [insertAfter(at, " not None")] },
        });
      }
    },
  },
});
