import { withoutParentheses } from "../../../src/core/index.ts";
import { summarize } from "../../../src/flow/index.ts";
import { callTaking, isTested, positionalArguments, rootOf, withCasts, withoutCasts } from "../expressions.ts";
import type { CythonAccess } from "../flow/accesses.ts";
import { definitionsOf } from "../flow/body.ts";
import { numberIn } from "../flow/claims.ts";
import { type Signature, signaturesAmong } from "../functions/signature.ts";
import type { Variable } from "../names/declarations.ts";
import { calleeName, isLocal, usesOf, variableOf } from "../names/resolve.ts";
import { assignmentsOf, assignmentTo } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { isKind, UNKNOWN } from "../types/c-type.ts";
import { destinationType, parameterFor } from "../types/destination.ts";
import { calleeOf, referentsOf, typeOf, typeOfVariable } from "../types/type-of.ts";
import { resultsOf } from "./acquisitions.ts";
import { calledBy } from "./callees.ts";

/** Questions about what keeps the memory behind a pointer alive. */

const MAKING_METHODS = /^(?:encode|tobytes|tostring|copy|astype|join|format|read|dumps|pack|clone)$/;
const MAKING_FUNCTIONS =
  /^(?:builtins\.(?:bytes|bytearray)|os\.fsencode|(?:cpython\.)?array\.(?:array|clone)|numpy\.(?:(?:zeros|ones|empty|full)(?:_like)?|array|arange|linspace|concatenate)|cpython\.[\w.]*(?:PyBytes_From\w+|PyUnicode_(?:As\w+String|Encode\w+)))$/;

/** Functions that return a pointer to the data of their argument. */
const DATA_FUNCTIONS = /\bPy(?:Bytes|ByteArray|String|Unicode|Array)_(?:AS_STRING|AsString|AsUTF8|DATA|BYTES)$/;

const isDataCall = (node: CythonNode | undefined) =>
  node?.is("call") === true && DATA_FUNCTIONS.test(calledBy(node).name);

function isBytes(node: CythonNode): boolean {
  const type = typeOf(node);
  return type.kind === "object" && type.name === "bytes";
}

/** Whether an expression makes a new object, which nothing else refers to. */
function isFresh(expression: CythonNode | undefined): boolean {
  const node = expression && withoutCasts(expression);
  if (node?.is("binary_operator"))
    return node.children.some((side) => side.is("string") || isBytes(side) || isFresh(side));
  if (!node?.is("call")) return false;
  return (
    MAKING_FUNCTIONS.test(calleeName(node) ?? "") || MAKING_METHODS.test(calleeOf(node).field("attribute")?.text ?? "")
  );
}

/** The parameter into whose memory all that a function returns points. */
const parameterReturnedBy: (signature: Signature) => Variable | undefined = summarize<Signature, Variable | undefined>({
  assumed: undefined,
  unknown: undefined,
  compute(signature) {
    const [first, ...others] = resultsOf(signature).map((result) => variableOf(ownerNamedBy(result) ?? result));
    const isUntouched = first?.origin === "parameter" && !usesOf(first).some(assignmentTo) && !mayBeKept(first);
    return isUntouched && others.every((other) => other === first) ? first : undefined;
  },
});

/** The argument into which the pointer that a call returns points. */
function lentBy(call: CythonNode | undefined): CythonNode | undefined {
  if (!call?.is("call")) return undefined;
  if (isDataCall(call)) return positionalArguments(call)[0];
  const { kind, signature } = calledBy(call);
  const parameter =
    kind === "project" && signature && isKind(typeOf(call), "pointer") && parameterReturnedBy(signature);
  return parameter ? positionalArguments(call).find((argument) => parameterFor(argument) === parameter) : undefined;
}

/** The vector of pointers that a call appends to. */
export function tableFilledBy(call: CythonNode | undefined): CythonNode | undefined {
  const method = call && calleeOf(call);
  const table = method?.field("attribute")?.text === "push_back" ? method.field("object") : undefined;
  const type = table && typeOf(table);
  return type?.kind === "cppclass" && type.of[0]?.kind === "pointer" ? table : undefined;
}

/** Whether some use could keep another reference to a local object. */
export function mayBeKept(owner: Variable): boolean {
  return usesOf(owner).some((use) => {
    const whole = withCasts(use);
    if (assignmentTo(use) || isTested(whole) || whole.parent?.is("subscript", "binary_operator")) return false;
    if (whole.parent?.is("attribute") || lentBy(callTaking(whole)) === whole) return false;
    if (whole !== use && isKind(typeOf(whole), "pointer")) return /\b(?:void|PyObject)\b/.test(whole.text);
    if (/^(?:builtins\.(?:len|isinstance|type)$|libc\.)/.test(calleeName(callTaking(whole)) ?? "")) return false;
    if (tableFilledBy(callTaking(whole))) return false;
    const destination = destinationType(whole);
    return !destination || !isKind(destination, "pointer", "cppclass");
  });
}

/** The name of the variable in whose own memory a place such as `a.b[i]` lies. */
function holderOf(place: CythonNode): CythonNode | undefined {
  const node = withoutParentheses(place);
  const base = node.is("subscript") ? node.field("value") : node.field("object");
  if (!base) return node;
  const type = typeOf(base);
  const isInside = node.is("attribute")
    ? isKind(type, "struct")
    : !isKind(type, "pointer", "unknown") && (type.kind !== "cppclass" || !type.definition);
  return isInside ? holderOf(base) : undefined;
}

