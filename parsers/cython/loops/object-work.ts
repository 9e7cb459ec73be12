import { positionalArguments, rootOf } from "../expressions.ts";
import { calleeName, rangeOf, variableOf } from "../names/resolve.ts";
import type { CythonNode } from "../node.ts";
import { isBoxed } from "../types/arithmetic.ts";
import { isKind, isNumpyArray } from "../types/c-type.ts";
import { typeOf } from "../types/type-of.ts";
import { numpyCallsSetting } from "../values/numpy-locals.ts";
import { callsPython, loopsWith, mayRunOverData } from "./c-loops.ts";
import { isSideWork } from "./frequency.ts";
import { hasFewRounds, innerLoopsOf, loopsAround } from "./loops.ts";

/** Which loops would stay slow even if all their numbers and arrays had C types. */

function baseOf(node: CythonNode): CythonNode | undefined {
  if (node.is("subscript")) return node.field("value");
  return node.is("attribute") ? node.field("object") : undefined;
}

function isPartOfArray(node: CythonNode): boolean {
  const [type, variable, base] = [typeOf(node), variableOf(node), baseOf(node)];
  if (isKind(type, "view") || isNumpyArray(type)) return true;
  return base ? isPartOfArray(base) : variable !== undefined && numpyCallsSetting(variable).length > 0;
}

/** A variable's object, or a part of it, that is neither a number nor of an array. */
function isOtherObject(node: CythonNode): boolean {
  const type = typeOf(node);
  return type.kind === "object" && !isBoxed(type) && variableOf(rootOf(node)) !== undefined && !isPartOfArray(node);
}

/** A memoryview is sliced in C, but an array by NumPy. */
function slicesArray(node: CythonNode): boolean {
  const base = node.is("subscript") && node.child("slice") ? baseOf(node) : undefined;
  return base !== undefined && isKind(typeOf(base), "buffer", "object");
}

const looksIntoObjects = loopsWith((node) => {
  if (node.is("string")) return node.parent?.is("binary_operator") === true && !node.closest("raise_statement");
  const isConversion = node.is("call") && /^builtins\.(?:int|float)$/.test(calleeName(node) ?? "");
  const operand = isConversion ? positionalArguments(node)[0] : baseOf(node);
  return operand !== undefined && !node.closest("raise_statement") && (isOtherObject(operand) || slicesArray(node));
});

function iteratesThroughPython(loop: CythonNode | undefined): boolean {
  const items = loop?.is("for_statement") && !rangeOf(loop) ? loop.field("right") : undefined;
  return items !== undefined && !isKind(typeOf(items), "view", "array", "pointer", "cppclass");
}

/** Whether the innermost loop around a node calls Python, runs over Python objects, or takes them apart. */
export function isAmongObjects(node: CythonNode): boolean {
  const [loop] = loopsAround(node);
  return loop !== undefined && (iteratesThroughPython(loop.node) || callsPython(loop) || looksIntoObjects(loop));
}

/** Beside an inner loop, or other work that needs Python, the cost of one object is small. */
export function isMainCost(use: CythonNode): boolean {
  const [loop] = loopsAround(use);
  return (
    loop !== undefined &&
    innerLoopsOf(loop).every(hasFewRounds) &&
    mayRunOverData(loop) &&
    !isAmongObjects(use) &&
    !isSideWork(use)
  );
}
