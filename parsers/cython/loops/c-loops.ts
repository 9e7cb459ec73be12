import { oncePer } from "../../../src/core/index.ts";
import { type Signature, signaturesAmong } from "../functions/signature.ts";
import { calleeName, resolve } from "../names/resolve.ts";
import type { CythonNode } from "../node.ts";
import type { Statement } from "../outline/statement.ts";
import { type CType, isKind } from "../types/c-type.ts";
import { typeNamed } from "../types/declared.ts";
import { calleeOf, referentsOf, typeOf } from "../types/type-of.ts";
import { isShort, loopsAmong, loopsAround } from "./loops.ts";
import { pythonMathCalledBy } from "./python-math.ts";

/** Which loops are meant to run as C, so that one Python operation in them is most of their cost. */

const COMPILED_BUILTINS = /^builtins\.(?:x?range|reversed|len|min|max|abs|int|float)$/;
const NUMPY_C_API = /^numpy\.(?:Py|npy_|math\.)/;

function isCCall(call: CythonNode): boolean {
  const name = calleeName(call);
  const callee = calleeOf(call);
  const entities = resolve(callee);
  if (name?.startsWith("numpy.")) return NUMPY_C_API.test(name);
  if (name && (COMPILED_BUILTINS.test(name) || name.startsWith("cython."))) return true;
  if (entities.some((entity) => entity.kind === "external" && entity.isCimport)) return true;
  const constructed = typeNamed(entities);
  if (constructed) return isKind(constructed, "struct", "cppclass");
  const signatures = signaturesAmong(referentsOf(callee));
  if (signatures.length > 0) return signatures.some(({ isC }) => isC);
  const object = callee.field("object");
  return (
    isKind(typeOf(callee), "function", "pointer") ||
    (object !== undefined && isKind(typeOf(object), "cppclass", "pointer", "complex"))
  );
}

/** What a line runs in each round of `loop`. */
function partsIn(loop: Statement, line: Statement): CythonNode[] {
  if (line !== loop || line.keyword === "while") return [line.tree.root];
  return line.node?.fields("body") ?? [];
}

/** A test of whole loops, which looks at each line once however deep they nest. */
export function loopsWith(isSought: (node: CythonNode) => boolean): (loop: Statement) => boolean {
  const isIn = (part: CythonNode) => part.find(isSought) !== undefined;
  const isInLine = oncePer((line: Statement) => isIn(line.tree.root));
  return oncePer((loop: Statement) => partsIn(loop, loop).some(isIn) || loop.descendants.some(isInLine));
}

export function isPythonCall(node: CythonNode): boolean {
  if (!node.is("call", "print_statement") || node.closest("raise_statement")) return false;
  return !node.is("call") || !(isCCall(node) || pythonMathCalledBy(node));
}

export const callsPython = loopsWith(isPythonCall);

/** Whether a loop calls a function that does more than a line of arithmetic, and so has costs of its own. */
export const callsOut = loopsWith((node) => {
  if (!node.is("call") || node.closest("raise_statement") || pythonMathCalledBy(node)) return false;
  const name = calleeName(node) ?? "";
  const isInline = ({ statement }: Signature) => /\binline\b/.test(statement.text);
  return (
    !COMPILED_BUILTINS.test(name) &&
    !/\bmath\./.test(name) &&
    !signaturesAmong(referentsOf(calleeOf(node))).some(isInline)
  );
});

function subscripts(node: CythonNode, ...kinds: CType["kind"][]): boolean {
  const base = node.is("subscript") ? node.field("value") : undefined;
  return base !== undefined && base.field("attribute")?.text !== "shape" && isKind(typeOf(base), ...kinds);
}

/** Whether a loop subscripts a memoryview, a typed buffer, a C array or a pointer. */
export const indexesCMemory = loopsWith((node) => subscripts(node, "view", "buffer", "array", "pointer"));

export const indexesTypedArray = loopsWith(
  (node) => !node.parent?.is("address_of") && subscripts(node, "view", "buffer"),
);

/** A lone loop over C memory often only fills in a library's arguments. */
export function mayRunOverData(loop: Statement): boolean {
  return indexesTypedArray(loop) || (indexesCMemory(loop) && loopsAmong(loop.ancestors).length > 0);
}

/** Whether a loop runs often, and calls no Python function but to raise or to compute with a number. */
export function isHotCLoop(loop: Statement): boolean {
  return !isShort(loop) && !callsPython(loop);
}

/** The innermost loop around a node, if that is a hot C loop. */
export function hotLoopAround(node: CythonNode): Statement | undefined {
  const [loop] = loopsAround(node);
  return loop && !node.closest("raise_statement") && isHotCLoop(loop) ? loop : undefined;
}