/** The name of the variable that an expression, used as a pointer, points into. */
function ownerNamedBy(pointer: CythonNode): CythonNode | undefined {
  const node = withoutCasts(pointer);
  if (node.is("address_of")) return holderOf(node.field("argument") ?? node);
  const inner = node.is("binary_operator") && node.token("+") ? node.field("left") : lentBy(node);
  if (inner) return ownerNamedBy(inner);
  const callee = node.is("call") ? calleeOf(node) : node;
  const object = /^(?:c_str|data|as_\w+)$/.test(callee.field("attribute")?.text ?? "")
    ? callee.field("object")
    : undefined;
  if (!object) return node.is("identifier") && isKind(typeOf(node), "array", "object", "unknown") ? node : undefined;
  const type = typeOf(rootOf(object));
  const ownsData =
    type.kind === "cppclass" ? /^libcpp\.(?:string|vector)\./.test(type.name ?? "") : isKind(type, "object", "buffer");
  return ownsData ? rootOf(object) : undefined;
}

/** Whether any assignment gives a variable a new object. This needs no flow graph. */
function isEverMade(owner: Variable): boolean {
  return assignmentsOf(owner).some(({ syntax, value }) => syntax.is("augmented_assignment") || isFresh(value));
}

/** Whether a variable holds a new object where it is named, or else a literal or its argument on some paths. */
function isMadeHere(name: CythonNode, seen = new Set<CythonNode>()): boolean {
  seen.add(name);
  const isCallers = ({ at }: CythonAccess) => variableOf(name)?.origin === "parameter" && at === variableOf(name)?.at;
  const writes = definitionsOf(name).flatMap((write) =>
    write && !isCallers(write) && !write.value?.is("string", "none") ? write : [],
  );
  return (
    writes.length > 0 &&
    writes.every(({ at, value }) => {
      const syntax = assignmentTo(at)?.syntax;
      if (!syntax?.is("augmented_assignment"))
        return isFresh(value) && !value?.parent?.parent?.is("assignment") && !syntax?.field("right")?.is("assignment");
      return seen.has(at) || definitionsOf(at).some((write) => write?.value?.is("string")) || isMadeHere(at, seen);
    })
  );
}

/** With `undefined` for a value from elsewhere. One that the function never assigns needs no flow graph. */
function valuesOfPointer(name: CythonNode): (CythonNode | undefined)[] {
  const variable = variableOf(name);
  const isAssigned = variable && isLocal(variable) && assignmentsOf(variable).length > 0;
  return isAssigned ? definitionsOf(name).map((write) => write?.value) : [undefined];
}

/** The expressions that a pointer may have been copied from, through the function's own pointers. */
function pointerSourcesOf(pointer: CythonNode): (CythonNode | undefined)[] {
  const reached = new Set<CythonNode | undefined>([pointer]);
  const sources = [];
  for (const value of reached) {
    const node = value && withoutCasts(value);
    if (node?.is("binary_operator") && node.token("+")) reached.add(node.field("left"));
    else if (node?.is("conditional_expression")) reached.add(node.children[0]).add(node.children[2]);
    else if (node?.is("identifier") && node.text !== "NULL" && isKind(typeOf(node), "pointer"))
      for (const copied of valuesOfPointer(node)) reached.add(copied);
    else if (!node || numberIn(node) !== 0) sources.push(node);
  }
  return sources;
}

/** The local that alone keeps alive what a pointer points into, on every path. */
export function dyingOwnerOf(pointer: CythonNode): Variable | undefined {
  const owners = pointerSourcesOf(pointer).map((source) => {
    const name = source && ownerNamedBy(source);
    const owner = variableOf(name);
    if (!name || !owner || !isLocal(owner) || owner.syntax?.child("declarator")?.token("&")) return undefined;
    if (!isObjectOwner(owner)) return owner.origin === "parameter" ? undefined : owner;
    return isEverMade(owner) && !mayBeKept(owner) && isMadeHere(name) ? owner : undefined;
  });
  return owners.every(Boolean) ? owners[0] : undefined;
}

/** Whether a variable refers to its memory, as opposed to being it. */
export function isObjectOwner(owner: Variable): boolean {
  return isKind(typeOfVariable(owner), "object", "buffer", "view", "extension", "unknown");
}

/** The call in `f().c_str()`, if `f` returns a string or vector by value. */
export function temporaryBehind(pointer: CythonNode): CythonNode | undefined {
  const node = withoutCasts(pointer);
  const method = node.is("call") ? calleeOf(node) : undefined;
  const object = /^(?:c_str|data)$/.test(method?.field("attribute")?.text ?? "") ? method?.field("object") : undefined;
  const call = object && withoutParentheses(object);
  const type = call?.is("call") ? typeOf(call) : UNKNOWN;
  if (!call || type.kind !== "cppclass" || !/^libcpp\.(?:string|vector)\./.test(type.name ?? "")) return undefined;
  const makers = signaturesAmong(referentsOf(calleeOf(call)));
  const isByValue =
    makers.length > 0 ? !makers.some(({ returnsReference }) => returnsReference) : calleeName(call) === type.name;
  return isByValue ? call : undefined;
}
