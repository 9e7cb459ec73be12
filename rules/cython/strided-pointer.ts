import { basename } from "node:path";
import {
  acceptsStrides,
  arrayBehind,
  type BufferType,
  type CythonModel,
  type CythonNode,
  calleeName,
  callTaking,
  cython,
  functionAround,
  isLoop,
  isReadAsArray,
  mindsLayout,
  ownerAt,
  parameterBehind,
  publicSourceOf,
  readsOverData,
  type Signature,
  typeOf,
  typeOfVariable,
  usesOf,
  type Variable,
  variableOf,
} from "../../parsers/cython/index.ts";
import {
  defineRule,
  type Edit,
  insertAfter,
  mayMention,
  oncePer,
  quote,
  type Report,
  type RuleContext,
  replace,
} from "../../src/core/index.ts";

function fixFor(signature: Signature, parameter: Variable, { kind, syntax }: BufferType): Edit | string {
  const last = syntax.children.at(-1);
  if (
    !last ||
    !(parameter.origin === "parameter" ? parameter.syntax : parameter.syntax?.parent)?.contains(syntax) ||
    syntax.file !== parameter.at.file
  )
    return "the layout is part of a typedef";
  const name = signature.name?.text ?? "";
  const { model } = signature.statement;
  if (
    !signature.isDef &&
    parameter.origin === "parameter" &&
    (signature.halves.length > 1 || signature.class || model.outline.occurrences(name).length > 1)
  ) {
    return "Cython code that declares or calls the function would have to change too";
  }
  if (kind === "buffer")
    return syntax.text.includes("mode") ? "the layout is spelled out" : insertAfter(last, ', mode="c"');
  return /^::?$/.test(last.text) ? replace(last, "::1") : "the layout is spelled out";
}

function remedyFor(signature: Signature, array: Variable): Pick<Report, "advice" | "fix" | "noFixBecause"> {
  const type = typeOfVariable(array);
  const advice = `Declare ${quote(array.name)} with ${type.kind === "view" ? "`::1`" : '`mode="c"`'}, or make a contiguous copy.`;
  const edit = "isContiguous" in type ? fixFor(signature, array, type) : "the array has no element type";
  if (typeof edit === "string") return { advice, noFixBecause: edit };
  return {
    advice,
    fix: { title: "Require a contiguous array", edits: [edit], unsafeBecause: "strided input now raises ValueError" },
  };
}

/** A function that takes even the type of an array's elements on trust has callers who prepare the array. */
function isTakenOnTrust(array: Variable): boolean {
  const asksForType = (use: CythonNode) =>
    use.next?.text === "dtype" || /^numpy\.PyArray_(?:TYPE|DESCR)$/.test(calleeName(callTaking(use)) ?? "");
  return array.origin === "parameter" && typeOfVariable(array).kind === "object" && !usesOf(array).some(asksForType);
}

/** Python code of the package calls such a module, and prepares the arrays. */
function isInPrivateModule({ statement }: Signature): boolean {
  return basename(statement.file.path).startsWith("_");
}

/** A wrapper with no docstring and no loop of its own is there for the project's own code and tests. */
function isThinWrapper({ statement }: Signature): boolean {
  const [first] = statement.descendants;
  return !first?.node?.child("string") && !statement.descendants.some(isLoop);
}

const reportedIn = oncePer((_: RuleContext<CythonModel>) => new Set<Variable>());

function check(pointer: CythonNode, context: RuleContext<CythonModel>): void {
  const name = arrayBehind(pointer);
  const [array, signature] = name ? [variableOf(name), functionAround(name)] : [];
  if (!name || !array || !signature || reportedIn(context).has(array) || !acceptsStrides(typeOf(name))) return;
  const parameter = isReadAsArray(pointer, array) ? parameterBehind(name) : undefined;
  const source = parameter && publicSourceOf(parameter)?.found;
  if (!source) return;
  reportedIn(context).add(array);
  const matters = (read: CythonNode) => functionAround(read) === signature || !isThinWrapper(signature);
  const isHarmful =
    source === parameter &&
    !isTakenOnTrust(array) &&
    !isInPrivateModule(signature) &&
    readsOverData(pointer).some(matters);
  context.report({
    at: pointer,
    message: `${quote(array.name)} accepts strided arrays, but this pointer is read as contiguous, which gives the wrong elements.`,
    related: source === array ? [] : [{ at: source.at, label: "a caller may pass any layout here" }],
    severity: isHarmful ? undefined : "info",
    anchor: signature.statement.start,
    ...remedyFor(signature, array),
  });
}

export default defineRule({
  id: "cython/strided-pointer",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A pointer into an array that may be strided, read as if it were contiguous.",
    why: "`double[:]`, and `ndarray[double]` without a `mode`, accept any stride: `a[::2]`, a column, a reversed array. Code that gets `&a[0]` and steps through it then reads the wrong elements, with no error. The rule follows the array from a public function's parameter through locals and the file's C functions. A finding in such a C function is `info`, since its callers often pass only their own arrays. So is one for a bare `ndarray` whose `dtype` the function does not look at, since such a function relies on its callers to prepare the array. So are a function of a module whose name starts with `_`, a short vector that is read only at a few fixed places, and a wrapper of another function with neither a docstring nor a loop.",
    exempt: [
      "Contiguous declarations, and tests.",
      "Private functions: the name starts with `_`, or that of the module does and `__init__.py` imports other names.",
      "Functions that mention strides or contiguity, or first give the array to one that does.",
      "Callees that use only the first element. An extern callee is taken to use more if it also gets the array's length.",
    ],
    info: [
      "A pointer that goes to an extern function, since a thin wrapper usually has a Python caller that makes the array contiguous.",
    ],
    fix: 'Unsafe: declares the parameter `[::1]` or `mode="c"`, so that strided input raises ValueError.',
    bad: {
      "copy.pyx":
        "from libc.string cimport memset\n\ndef clear(double[:] values):\n    memset(&values[0], 0, values.shape[0] * sizeof(double))\n",
    },
    good: {
      "copy.pyx":
        "from libc.string cimport memset\n\ndef clear(double[::1] values):\n    memset(&values[0], 0, values.shape[0] * sizeof(double))\n",
    },
  },
  triggers: /&|data\b|PyArray_(?:DATA|BYTES)/,
  worthParsing(model, { index, 0: word }) {
    const owner = ownerAt(model, index);
    return (
      owner !== undefined &&
      (word !== "&" || mayMention(model, model.outline.codeAt(index), /\[/, /\b0/)) &&
      !mindsLayout(owner)
    );
  },
  visit: { address_of: check, attribute: check, call: check },
});
