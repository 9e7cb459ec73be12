import {
  argumentOf,
  assignmentsOf,
  type CythonModel,
  type CythonNode,
  calleeOf,
  constantValue,
  cython,
  dottedName,
  functionAround,
  inheritedSignatures,
  isCalled,
  isLocal,
  isPlainC,
  isPythonObject,
  moduleFiles,
  referentsOf,
  risksOf,
  type Signature,
  type Statement,
  signatureOf,
  statementBefore,
  testsAround,
  typeOf,
  typeOfVariable,
  valueUsesOf,
  variableOf,
  withOverrides,
  withoutCasts,
} from "../../parsers/cython/index.ts";
import {
  defineRule,
  insertAfter,
  quote,
  type Report,
  type RuleContext,
  replace,
  withoutParentheses,
} from "../../src/core/index.ts";

function isSameValue(a: CythonNode, b: CythonNode): boolean {
  const [left, right] = [withoutCasts(a), withoutCasts(b)];
  const value = constantValue(left);
  return value === undefined ? left.spelling === right.spelling : value === constantValue(right);
}

/** Whether a call can leave a Python error set, or never come back. */
function maySetError(call: CythonNode, isUnchecked: boolean): boolean {
  const referents = referentsOf(calleeOf(call));
  if (referents.length === 0) return !isPythonObject(typeOf(calleeOf(call)));
  return referents.some((referent) => {
    if (referent.kind === "external") return referent.isCimport && !isPlainC(referent.path);
    if (referent.kind !== "function") return referent.kind === "variable" && !isPythonObject(typeOfVariable(referent));
    const callee = signatureOf(referent.syntax);
    if (callee.isExtern || !callee.definition || callee.clause?.kind === "value") return true;
    const risks = callee.isC || isUnchecked ? risksOf([callee.definition]) : undefined;
    return Boolean(risks?.has("sets-error") || risks?.has("unseen-call") || (isUnchecked && risks?.has("raises")));
  });
}

/** Whether the `return` follows, or hangs on the result of, a call that may have set an error. */
function passesErrorOn(node: CythonNode): boolean {
  const before = statementBefore(node)?.node;
  if (before?.is("raise_statement")) return true;
  const isBareCall = (call: CythonNode) => call.parent === before;
  if (before?.is("expression_statement") && before.findAll("call").some((call) => maySetError(call, isBareCall(call))))
    return true;
  const tested = testsAround(node).flatMap((test) => {
    const variables = test.findAll("identifier").flatMap((name) => variableOf(name) ?? []);
    const values = variables
      .filter(isLocal)
      .flatMap((variable) => assignmentsOf(variable).flatMap(({ syntax }) => syntax));
    return [test, ...values];
  });
  return tested.some((part) => part.findAll("call").some((call) => maySetError(call, false)));
}

function isCalledFromCython(signature: Signature): boolean {
  if (signature.halves.length > 1 || inheritedSignatures(signature).length > 0) return true;
  const name = signature.name?.text ?? "";
  return moduleFiles(signature.statement.model)
    .flatMap((file) => file.identifiers(name))
    .some((use) => isCalled(dottedName(use)));
}

function fixFor(signature: Signature): Pick<Report, "fix" | "noFixBecause"> {
  const root =
    inheritedSignatures(signature)
      .filter((halves) => halves[0]?.clause?.kind === "value")
      .at(-1)?.[0] ?? signature;
  const family = withOverrides(root).filter(({ clause }) => clause?.kind === "value");
  if (root.class?.unseenBase) return { noFixBecause: "a base class outside the project may declare the method" };
  if (family.some((member) => valueUsesOf(member).length > 0))
    return { noFixBecause: "the function is assigned to a pointer, whose type must match" };
  const edits = family.flatMap(({ clause }) => {
    const keyword = clause?.syntax.token("except");
    if (keyword || !clause?.value) return keyword ? insertAfter(keyword, "?") : [];
    const check = argumentOf(clause.syntax, "check");
    return check ? replace(check, "True") : insertAfter(clause.value, ", check=True");
  });
  return {
    fix: {
      title: "Use `except?`",
      edits,
      unsafeBecause: "the value then reaches callers as a result, which they may not expect",
    },
  };
}

function check(node: CythonNode, { model, report }: RuleContext<CythonModel>): void {
  const signature = functionAround(node);
  const sentinel = signature?.clause?.kind === "value" ? signature.clause.value : undefined;
  const [result] = node.children.map(withoutParentheses);
  if (!signature || !sentinel || !result) return;
  const arms = result.is("conditional_expression") ? result.children.filter((_, index) => index !== 1) : [result];
  const returned = arms.find((arm) => isSameValue(arm, sentinel));
  const { extent } = signature.statement;
  if (!returned || model.code.slice(extent.start, extent.end).includes("PyErr_")) return;
  if (passesErrorOn(returned) || !isCalledFromCython(signature)) return;
  report({
    at: node,
    message: `The function is declared ${quote(`except ${sentinel.text}`)}, so callers take this result for an exception that was never set, and may crash.`,
    advice: `Declare it ${quote(`except? ${sentinel.text}`)}, or raise an exception here.`,
    ...fixFor(signature),
  });
}

export default defineRule({
  id: "cython/returns-error-value",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "`return V` in a function declared `except V`.",
    why: "`except -1` promises that -1 always means an exception. A caller that gets -1 with none set unwinds anyway, which ends in SystemError or a crash.",
    exempt:
      "Functions that use `PyErr_*`, a `return` that follows or tests a call that may have set an error, and functions that no Cython code calls.",
    fix: "Unsafe: `except? V`, on the function and all that must agree with it, so that callers check before they unwind.",
    bad: {
      "find.pyx":
        "cdef int find(list items, x) except -1:\n    if x in items:\n        return items.index(x)\n    return -1\n\ndef has(items, x):\n    return find(items, x) >= 0\n",
    },
    good: {
      "find.pyx":
        "cdef int find(list items, x) except? -1:\n    if x in items:\n        return items.index(x)\n    return -1\n\ndef has(items, x):\n    return find(items, x) >= 0\n",
    },
  },
  triggers: /except(?:val| *[-\d(<]| +\w[\w.]*(?:\s+nogil|\s+with gil)?\s*:)/,
  checkFile(context) {
    const { model } = context;
    const isMarked = ({ text, keyword, decorators }: Statement) =>
      keyword === "def"
        ? decorators.some((line) => line.text.includes("exceptval"))
        : /\bexcept\b\s*[^\s?*+]/.test(text);
    for (const header of model.regions().filter((line) => line.role !== "plain" && isMarked(line))) {
      const value = /\bexcept\b\W*([\w.]+?)(?:\.0*)?\b/.exec(header.text)?.[1] ?? "";
      // The other spellings are constants and truth values.
      const mayMatch = ({ text }: Statement) =>
        text.includes("return") && (text.includes(value) || /[A-Z]{2}|True|False/.test(text));
      const lines = header.opensBlock ? header.descendants : [header];
      for (const node of lines.filter(mayMatch).flatMap((line) => line.node?.findAll("return_statement") ?? []))
        check(node, context);
    }
  },
});
