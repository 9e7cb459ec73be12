import { mayMention, withoutParentheses } from "../../../src/core/index.ts";
import { directiveAt, isSurely, mayBeSetIn } from "../directives.ts";
import { callTaking, literalValue, positionalArguments } from "../expressions.ts";
import { classesIn } from "../functions/classes.ts";
import { signaturesAmong } from "../functions/signature.ts";
import type { CythonModel } from "../model.ts";
import type { Variable } from "../names/declarations.ts";
import { usesOf, variableOf } from "../names/resolve.ts";
import { assignmentsOf, scopeInside } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { isKind, isNumpyArray } from "../types/c-type.ts";
import { parameterFor } from "../types/destination.ts";
import { calleeOf, typeOf, typeOfVariable } from "../types/type-of.ts";

/** What happens to a negative index. */

const SEQUENCES = /^(?:list|tuple|bytes|bytearray|str|unicode)$/;
const CPP_SEQUENCES = /^libcpp\.(?:vector|string|deque)\.\w+$/;
const ARRAY_MEMBERS = /^(?:shape|dtype|ndim|size|astype|get|keys|items)$/;

/** A shortcut: whether the minus sign at `offset` is under `wraparound=False`, or may be a sign inside a subscript. */
export function mayBeNegativeIndex(model: CythonModel, offset: number): boolean {
  // An element, a member, a call or a real has no value that could be known.
  const [before, after] = [
    model.code.slice(Math.max(offset - 2, 0), offset),
    model.code.slice(offset + 1, offset + 40),
  ];
  if (/\] ?$/.test(before) || /^(?:[=>]| ?\w+[.[(])/.test(after)) return false;
  const isSign = !/[\w)\]] ?$/.test(before);
  const line = isSign || mayBeSetIn(model, "wraparound") ? model.outline.codeAt(offset) : undefined;
  if (!line) return false;
  return (
    (isSign && mayMention(model, line, /\[/)) ||
    (mayBeSetIn(model, "wraparound") && directiveAt(line, "wraparound").has(false))
  );
}

/** What a node subscripts, if it is an index. */
export function indexedBy(index: CythonNode): CythonNode | undefined {
  const base = index.fieldName === "subscript" ? index.parent?.field("value") : undefined;
  return base && withoutParentheses(base);
}

/** The typed array whose `shape` or `strides` this is. */
function arrayWithShape(base: CythonNode): CythonNode | undefined {
  const array = /^(?:shape|strides)$/.test(base.field("attribute")?.text ?? "") ? base.field("object") : undefined;
  return array && isKind(typeOf(array), "view", "buffer", "object") ? array : undefined;
}

/** The parameters that may get an argument. For an untyped object, those of the file's methods of that name. */
function receiversOf(argument: CythonNode): (Variable | undefined)[] {
  const [call, known] = [callTaking(argument), parameterFor(argument)];
  if (known) return [known];
  const method = call && calleeOf(call).field("attribute")?.text;
  const position = call ? positionalArguments(call).indexOf(argument) : -1;
  if (!method || position < 0) return [];
  const methods = signaturesAmong(classesIn(argument.model).flatMap((line) => scopeInside(line).declared(method)));
  return methods.map(({ parameters }) => parameters[position + 1]);
}

function takesOnlyArrays(parameter: Variable | undefined): boolean {
  const type = parameter && typeOfVariable(parameter);
  return type !== undefined && (isKind(type, "view") || isNumpyArray(type));
}

/** Whether a use would fail for a list or tuple. */
function rulesOutSequence(use: CythonNode): boolean {
  if (ARRAY_MEMBERS.test(use.next?.text ?? "")) return true;
  const receivers = receiversOf(use);
  return receivers.length > 0 && receivers.every(takesOnlyArrays);
}

/** Only literals subscript it, and one has both signs, as the diagonals `b[-2]` and `b[2]` of a band do. */
function isKeyedByOffset(uses: readonly CythonNode[]): boolean {
  const keys = uses.flatMap(({ fieldName, parent }) =>
    fieldName === "value" && parent?.is("subscript") ? [literalValue(parent.field("subscript"))] : [],
  );
  return !keys.includes(undefined) && keys.some((key) => key && keys.includes(-key));
}

/** Whether an untyped expression is, or may well be, a list or tuple rather than an array or dict. */
function mayBeSequence(base: CythonNode): boolean {
  if (base.is("call")) return /^(?:r?split|splitlines)$/.test(calleeOf(base).field("attribute")?.text ?? "");
  if (base.field("attribute")?.text === "shape") return true;
  const variable = variableOf(base);
  if (!variable) return false;
  const values = assignmentsOf(variable).map(({ value }) => value);
  if (values.length > 0) return values.some((value) => value?.is("list", "tuple", "list_comprehension"));
  const uses = variable.origin === "parameter" ? usesOf(variable) : undefined;
  return uses !== undefined && !uses.some(rulesOutSequence) && !isKeyedByOffset(uses);
}

/** Whether C or C++ does the indexing, which never counts from the end. A pointer may have elements before it. */
export function neverWraps(index: CythonNode): boolean {
  const base = indexedBy(index);
  const type = base && typeOf(base);
  if (type?.kind === "cppclass") return CPP_SEQUENCES.test(type.name ?? "");
  return type?.kind === "array" && !base?.is("subscript") && variableOf(base)?.origin !== "parameter";
}

/** Whether Cython does the indexing, and `wraparound=False` has it leave out the count from the end. */
export function losesWraparound(index: CythonNode): boolean {
  const base = indexedBy(index);
  if (!base || !isSurely(index, "wraparound", false)) return false;
  const type = typeOf(base);
  if (type.kind === "object" && type.name !== undefined) return SEQUENCES.test(type.name);
  // Cython recognises a list or tuple at run time, and only the bounds check sends it back to Python's way.
  if (isKind(type, "object", "unknown")) return isSurely(base, "boundscheck", false) && mayBeSequence(base);
  // A buffer with too few indices, or a slice among them, is indexed by NumPy.
  return isKind(type, "view") || (isKind(type, "buffer") && !isKind(typeOf(index.parent ?? index), "object"));
}

/** Code for the position `back` places from the end of what an index subscripts, if that can be written. */
export function positionFromEnd(index: CythonNode, back: number): string | undefined {
  const base = indexedBy(index);
  const indices = index.parent?.fields("subscript") ?? [];
  const hasEffect = base?.find((part) =>
    part.is("call", "named_expression", "list", "list_comprehension", "cast", "string"),
  );
  if (!base || hasEffect || indices.some((other) => other.is("ellipsis", "none"))) return undefined;
  const type = typeOf(base);
  const array = type.kind === "array" ? arrayWithShape(base) : undefined;
  if (array) {
    const shaped = typeOf(array);
    if (!("dimensions" in shaped)) return `${base.file.slice(array)}.ndim - ${back}`;
    return back > shaped.dimensions ? undefined : String(shaped.dimensions - back);
  }
  const source = base.file.slice(base);
  if (isKind(type, "view", "buffer")) return `${source}.shape[${indices.indexOf(index)}] - ${back}`;
  return type.kind === "cppclass" ? `${source}.size() - ${back}` : `len(${source}) - ${back}`;
}
