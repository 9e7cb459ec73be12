import { withoutParentheses } from "../../../src/core/index.ts";
import { calleeName, externalName, resolve } from "../names/resolve.ts";
import type { CythonNode } from "../node.ts";
import { unboxed } from "../types/arithmetic.ts";
import { isKind } from "../types/c-type.ts";
import { typeOf } from "../types/type-of.ts";

/** The functions and constants of NumPy and `math` that C's `math.h` has too. */

const FUNCTIONS =
  "sqrt|exp|expm1|log|log2|log10|log1p|floor|ceil|fabs|abs|absolute|hypot|pow|power|isnan|isinf|isfinite|(?:a|arc)?(?:sin|cos|tan)h?|(?:a|arc)tan2";
const CONSTANTS = new Map([
  ["pi", "M_PI"],
  ["e", "M_E"],
  ["inf", "INFINITY"],
  ["nan", "NAN"],
]);
const FUNCTION = new RegExp(`^(?:numpy|math)\\.(${FUNCTIONS})$`);

/** Any of their names, as a word. */
export const PYTHON_MATH_WORD = new RegExp(`\\b(?:${FUNCTIONS}|${[...CONSTANTS.keys()].join("|")})\\b`);

/** The name in `libc.math` of the constant that a node names. */
export function pythonConstantAt(node: CythonNode): string | undefined {
  return CONSTANTS.get(/^(?:numpy|math)\.(\w+)$/.exec(externalName(node) ?? "")?.[1] ?? "");
}

/** The name in `libc.math` of the function that a call applies to single numbers. */
export function pythonMathCalledBy(call: CythonNode): string | undefined {
  const name = FUNCTION.exec(calleeName(call) ?? "")?.[1];
  if (!name || !call.field("arguments")?.children.every(isSingleNumber)) return undefined;
  // What `from numpy cimport abs` brings is C's own.
  if (resolve(call.field("function") ?? call).every((callee) => callee.kind === "external" && callee.isCimport))
    return undefined;
  return name
    .replace(/^arc/, "a")
    .replace(/^abs.*/, "fabs")
    .replace("power", "pow");
}

/** Whether a value is one integer or real, even if it passes through Python objects. */
export function isSingleNumber(expression: CythonNode): boolean {
  const node = withoutParentheses(expression);
  if (node.is("binary_operator", "unary_operator")) return node.children.every(isSingleNumber);
  if (isKind(unboxed(typeOf(node)), "integer", "enum", "float")) return true;
  return (node.is("call") ? pythonMathCalledBy(node) : pythonConstantAt(node)) !== undefined;
}
