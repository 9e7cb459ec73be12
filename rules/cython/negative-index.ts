import {
  assignmentsOf,
  type CythonModel,
  type CythonNode,
  calleeOf,
  cython,
  directiveAt,
  isKind,
  isSurely,
  literalValue,
  mayBeSetIn,
  typeOf,
  usesOf,
  variableOf,
} from "../../parsers/cython/index.ts";
import { defineRule, quote, type RuleContext, replace, withoutParentheses } from "../../src/core/index.ts";

const SEQUENCES = /^(?:list|tuple|bytes|bytearray|str|unicode)$/;

/** Whether an expression can be written twice without doing anything twice. */
const isRepeatable = (node: CythonNode) =>
  !node.find((part) => part.is("call", "named_expression", "list", "list_comprehension", "cast", "string"));

function checkShape(
  array: CythonNode,
  index: CythonNode,
  back: number,
  { report, model }: RuleContext<CythonModel>,
): void {
  const type = typeOf(array);
  const axis = "dimensions" in type ? String(type.dimensions - back) : `${model.file.slice(array)}.ndim - ${back}`;
  const canFix = !axis.startsWith("-") && isRepeatable(array);
  report({
    at: index.parent ?? index,
    message: "The shape of a typed array is a C array, so a negative index reads the memory before it.",
    advice: "Count the axis from the front.",
    fix: canFix
      ? { title: `Use axis ${quote(axis)}`, edits: [replace(index, axis)], unsafeBecause: "the result changes" }
      : undefined,
    noFixBecause: "the axis cannot be written from here",
  });
}

/** Whether an untyped expression is, or may well be, a list or tuple rather than an array or dict. */
function mayBeSequence(base: CythonNode): boolean {
  if (base.is("call")) return /^(?:r?split|splitlines)$/.test(calleeOf(base).field("attribute")?.text ?? "");
  if (base.field("attribute")?.text === "shape") return true;
  const variable = variableOf(base);
  if (!variable) return false;
  const values = assignmentsOf(variable).map(({ value }) => value);
  if (values.length > 0) return values.some((value) => value?.is("list", "tuple", "list_comprehension"));
  const isArrayMember = (use: CythonNode) =>
    /^(?:shape|dtype|ndim|size|astype|get|keys|items)$/.test(use.next?.text ?? "");
  return variable.origin === "parameter" && !usesOf(variable).some(isArrayMember);
}

/** Whether Cython indexes this itself, leaving out the wrap. Other objects wrap on their own. */
function losesWraparound(base: CythonNode): boolean {
  const type = typeOf(base);
  if (type.kind === "array") return variableOf(base)?.origin === "declared";
  if (type.kind === "cppclass") return /^libcpp\.(?:vector|string|deque)\.\w+$/.test(type.name ?? "");
  if (type.kind === "object" && type.name !== undefined) return SEQUENCES.test(type.name);
  // Cython recognises a list or tuple at run time, and only the bounds check sends it back to Python's way.
  if (isKind(type, "object", "unknown")) return isSurely(base, "boundscheck", false) && mayBeSequence(base);
  return isKind(type, "view", "buffer");
}

export default defineRule({
  id: "cython/negative-index",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A negative index where Cython does not count from the end.",
    why: "Under `wraparound=False`, `a[-1]` reads the memory before the first element: a wrong number from a memoryview, a crash from a list, or an IndexError if bounds are checked. `a.shape[-1]` does so under any directives when `a` is a typed memoryview or `ndarray`, since its shape is a C array.",
    exempt: "Slices, raw pointers, dicts, and untyped objects that are bounds-checked or used as NumPy arrays.",
    fix: "Unsafe: counts from the length instead.",
    bad: { "grid.pyx": "def width(double[:, ::1] grid):\n    return grid.shape[-1]\n" },
    good: { "grid.pyx": "def width(double[:, ::1] grid):\n    return grid.shape[1]\n" },
  },
  triggers: /[[,][\s(]*- *\d+[\s)]*[\],]/,
  worthParsing(model, { index }) {
    if (/(?:shape|strides)\s*$/.test(model.code.slice(Math.max(0, index - 12), index))) return true;
    const line = mayBeSetIn(model, "wraparound") ? model.outline.codeAt(index) : undefined;
    return line?.text.includes("[") === true && directiveAt(line, "wraparound").has(false);
  },
  visit: {
    subscript(node, context) {
      const base = withoutParentheses(node.field("value") ?? node);
      const indices = node.fields("subscript");
      for (const [axis, index] of indices.entries()) {
        const back = withoutParentheses(index).is("unary_operator") ? -(literalValue(index) ?? 0) : 0;
        if (back <= 0) continue;
        const array = /^(?:shape|strides)$/.test(base.field("attribute")?.text ?? "")
          ? base.field("object")
          : undefined;
        if (array && isKind(typeOf(base), "array") && !isKind(typeOf(array), "struct", "pointer", "extension")) {
          checkShape(array, index, back, context);
          continue;
        }
        if (!isSurely(node, "wraparound", false) || !losesWraparound(base)) continue;
        const type = typeOf(base);
        // A buffer with too few indices, or a slice among them, is indexed by NumPy.
        if (type.kind === "buffer" && isKind(typeOf(node), "object")) continue;
        const source = context.model.file.slice(base);
        const length = isKind(type, "view", "buffer")
          ? `${source}.shape[${axis}]`
          : type.kind === "cppclass"
            ? `${source}.size()`
            : `len(${source})`;
        const canFix = isRepeatable(base) && !indices.some((other) => other.is("ellipsis", "none"));
        context.report({
          at: node,
          message: `Under \`wraparound=False\`, ${quote(node.text)} does not count from the end, and may read outside the data.`,
          advice: `Index from the length, as in ${quote(`${length} - ${back}`)}.`,
          fix: canFix
            ? {
                title: "Index from the length",
                edits: [replace(index, `${length} - ${back}`)],
                unsafeBecause: "the result changes",
              }
            : undefined,
          noFixBecause: "the length cannot be taken without repeating work",
        });
      }
    },
  },
});
