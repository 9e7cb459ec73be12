import {
  type BufferType,
  type CythonNode,
  calleeOf,
  cython,
  destinationType,
  externalName,
  journeyOf,
  type NewArray,
  type NumberType,
  newArrayBy,
} from "../../parsers/cython/index.ts";
import {
  defineRule,
  type Fix,
  insertAfter,
  mayMention,
  quote,
  replace,
  withParentheses,
} from "../../src/core/index.ts";

/** On 64-bit Linux and macOS. A buffer of bytes accepts `bool`. */
const widthOf = (dtype: string) => dtype.replace(/(?:intp|long)$/, "int64").replace("bool", "uint8");

function bufferTaking(place: CythonNode): BufferType | undefined {
  const type = place.parent?.field("left")?.is("subscript") ? undefined : destinationType(place);
  return type && "element" in type ? type : undefined;
}

/** The element type of the buffer that takes an array at this place, if it does not accept `made`. */
function otherElementAt(place: CythonNode, made: NumberType): NumberType | undefined {
  const buffer = bufferTaking(place);
  if (!buffer || buffer.syntax.text.includes("cast")) return undefined;
  const { element } = buffer;
  if (element.kind !== "integer" && element.kind !== "float" && element.kind !== "complex") return undefined;
  const isOtherSize = element.dtype !== undefined && widthOf(element.dtype) !== widthOf(made.dtype ?? "");
  return element.kind !== made.kind || isOtherSize ? element : undefined;
}

function spell(dtype: string, call: CythonNode, given: CythonNode | undefined): string {
  // `np.long` is missing from NumPy 1.24 to 1.26.
  if (dtype.endsWith("long")) return dtype === "long" ? '"l"' : '"L"';
  const numpy = [calleeOf(call), given]
    .map((name) => name?.field("object"))
    .find((name) => externalName(name) === "numpy");
  return numpy ? `${numpy.text}.${dtype}` : `"${dtype}"`;
}

function fixFor(call: CythonNode, { dtype: given }: NewArray, { dtype }: NumberType): Fix | undefined {
  const last = call.field("arguments")?.children.at(-1);
  if (dtype === undefined || !last) return undefined;
  const spelled = spell(dtype, call, given);
  return {
    title: `Make an array of ${quote(dtype)}`,
    edits: [given ? replace(given, spelled) : insertAfter(last, `, dtype=${spelled}`)],
    unsafeBecause: "the declaration may be the one that is wrong",
  };
}

export default defineRule({
  id: "cython/buffer-dtype-mismatch",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A typed buffer set from a new NumPy array of another dtype.",
    why: "`np.zeros(n)` makes doubles. Assigning it to `int[:]` compiles, and raises `ValueError: Buffer dtype mismatch` whenever the line runs.",
    exempt: [
      "Dtypes that are not constants, arrays that are tested or replaced on the way, fused element types and `cast=True`.",
      "`long` and `intp` are taken to have 64 bits.",
    ],
    fix: "Unsafe: passes the dtype of the declaration, although the declaration may be the one that is wrong.",
    bad: {
      "bins.pyx": "import numpy as np\n\ndef bins(n):\n    cdef int[::1] counts = np.zeros(n)\n    return counts\n",
    },
    good: {
      "bins.pyx":
        "import numpy as np\n\ndef bins(n):\n    cdef int[::1] counts = np.zeros(n, dtype=np.intc)\n    return counts\n",
    },
  },
  triggers: /(?:zeros|ones|empty|full|_like|array|astype|arange|eye|identity|frombuffer|fromiter)[\s\\]*[(#]/,
  worthParsing: (model, match) =>
    !match[0].startsWith("array") || mayMention(model, model.outline.codeAt(match.index), /,|ndarray/),
  visit: {
    call(call, { report }) {
      const array = newArrayBy(call);
      if (!array) return;
      const refuses = (use: CythonNode) => otherElementAt(use, array.element) !== undefined;
      const place = bufferTaking(withParentheses(call)) ? withParentheses(call) : journeyOf(call, refuses)?.at(-1);
      const element = place && otherElementAt(place, array.element);
      if (!element) return;
      const declared = element.dtype ? quote(element.dtype) : "another kind of number";
      report({
        at: call,
        message: `This array holds \`${array.element.dtype}\` but the buffer is declared with ${declared}, so the assignment raises ValueError.`,
        advice: "Pass the `dtype` that matches the declaration.",
        related: place.contains(call) ? [] : [{ at: place, label: "the buffer takes it here" }],
        fix: fixFor(call, array, element),
        noFixBecause: "the size of the declared type is not known",
      });
    },
  },
});
