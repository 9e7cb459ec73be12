import { oncePerName, withoutParentheses } from "../../../src/core/index.ts";
import { callTaking, isTested, positionalArguments, rootOf, withCasts, withoutCasts } from "../expressions.ts";
import { alwaysPrecedes } from "../flow/approximate.ts";
import type { CythonModel } from "../model.ts";
import type { Variable } from "../names/declarations.ts";
import { calleeName, isLocal, usesOf, variableOf } from "../names/resolve.ts";
import { type Assignment, assignmentsOf, assignmentTo, type Scope, scopeOf } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { isKind, UNKNOWN } from "../types/c-type.ts";
import { destinationType } from "../types/destination.ts";
import { sketchOf } from "../types/sketch.ts";
import { calleeOf, referentsOf, typeOf, typeOfVariable } from "../types/type-of.ts";
import { signaturesAmong } from "./signature.ts";

/** Questions about what keeps the memory behind a pointer alive. */

const MAKING_METHODS = /^(?:encode|tobytes|tostring|copy|astype|join|format|read|dumps|pack|clone)$/;
const MAKING_FUNCTIONS =
  /^(?:builtins\.(?:bytes|bytearray)|os\.fsencode|(?:cpython\.)?array\.(?:array|clone)|numpy\.(?:(?:zeros|ones|empty|full)(?:_like)?|array|arange|linspace|concatenate)|cpython\.[\w.]*(?:PyBytes_From\w+|PyUnicode_(?:As\w+String|Encode\w+)))$/;

/** Functions that return a pointer to the data of their argument. */
const DATA_FUNCTIONS = /\bPy(?:Bytes|ByteArray|String|Unicode|Array)_(?:AS_STRING|AsString|AsUTF8|DATA|BYTES)$/;

const isDataCall = (node: CythonNode | undefined) =>
  node?.is("call") === true && DATA_FUNCTIONS.test(calleeOf(node).text);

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

/** Whether some use could keep another reference to a local object. */
function mayBeKept(owner: Variable): boolean {
  return usesOf(owner).some((use) => {
    const whole = withCasts(use);
    if (assignmentTo(use) || isTested(whole) || whole.parent?.is("subscript", "binary_operator")) return false;
    if (whole.parent?.is("attribute") || isDataCall(callTaking(whole))) return false;
    if (whole !== use && isKind(typeOf(whole), "pointer")) return /\b(?:void|PyObject)\b/.test(whole.text);
    if (/^(?:builtins\.len$|libc\.)/.test(calleeName(callTaking(whole)) ?? "")) return false;
    const destination = destinationType(whole);
    return !destination || !isKind(destination, "pointer", "cppclass");
  });
}

/** The local in whose own memory a place such as `a.b[i]` lies. */
function holderOf(place: CythonNode): Variable | undefined {
  const node = withoutParentheses(place);
  const base = node.is("subscript") ? node.field("value") : node.field("object");
  if (!base) return variableOf(node);
  const type = typeOf(base);
  const isInside = node.is("attribute")
    ? isKind(type, "struct")
    : !isKind(type, "pointer", "unknown") && (type.kind !== "cppclass" || !type.definition);
  return isInside ? holderOf(base) : undefined;
}

/** The variable that an expression, used as a pointer, points into. */
function pointeeOf(node: CythonNode): Variable | undefined {
  if (node.is("address_of")) return holderOf(node.field("argument") ?? node);
  if (isDataCall(node)) return positionalArguments(node).map((argument) => variableOf(withoutCasts(argument)))[0];
  const callee = node.is("call") ? calleeOf(node) : node;
  if (/^(?:c_str|data|as_\w+)$/.test(callee.field("attribute")?.text ?? "")) {
    const object = callee.field("object");
    const owner = variableOf(object && rootOf(object));
    const type = owner ? typeOfVariable(owner) : UNKNOWN;
    const ownsData =
      type.kind === "cppclass"
        ? /^libcpp\.(?:string|vector)\./.test(type.name ?? "")
        : isKind(type, "object", "buffer");
    return ownsData ? owner : undefined;
  }
  const variable = variableOf(node);
  return variable && isKind(typeOfVariable(variable), "array", "object", "unknown") ? variable : undefined;
}

