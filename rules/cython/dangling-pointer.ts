import {
  assignmentTo,
  type CythonModel,
  type CythonNode,
  cython,
  destinationType,
  dottedName,
  dyingOwnerOf,
  functionAround,
  isKind,
  isLocal,
  mayPointIntoLocal,
  mayReturnPointer,
  ownerAt,
  pointerSourceAt,
  returnTypeOf,
  rootOf,
  scopeAround,
  scopeOf,
  statementOf,
  temporaryBehind,
  typeOf,
  typeOfVariable,
  UNKNOWN,
  usesOf,
  variableOf,
} from "../../parsers/cython/index.ts";
import { defineRule, quote, type RuleContext } from "../../src/core/index.ts";

/** Whether the target of an assignment outlives the call: a global, or a field of a parameter or of the result. */
function outlivesCall(target: CythonNode): boolean {
  const variable = variableOf(rootOf(target));
  if (!variable || !functionAround(target)) return false;
  if (!isLocal(variable)) return true;
  if (target.is("identifier") || !isKind(typeOfVariable(variable), "extension", "pointer")) return false;
  return variable.origin === "parameter" || usesOf(variable).some(({ parent }) => parent?.is("return_statement"));
}

/** A pointer that is set, used and set back within the function does no harm. */
function isResetLater(target: CythonNode): boolean {
  const { model, extent } = scopeAround(target);
  const name = target.field("attribute")?.text ?? rootOf(target).text;
  return model.identifiers(name, { start: target.end, end: extent.end }).some((later) => {
    const whole = dottedName(later);
    const isOtherBranch =
      !statementOf(target).ancestors.includes(statementOf(whole).parent ?? statementOf(whole)) &&
      statementOf(whole).parent?.keyword !== "finally";
    return whole.spelling === target.spelling && assignmentTo(whole) && !isOtherBranch;
  });
}

function checkEscape(value: CythonNode, how: string, { report }: RuleContext<CythonModel>): void {
  const owner = dyingOwnerOf(value);
  if (!owner) return;
  const isObject = isKind(typeOfVariable(owner), "object", "buffer", "view", "unknown");
  report({
    at: value,
    message: `The pointer that is ${how} points into ${quote(owner.name)}, which is freed when the function returns.`,
    advice: isObject
      ? `Keep a reference to ${quote(owner.name)} for as long as the pointer is used, or copy the data.`
      : "Copy the value, or put it in memory that outlives the call.",
  });
}

function checkTemporary(value: CythonNode, { report }: RuleContext<CythonModel>): void {
  const call = temporaryBehind(value);
  if (!call || !isKind(destinationType(value) ?? typeOf(value), "pointer")) return;
  report({
    at: value,
    message: `The pointer outlives the temporary that ${quote(call.text)} returns, and then reads freed memory.`,
    advice: "Store the result in a variable first, and take the pointer from that.",
  });
}

function returnTypeAround(node: CythonNode) {
  const owner = functionAround(node);
  return owner ? returnTypeOf(owner) : UNKNOWN;
}

function checkAssignment(node: CythonNode, context: RuleContext<CythonModel>): void {
  const [target, value] = [node.field("left"), node.field("right")];
  if (!target || !value || !node.is("assignment")) return;
  checkTemporary(value, context);
  if (dyingOwnerOf(value) && isKind(typeOf(target), "pointer") && outlivesCall(target) && !isResetLater(target)) {
    checkEscape(value, `stored in ${quote(target.text)}`, context);
  }
}

export default defineRule({
  id: "cython/dangling-pointer",
  language: cython,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A pointer that outlives the local object or temporary that it points into.",
    why: "A `char*` taken from a bytes object holds no reference to it. If the pointer is returned or stored and the object is a local, the memory is freed on return, and later reads give garbage or crash. The same goes for NumPy arrays, C and C++ locals, and `f().c_str()`.",
    exempt:
      "Owners that are parameters or literals, or that are also stored or passed on; a pointer used within one expression, or reset before the function ends; copies into a `string`.",
    fix: "None: someone must decide who owns the memory.",
    bad: { "label.pyx": "cdef const char* to_c(str text):\n    encoded = text.encode()\n    return encoded\n" },
    good: { "label.pyx": "cdef bytes to_c(str text):\n    encoded = text.encode()\n    return encoded\n" },
  },
  triggers: /return\b|\.\w+(?:\[[^\]\n]*\])? *=(?!=)|global\b|\)\.(?:c_str|data)\(/,
  worthParsing(model, { index, 0: text }) {
    if (text.endsWith("(")) return true;
    if (text !== "return") return text !== "global" && mayPointIntoLocal(model, index + text.length);
    const owner = pointerSourceAt(model, index + text.length) && ownerAt(model, index);
    if (!owner || (owner.keyword === "def" && !owner.text.includes("->"))) return false;
    return mayReturnPointer(owner) && mayPointIntoLocal(model, index + text.length);
  },
  checkFile(context) {
    // An assignment to a global has no mark of its own.
    const { model } = context;
    for (const line of model.outline.occurrences("global").flatMap((offset) => model.regionsAt(offset))) {
      for (const name of line.text.match(/\w+/g)?.slice(1) ?? []) {
        for (const offset of model.outline.occurrences(name, scopeOf(line).extent)) {
          const equals = /^\w+ *=/.exec(model.code.slice(offset, offset + name.length + 20))?.[0];
          const assignment =
            equals && mayPointIntoLocal(model, offset + equals.length) ? model.nodeAt(offset)?.parent : undefined;
          if (assignment) checkAssignment(assignment, context);
        }
      }
    }
  },
  visit: {
    return_statement(node, context) {
      const [value] = node.children;
      if (!value || !isKind(returnTypeAround(node), "pointer")) return;
      checkEscape(value, "returned", context);
      checkTemporary(value, context);
    },
    init_declarator(node, context) {
      const value = node.field("value");
      if (value) checkTemporary(value, context);
    },
    assignment: checkAssignment,
  },
});
