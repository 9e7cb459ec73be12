import {
  type CythonNode,
  calleeName,
  calleeOf,
  callTaking,
  cython,
  isKind,
  isPlainExtern,
  isPythonObject,
  isWritten,
  parameterFor,
  referentsOf,
  resolve,
  signatureOf,
  signaturesAmong,
  typeOf,
  typeOfVariable,
  usesOf,
} from "../../parsers/cython/index.ts";
import { defineRule, insertBefore, quote, withParentheses } from "../../src/core/index.ts";

/** Whether a use reads one element by value. */
function readsElement(use: CythonNode): boolean {
  const element = use.fieldName === "value" && use.parent?.is("subscript") ? use.parent : undefined;
  if (!element || isKind(typeOf(element), "view") || isWritten(element)) return false;
  const whole = withParentheses(element.parent?.is("attribute") ? element.parent : element);
  if (whole.parent?.is("address_of", "delete_statement")) return false;
  const call = callTaking(whole);
  if (!call) return true;
  // An extern function may be a macro that assigns to its argument, and C++ may take it by reference.
  if (signaturesAmong(referentsOf(calleeOf(call))).some((callee) => callee.isExtern && !isPlainExtern(callee)))
    return false;
  const parameter = parameterFor(whole);
  if (parameter) return !parameter.syntax?.child("declarator")?.token("&");
  return /^(?:builtins|libc)\./.test(calleeName(call) ?? "") || isPythonObject(typeOf(calleeOf(call)));
}

function onlyMeasures(use: CythonNode): boolean {
  if (use.parent?.is("attribute")) return /^(?:shape|strides|ndim)$/.test(use.next?.text ?? "");
  return (
    calleeName(callTaking(use)) === "builtins.len" ||
    Boolean(use.parent?.is("comparison_operator") && use.parent.child("none"))
  );
}

function isConstTypedef(declared: CythonNode): boolean {
  const [name] = declared.children;
  return (
    name !== undefined &&
    resolve(name).some(
      (entity) =>
        entity.kind === "type" &&
        [entity.statement, ...entity.statement.descendants].some(
          (line) => line.model.outline.occurrences("const", line).length > 0,
        ),
    )
  );
}

export default defineRule({
  id: "cython/readonly-memoryview",
  language: cython,
  severity: "warning",
  optIn: true,
  fixes: "safe",
  docs: {
    summary: "A memoryview parameter that is only read but is not `const`.",
    why: "Without `const`, Cython asks for a writable buffer, so the function raises ValueError for read-only input: a memory-mapped file, a broadcast array, bytes, or data shared between processes.",
    exempt: [
      "Views that are written, sliced or passed on, have an element given to an extern function, or have an element's address taken, and views of anything but integers and floats.",
    ],
    fix: "Safe: adds `const`.",
    bad: { "head.pyx": "def head(double[::1] values):\n    return values[0]\n" },
    good: { "head.pyx": "def head(const double[::1] values):\n    return values[0]\n" },
  },
  triggers: /\[/,
  worthParsing: (model, { index }) => /^(?:def|async)$/.test(model.outline.codeAt(index)?.keyword ?? ""),
  visit: {
    function_definition(node, { report }) {
      const signature = signatureOf(node);
      for (const parameter of signature.isC ? [] : signature.parameters) {
        const declared = parameter.syntax?.field("type");
        const type = typeOfVariable(parameter);
        if (!declared || type.kind !== "view" || type.syntax.parent !== declared || declared.token("const")) continue;
        if (!isKind(type.element, "integer", "float") || isConstTypedef(declared)) continue;
        const uses = usesOf(parameter);
        if (!uses.some(readsElement) || !uses.every((use) => readsElement(use) || onlyMeasures(use))) continue;
        report({
          at: parameter.at,
          message: `${quote(parameter.name)} is only read, but without \`const\` a read-only array raises ValueError.`,
          advice: `Declare ${quote(parameter.name)} as \`const\`.`,
          anchor: signature.statement.start,
          fix: { title: "Add `const`", edits: [insertBefore(declared, "const ")] },
        });
      }
    },
  },
});