/** The local variable that dies when the function returns, and into which this pointer points. */
export function dyingOwnerOf(pointer: CythonNode, hops = 2): Variable | undefined {
  const node = withoutCasts(pointer);
  const offsetFrom = node.is("binary_operator") && node.token("+") ? node.field("left") : undefined;
  if (offsetFrom) return dyingOwnerOf(offsetFrom, hops);
  const alias = variableOf(node);
  if (alias && isKind(typeOfVariable(alias), "pointer")) {
    if (hops === 0 || alias.origin === "parameter" || !isLocal(alias)) return undefined;
    const values = assignmentsOf(alias).filter(({ value }) => value?.text !== "NULL");
    const owners = values.map(({ value }) => value && dyingOwnerOf(value, hops - 1));
    return owners.every(Boolean) ? owners[0] : undefined;
  }
  const owner = pointeeOf(node);
  if (!owner || !isLocal(owner) || owner.syntax?.child("declarator")?.token("&")) return undefined;
  if (!isKind(typeOfVariable(owner), "object", "buffer", "view", "extension", "unknown"))
    return owner.origin === "parameter" ? undefined : owner;
  return isMadeHere(owner, node) && !mayBeKept(owner) ? owner : undefined;
}

/** Whether a variable holds a new object at a use, or else a literal on some paths. */
function isMadeHere(owner: Variable, use: CythonNode): boolean {
  const assignments = assignmentsOf(owner).filter(({ value }) => !value?.is("string", "none"));
  const makes = ({ syntax, value }: Assignment) =>
    syntax.is("augmented_assignment")
      ? assignmentsOf(owner).some((first) => first.value?.is("string"))
      : isFresh(value) && value?.parent === syntax && !syntax.parent?.is("assignment");
  const isSet = (assignment: Assignment) =>
    owner.origin === "parameter" ? alwaysPrecedes(assignment, use) : assignment.target.start < use.start;
  return assignments.some(isSet) && assignments.every(makes);
}

/** `&a...`, or `a` alone, with an offset or with its data taken; perhaps cast, or passed to the C API. */
const POINTER_SOURCE =
  /[\s(\\]{0,200}(?:<[^>\n]{0,80}>[\s(]*)?(?:(?:\w+\.)?Py\w+\((?:<[^>\n]{0,80}>)?\s*)?(?:(&)[\s(]*(?=\w)|(?=\w+(?:[ \t]*(?:[\n#;)+=]|$)|[\w.[\]]{0,80}\.(?:data|c_str)\b)))(?!(?:self|None|True|False|NULL)\b)([a-zA-Z_]\w*)\b/y;

/** The name behind the value that starts at `offset`, if the text has the form of a pointer into a variable. */
export function pointerSourceAt(model: CythonModel, offset: number): { name: string; isAddress: boolean } | undefined {
  POINTER_SOURCE.lastIndex = offset;
  const [, address, name] = POINTER_SOURCE.exec(model.code) ?? [];
  return name === undefined ? undefined : { name, isAddress: address !== undefined };
}

const MAKING_TEXT =
  /encode|bytes|tostring|copy|astype|join|format|read|dumps|pack|clone|array|zeros|ones|empty|full|arange|linspace|concat|Py|["']/;

const MAX_VALUES = 20;

/** Where the text after each `name =` starts. */
const valueOffsets = oncePerName(({ model, extent }: Scope, name: string) =>
  model.outline.occurrences(name, extent).flatMap((at) => {
    const end = at + name.length;
    const equals = /^\s*\+?=(?!=)/.exec(model.code.slice(end, end + 20))?.[0];
    return equals && model.code[at - 1] !== "." ? end + equals.length : [];
  }),
);

/** At least the values for which `dyingOwnerOf` has an answer, judged from the text that starts at `offset`. */
export function mayPointIntoLocal(model: CythonModel, offset: number, hops = 2): boolean {
  const source = pointerSourceAt(model, offset);
  const line = source && model.outline.codeAt(offset - 1);
  const scope = line && !line.text.startsWith("def ") ? scopeOf(line) : undefined;
  if (!source || !scope?.isFunction) return false;
  const { name, isAddress } = source;
  const values = valueOffsets(scope, name);
  // A parameter that is never assigned belongs to the caller.
  if (values.length === 0 && scope.owner && model.outline.occurrences(name, scope.owner).length > 0) return false;
  if (isAddress || values.length > MAX_VALUES) return true;
  const declared = scope
    .linesThatMayDeclare(name)
    .map(({ text }) => text)
    .join();
  if (/\[[^:=]*\]|string|bytes/.test(declared)) return true;
  const isAlias = hops > 0 && declared.includes("*") && sketchOf(scope, name)?.prefix.includes("*");
  return values.some((start) =>
    isAlias
      ? mayPointIntoLocal(model, start, hops - 1)
      : MAKING_TEXT.test(model.code.slice(start, model.outline.codeAt(start - 1)?.end)),
  );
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
