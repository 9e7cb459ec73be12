import {
  argumentOf,
  type CythonNode,
  calleeName,
  calleeOf,
  cython,
  destinationType,
  externalName,
  type NumberType,
  scopeOf,
  sketchOf,
  stringValue,
  typeOfDtype,
} from "../../parsers/cython/index.ts";
import { defineRule, type Edit, insertAfter, replace, withParentheses } from "../../src/core/index.ts";

const CHARACTER_CODES: Readonly<Record<string, string>> = {
  b: "byte",
  B: "ubyte",
  h: "short",
  H: "ushort",
  i: "intc",
  I: "uintc",
  l: "long",
  L: "ulong",
  q: "longlong",
  Q: "ulonglong",
  f: "single",
  d: "double",
  F: "csingle",
  D: "cdouble",
};
const PYTHON_TYPES = new Map([
  ["float", "float64"],
  ["int", "intp"],
  ["int_", "intp"],
  ["uint", "uintp"],
  ["complex", "complex128"],
]);
const SIZED_KINDS: Readonly<Record<string, string>> = { i: "int", u: "uint", f: "float", c: "complex" };

/** The type that a string, or the name of a scalar type, stands for as a dtype. */
function dtypeNamed(name: string): NumberType | undefined {
  if (/^bool_?$/.test(name)) return { kind: "integer", dtype: "bool" };
  const [, kind = "", bytes] = /^[<=]?([iufc])(\d+)$/.exec(name) ?? [];
  if (bytes) return typeOfDtype(`${SIZED_KINDS[kind]}${Number(bytes) * 8}`);
  return typeOfDtype((name.length === 1 ? CHARACTER_CODES[name] : PYTHON_TYPES.get(name)) ?? name);
}

/** The type that a `dtype` argument spells, if it is a literal. */
function dtypeOf(argument: CythonNode | undefined): NumberType | undefined {
  if (!argument || argument.is("none")) return typeOfDtype("float64");
  return dtypeNamed(
    stringValue(argument) ?? /^(?:numpy|builtins)\.(\w+)$/.exec(externalName(argument) ?? "")?.[1] ?? "",
  );
}

/** On 64-bit Linux and macOS. A buffer of bytes accepts `bool`. */
const widthOf = (dtype: string) => dtype.replace(/(?:intp|long)$/, "int64").replace("bool", "uint8");

function differ(element: NumberType, made: NumberType): boolean {
  return (
    element.kind !== made.kind || (element.dtype !== undefined && widthOf(element.dtype) !== widthOf(made.dtype ?? ""))
  );
}

function fixFor(call: CythonNode, given: CythonNode | undefined, dtype: string): Edit | undefined {
  const module = calleeOf(call).field("object")?.text;
  // `np.long` is missing from NumPy 1.24 to 1.26.
  const spelled = /^u?long$/.test(dtype)
    ? `"${dtype === "long" ? "l" : "L"}"`
    : module
      ? `${module}.${dtype}`
      : `"${dtype}"`;
  const last = call.field("arguments")?.children.at(-1);
  return given ? replace(given, spelled) : last && insertAfter(last, `, dtype=${spelled}`);
}

export default defineRule({
  id: "cython/buffer-dtype-mismatch",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A typed buffer set from a new NumPy array of another dtype.",
    why: "`np.zeros(n)` makes doubles. Assigning it to `int[:]` compiles, and raises `ValueError: Buffer dtype mismatch` whenever the line runs.",
    exempt:
      "Dtypes that are not literals, arrays that are converted first, fused element types and `cast=True`. `long` and `intp` are taken to have 64 bits.",
    fix: "Unsafe: passes the dtype of the declaration, although the declaration may be the one that is wrong.",
    bad: {
      "bins.pyx": "import numpy as np\n\ndef bins(n):\n    cdef int[::1] counts = np.zeros(n)\n    return counts\n",
    },
    good: {
      "bins.pyx":
        "import numpy as np\n\ndef bins(n):\n    cdef int[::1] counts = np.zeros(n, dtype=np.intc)\n    return counts\n",
    },
  },
  triggers: /(?:zeros|ones|empty)\s*\(/,
  worthParsing(model, { index }) {
    const [, dot, name] =
      /(\.?)(\w+)(?:\s*:[^=\n]*\])?\s*=[\s\\(]*(?:\w+\.)?$/.exec(model.code.slice(Math.max(0, index - 100), index)) ??
      [];
    const line = name === undefined ? undefined : model.outline.codeAt(index);
    if (!line || !name) return false;
    const spelled = model.code.slice(index, Math.min(line.end, index + 400));
    const given = /dtype\s*=\s*(?:\w+\.)?["']?(\w+)/.exec(spelled)?.[1];
    const made = dtypeNamed(given ?? "float64");
    if (!made && !spelled.match(/["']/)) return false;
    const sketch = dot ? undefined : sketchOf(scopeOf(line), name);
    if (!sketch)
      return Boolean(dot) || scopeOf(line).linesThatMayDeclare(name).length > 1 || model.code.includes("global ");
    if (sketch.prefix && !sketch.prefix.includes("[") && sketch.base.kind !== "view") return false;
    const isPositional = given === undefined && /,\s*(?!order)[^,()]*\)\s*$/.test(spelled);
    const { base } = sketch;
    return base.kind !== "fused" && (isPositional || !made || !("dtype" in base) || differ(base, made));
  },
  visit: {
    call(call, { report }) {
      const user = withParentheses(call).parent;
      if (!user?.is("assignment", "init_declarator") || !/^numpy\.(?:zeros|ones|empty)$/.test(calleeName(call) ?? ""))
        return;
      if (user.field("left")?.is("subscript") || call.field("arguments")?.child("dictionary_splat", "list_splat"))
        return;
      const type = destinationType(call);
      if (!type || !("element" in type) || type.syntax.text.includes("cast")) return;
      const { element } = type;
      const given = argumentOf(call, "dtype", 1);
      const made = dtypeOf(given);
      if (
        !made ||
        (element.kind !== "integer" && element.kind !== "float" && element.kind !== "complex") ||
        !differ(element, made)
      )
        return;
      const edit = element.dtype === undefined ? undefined : fixFor(call, given, element.dtype);
      report({
        at: call,
        message: `This array holds \`${made.dtype}\` but the buffer is declared with ${element.dtype ? `\`${element.dtype}\`` : "another kind of number"}, so the assignment raises ValueError.`,
        advice: "Pass the `dtype` that matches the declaration.",
        fix: edit && {
          title: `Make an array of \`${element.dtype}\``,
          edits: [edit],
          unsafeBecause: "the declaration may be the one that is wrong",
        },
        noFixBecause: "the size of the declared type is not known",
      });
    },
  },
});
