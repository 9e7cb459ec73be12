import {
  type CythonNode,
  calleeName,
  cython,
  destinationType,
  hotLoopAround,
  innerLoopsOf,
  isAmongObjects,
  isKind,
  isSideWork,
  isSingleNumber,
  linesOfLoops,
  linesThatMayName,
  mustBeInteger,
  PYTHON_MATH_WORD,
  positionalArguments,
  pythonConstantAt,
  pythonMathCalledBy,
  typeOf,
  unboxed,
} from "../../parsers/cython/index.ts";
import { defineRule, type Fix, quote, type Report, replace, withParentheses } from "../../src/core/index.ts";
import { cimportName } from "./shared/declaration-edits.ts";

const unsafeBecause = "C gives no warning or ValueError outside a function's domain, and returns a `double`";

/** Whether a constant is combined with a C number, compared with one or stored in one. */
function meetsCNumber(constant: CythonNode): boolean {
  const node = withParentheses(constant);
  const user = node.parent;
  if (user?.is("unary_operator")) return meetsCNumber(user);
  if (user?.is("binary_operator", "comparison_operator", "augmented_assignment"))
    return user.children.every(isSingleNumber);
  const destination = destinationType(node);
  return destination !== undefined && isKind(destination, "float", "integer");
}

function useC(name: CythonNode, cName: string, spelling = cName): Fix | undefined {
  const cimport = cimportName(name, "libc.math", cName);
  return cimport && { title: `Use C's ${quote(cName)}`, edits: [replace(name, spelling), ...cimport], unsafeBecause };
}

function fixCall(call: CythonNode, cName: string): Fix | undefined {
  const callee = call.field("function") ?? call;
  const operands = positionalArguments(call);
  if (operands.length !== (/^(?:atan2|hypot|pow)$/.test(cName) ? 2 : 1) || call.fieldName === "object")
    return undefined;
  const pythonName = calleeName(call) ?? "";
  if (/^math\.(?:floor|ceil)$/.test(pythonName) && mustBeInteger(call))
    return useC(callee, cName, `<Py_ssize_t>${cName}`);
  const keepsIntegers =
    /^numpy\.(?:abs|pow)/.test(pythonName) && operands.every((operand) => isKind(unboxed(typeOf(operand)), "integer"));
  if (keepsIntegers && cName === "fabs")
    return {
      title: "Use `abs`",
      edits: [replace(callee, "abs")],
      unsafeBecause: "the least C integer has no absolute value",
    };
  return keepsIntegers || (!cName.startsWith("is") && mustBeInteger(call)) ? undefined : useC(callee, cName);
}

function slowCall(call: CythonNode): Report | undefined {
  const cName = pythonMathCalledBy(call);
  if (!cName || !hotLoopAround(call)) return undefined;
  const callee = call.field("function") ?? call;
  return {
    at: callee,
    message: `${quote(callee.text)} is a Python call on a single number, made in each round of a C loop.`,
    advice: `Call ${quote(cName)} from \`libc.math\`.`,
    severity: isAmongObjects(call) || isSideWork(call) ? "info" : undefined,
    fix: fixCall(call, cName),
    noFixBecause: `the name ${quote(cName)} is taken, or C's function does not fit the types here`,
  };
}

function slowConstant(name: CythonNode): Report | undefined {
  const cName = pythonConstantAt(name);
  const loop = cName && meetsCNumber(name) ? hotLoopAround(name) : undefined;
  if (!cName || !loop || innerLoopsOf(loop).length > 0) return undefined;
  return {
    at: name,
    message: `${quote(name.text)} is a Python object, which each round of this C loop looks up and computes with.`,
    advice: `Use ${quote(cName)} from \`libc.math\`.`,
    severity: "info",
    fix: mustBeInteger(name) ? undefined : useC(name, cName),
    noFixBecause: `the name ${quote(cName)} is taken, or the result must be an integer`,
  };
}

export default defineRule({
  id: "cython/python-math-in-loop",
  language: cython,
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "A function or constant of NumPy or `math`, applied to single C numbers in a C loop.",
    why: "`np.sqrt(x)` on a C `double` makes a Python float, looks the function up, calls it and converts the result back. That takes tens of times as long as C's `sqrt`, and Cython gives no hint. `np.pi` and `np.inf` turn the arithmetic around them into Python's in the same way.",
    exempt: [
      "Arrays, complex numbers and other objects as arguments, and code in a `raise`.",
      "Loops that call Python anyway, loops of at most 16 rounds or over the axes of an array, and constants in a loop that has another inside it.",
    ],
    info: [
      "A constant, which costs far less than a call.",
      "A loop that works with other Python objects too.",
      "[Side work](../../cython-types.md#which-loops-count), such as set-up code.",
    ],
    fix: "Unsafe: cimports and uses the name from `libc.math`, which gives no warning or ValueError outside its domain. There is none if the module already uses that name for something else.",
    bad: {
      "roots.pyx":
        "import numpy as np\n\ndef roots(double[::1] xs):\n    cdef Py_ssize_t i\n    for i in range(xs.shape[0]):\n        xs[i] = np.sqrt(xs[i])\n",
    },
    good: {
      "roots.pyx":
        "from libc.math cimport sqrt\n\ndef roots(double[::1] xs):\n    cdef Py_ssize_t i\n    for i in range(xs.shape[0]):\n        xs[i] = sqrt(xs[i])\n",
    },
  },
  triggers: /for\b|while\b/,
  checkFile({ model, report }) {
    for (const line of linesThatMayName(linesOfLoops(model), PYTHON_MATH_WORD)) {
      for (const node of line.node?.findAll("call", "attribute", "identifier") ?? []) {
        const finding = node.is("call") ? slowCall(node) : slowConstant(node);
        if (finding) report(finding);
      }
    }
  },
});
