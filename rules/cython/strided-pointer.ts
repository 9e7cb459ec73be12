import {
  assignmentsOf,
  type BufferType,
  type CythonModel,
  type CythonNode,
  calleeName,
  calleeOf,
  callTaking,
  cython,
  flowOf,
  functionAround,
  isKind,
  isPublicName,
  literalValue,
  ownerAt,
  referentsOf,
  type Signature,
  type Statement,
  scopeInside,
  signaturesAmong,
  sketchOf,
  stepsPastFirst,
  typeOf,
  typeOfVariable,
  type Variable,
  variableOf,
  withCasts,
} from "../../parsers/cython/index.ts";
import { defineRule, type Edit, insertAfter, oncePer, quote, replace, withParentheses } from "../../src/core/index.ts";

const POINTER_TEXT = /&[ (]*(\w+)\[(?:[^\]\n]*,)? *0 *\]|\.data\b/g;
const ARRAY_FUNCTIONS = /(?:^|\.)cython_(?:blas|lapack)\.|^libc\.(?:string\.mem|stdlib\.qsort|stdio\.f(?:read|write))/;

/** The pointer to the start of the data, or of a row, that a use of the array makes. */
function pointerFrom(use: CythonNode): CythonNode | undefined {
  const user = use.parent;
  if (user?.is("attribute"))
    return user.field("attribute")?.text === "data" && isKind(typeOf(user), "pointer") ? user : undefined;
  const isStart =
    user?.is("subscript") && use.fieldName === "value" && literalValue(user.fields("subscript").at(-1)) === 0;
  const address = isStart ? withParentheses(user as CythonNode).parent : undefined;
  return address?.is("address_of") ? address : undefined;
}

/** Whether an expression is made from the size of the array. */
function isSizeOf(array: Variable, expression: CythonNode, isDirect = false): boolean {
  const part = expression.find((node) => {
    const variable = variableOf(node);
    if (variable === array)
      return /^(?:shape|size)$/.test(node.next?.text ?? "") || calleeName(callTaking(node)) === "builtins.len";
    return !isDirect && variable && assignmentsOf(variable).some(({ value }) => value && isSizeOf(array, value, true));
  });
  return part !== undefined;
}

function isReadAsArray(pointer: CythonNode, array: Variable): boolean {
  if (flowOf(pointer).some((use) => stepsPastFirst(use) || ARRAY_FUNCTIONS.test(calleeName(callTaking(use)) ?? "")))
    return true;
  // C code cannot be read, but a pointer that comes with a length is an array.
  const call = callTaking(withCasts(pointer));
  const isExtern = call && signaturesAmong(referentsOf(calleeOf(call))).some((callee) => callee.isExtern);
  return Boolean(isExtern && call.field("arguments")?.children.some((argument) => isSizeOf(array, argument)));
}

const isPublicAndUnwary = oncePer(({ model, text, extent }: Statement) => {
  if (!/^(?:def|cpdef)\s(?:[^(]*[\s*])?(?:[a-zA-Z]\w*|__c?init__|__call__)\s*\(/.test(text)) return false;
  const mentions = model.code
    .slice(extent.start, extent.end)
    .matchAll(/stride|contig|\.flags\b|\brequire\(|asfortran|PyArray_IS[CF]/gi);
  return ![...mentions].some(({ index }) => model.outline.codeAt(extent.start + index));
});

/** Whether the name at `offset` may be a strided parameter of a public function that never mentions the layout. */
function mayBeStridedParameter(model: CythonModel, offset: number): boolean {
  const owner = ownerAt(model, offset);
  if (!owner || !isPublicAndUnwary(owner)) return false;
  const sketch = sketchOf(scopeInside(owner), /^\w*/.exec(model.code.slice(offset, offset + 80))?.[0] ?? "");
  const isTyped = sketch?.prefix !== "" || owner.text.includes("[");
  return sketch?.isParameter === true && isTyped && !/::1|mode/.test(sketch.prefix);
}

function fixFor(signature: Signature, parameter: Variable, { kind, syntax }: BufferType): Edit | string {
  const last = syntax.children.at(-1);
  if (!last || !parameter.syntax?.contains(syntax) || syntax.file !== parameter.at.file)
    return "the layout is part of a typedef";
  const name = signature.name?.text ?? "";
  const { model } = signature.statement;
  if (
    !signature.isDef &&
    (signature.halves.length > 1 || signature.class || model.outline.occurrences(name).length > 1)
  ) {
    return "Cython code that declares or calls the function would have to change too";
  }
  if (kind === "buffer")
    return syntax.text.includes("mode") ? "the layout is spelled out" : insertAfter(last, ', mode="c"');
  return /^::?$/.test(last.text) ? replace(last, "::1") : "the layout is spelled out";
}

export default defineRule({
  id: "cython/strided-pointer",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A pointer into an array that may be strided, read as if it were contiguous.",
    why: "`double[:]`, and `ndarray[double]` without a `mode`, accept any stride: `a[::2]`, a column, a reversed array. Code that gets `&a[0]` and steps through it then reads the wrong elements, with no error.",
    exempt:
      "Contiguous declarations, private functions (the name starts with `_`, or that of the module does and `__init__.py` imports other names), modules under `tests/`, functions that mention strides or contiguity, and callees that use only the first element. An extern callee counts if it also gets the array's length.",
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
  triggers: POINTER_TEXT,
  checkFile({ model, report }) {
    const offsets = [...model.code.matchAll(POINTER_TEXT)].map(({ index, 0: text, 1: name }) =>
      name
        ? index + text.indexOf(name)
        : index - (/\w*$/.exec(model.code.slice(Math.max(0, index - 60), index))?.[0].length ?? 0),
    );
    const reported = new Set<Variable>();
    for (const offset of offsets.filter((candidate) => mayBeStridedParameter(model, candidate))) {
      const use = model.nodeAt(offset);
      const [parameter, signature, pointer] = use ? [variableOf(use), functionAround(use), pointerFrom(use)] : [];
      if (!parameter || !signature?.isCallableFromPython || !pointer || reported.has(parameter)) continue;
      const type = typeOfVariable(parameter);
      if (!signature.parameters.includes(parameter) || !("isContiguous" in type) || type.isContiguous) continue;
      if (!isPublicName(model, signature.class?.name ?? signature.name?.text ?? "")) continue;
      if (assignmentsOf(parameter).length > 0 || !isReadAsArray(pointer, parameter)) continue;
      reported.add(parameter);
      const edit = fixFor(signature, parameter, type);
      report({
        at: pointer,
        message: `${quote(parameter.name)} accepts strided arrays, but this pointer is read as contiguous, which gives the wrong elements.`,
        advice: `Declare ${quote(parameter.name)} with ${type.kind === "view" ? "`::1`" : '`mode="c"`'}, or make a contiguous copy.`,
        anchor: signature.statement.start,
        ...(typeof edit === "string"
          ? { noFixBecause: edit }
          : {
              fix: {
                title: "Require a contiguous array",
                edits: [edit],
                unsafeBecause: "strided input now raises ValueError",
              },
            }),
      });
    }
  },
});
