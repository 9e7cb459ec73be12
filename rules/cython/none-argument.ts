import {
  assignmentTo,
  type Body,
  bodyOfFunction,
  type CythonNode,
  calleeOf,
  cython,
  directiveAt,
  isKind,
  isTested,
  raisesOf,
  referentsOf,
  type Signature,
  type Step,
  signatureOf,
  signaturesAmong,
  typeOfVariable,
  usesOf,
  type Variable,
} from "../../parsers/cython/index.ts";
import { defineRule, insertAfter, quote } from "../../src/core/index.ts";
import { findPath } from "../../src/flow/index.ts";

/** Whether Cython reads the object's memory to get this member: a C field, or a method from its table. */
function readsThrough(use: CythonNode): boolean {
  const members = use.fieldName === "object" && use.parent ? referentsOf(use.parent) : [];
  const isInTable = (method: Signature) => method.isC && !method.isStatic && !method.isFinal;
  return (
    members.length > 0 &&
    members.every((member) => member.kind === "variable" || signaturesAmong([member]).some(isInTable))
  );
}

/** Whether its statement may run without evaluating a node, in a way that the graph does not show. */
function mayBeSkipped(node: CythonNode): boolean {
  const isLaterInChain = (part: CythonNode) =>
    part.parent?.is("comparison_operator") && part.parent.children.indexOf(part) > 1;
  return [node, ...node.ancestors()].some(
    (part) =>
      isLaterInChain(part) ||
      /^(?:lambda|size_of|address_of|assert_statement)$|_comprehension|generator/.test(part.type),
  );
}

/** Whether a call with None cannot return, or raise an exception of its own, before it gets to a node. */
function isAlwaysReached(node: CythonNode, { graph }: Body): boolean {
  const steps = graph.nodesAt(node);
  const mayLeave = (part: CythonNode) =>
    part.is("call") && signaturesAmong(referentsOf(calleeOf(part))).some((callee) => raisesOf(callee).length > 0);
  const isWayOut = (step: Step) =>
    step === graph.exit ||
    step === graph.raised ||
    graph.partsOf(step).some((part) => part.end <= node.start && mayLeave(part));
  const detour = findPath(graph.entry, {
    to: isWayOut,
    avoiding: (step) => steps.includes(step),
    follows: ({ kind, to }) => kind !== "may-raise" || to !== graph.raised,
  });
  return steps.length > 0 && !mayBeSkipped(node) && !detour;
}

function acceptsNone(parameter: Variable): boolean {
  const { syntax, value } = parameter;
  if (!syntax?.child("declarator") || syntax.field("nullness") || (value && !value.is("call"))) return false;
  return isKind(typeOfVariable(parameter), "extension");
}

/** The first use of a parameter, if every call gets there and it reads through the parameter. */
function uncheckedUseOf(parameter: Variable, signature: Signature): CythonNode | undefined {
  const uses = usesOf(parameter);
  const [first] = uses;
  if (!first || uses.some((use) => isTested(use) || assignmentTo(use)) || !readsThrough(first)) return undefined;
  const body = bodyOfFunction(signature);
  return body && isAlwaysReached(first, body) ? first.parent : undefined;
}

function letsNoneIn({ isC, statement }: Signature): boolean {
  const isGenerator =
    statement.keyword === "async" || statement.model.outline.occurrences("yield", statement.extent).length > 0;
  const isChecked =
    directiveAt(statement, "nonecheck").has(true) || directiveAt(statement, "allow_none_for_extension_args").has(false);
  return !isC && !isGenerator && !isChecked;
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
    exempt: [
      "Parameters with `not None`, `or None` or a default that may be None, annotations (which reject None), functions that test or pass on the parameter first or may return or raise before using it, final methods (which may test `self`), and `nonecheck=True`.",
    ],
    fix: "Safe: adds `not None`, which turns undefined behaviour into a TypeError.",
    bad: { "node.pyx": "cdef class Node:\n    cdef double weight\n\ndef weigh(Node node):\n    return node.weight\n" },
    good: {
      "node.pyx":
        "cdef class Node:\n    cdef double weight\n\ndef weigh(Node node not None):\n    return node.weight\n",
    },
  },
  triggers: /def\b(?<!\wdef)/,
  visit: {
    function_definition(node, { report }) {
      const signature = signatureOf(node);
      const parameters = signature.parameters.slice(signature.class && !signature.isStatic ? 1 : 0).filter(acceptsNone);
      for (const parameter of parameters.length > 0 && letsNoneIn(signature) ? parameters : []) {
        const use = uncheckedUseOf(parameter, signature);
        if (!use) continue;
        report({
          at: parameter.at,
          message: `${quote(parameter.name)} accepts None, and ${quote(use.text)} then reads invalid memory.`,
          advice: `Declare ${quote(parameter.name)} with \`not None\`.`,
          related: [{ at: use, label: "read here" }],
          anchor: signature.statement.start,
          fix: { title: "Add `not None`", edits: [insertAfter(parameter.at, " not None")] },
        });
      }
    },
  },
});
