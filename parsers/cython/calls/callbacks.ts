import { withParentheses } from "../../../src/core/index.ts";
import { callTaking, positionalArguments, stringValue } from "../expressions.ts";
import { filesSeeing } from "../functions/reach.ts";
import { type Signature, signaturesAmong } from "../functions/signature.ts";
import { audienceOf } from "../names/copies.ts";
import { calleeName, resolve, variableOf } from "../names/resolve.ts";
import { topScope } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import type { CType } from "../types/c-type.ts";
import { typeNamed } from "../types/declared.ts";
import { destinationType } from "../types/destination.ts";
import { membersOf } from "../types/members.ts";
import { calleeOf, referentsOf, typeOf, typeOfVariable } from "../types/type-of.ts";
import { functionTypeIn } from "./pointer-values.ts";

/** What becomes of a function that is used as a value. */

/** The position of the `noexcept` callback that a function of Cython's own `.pxd` files takes. */
const LIBRARY_CALLBACKS = new Map([
  ["qsort", 3],
  ["bsearch", 4],
  ["atexit", 0],
  ["signal", 1],
  ["pthread_create", 2],
  ["thrd_create", 1],
  ["call_once", 1],
  ["PyCapsule_New", 2],
  ["PyCapsule_SetDestructor", 1],
  ["Py_AtExit", 0],
  ["Py_AddPendingCall", 0],
  ["PyThread_start_new_thread", 0],
  ["PyOS_setsig", 1],
]);

/** The whole value of which a function's name is the core: `&f`, `f[double]`, `(f)`. */
export function wholeFunctionValue(use: CythonNode): CythonNode {
  const whole = withParentheses(use);
  const isWrapped = whole.parent?.is("address_of") || (whole.parent?.is("subscript") && whole.fieldName === "value");
  return isWrapped && whole.parent ? wholeFunctionValue(whole.parent) : whole;
}

/** The value that is handed on when a function is: `f if c else g` for either arm. */
function valueHandedOn(use: CythonNode): CythonNode {
  const whole = wholeFunctionValue(use);
  const isArm = whole.parent?.is("conditional_expression") && whole.parent.children[1] !== whole;
  return isArm && whole.parent ? valueHandedOn(whole.parent) : whole;
}

function fieldType(record: CType | undefined, field: string | number | undefined): CType | undefined {
  const target = record?.kind === "array" ? record.target : record;
  if (target?.kind !== "struct" || field === undefined) return undefined;
  const fields = () =>
    (target.definition?.descendants ?? []).flatMap(({ node }) => node?.findAll("init_declarator") ?? []);
  const name = typeof field === "string" ? field : fields()[field]?.find(({ fieldName }) => fieldName === "name")?.text;
  const [member] = membersOf(target, name ?? "");
  return member?.kind === "variable" ? typeOfVariable(member) : undefined;
}

/** A variable's type that comes through a generated `.pxd`: the project's only extern struct of that name. */
function structBehindMissingFile(holder: CythonNode | undefined): CType | undefined {
  const name = variableOf(holder)?.syntax?.parent?.field("type")?.children.at(-1);
  const files = name ? filesSeeing(audienceOf(name.model), name.text) : [];
  const definitions = files
    .flatMap((file) => topScope(file).declared(name?.text ?? ""))
    .filter((found) => found.kind === "type" && found.statement.container?.role === "extern");
  const isOnlyOne = new Set(definitions.map(({ statement }) => statement.model)).size === 1;
  return isOnlyOne ? typeNamed(definitions.filter((found) => found.kind === "type")) : undefined;
}

/** Like `destinationType`, and also inside the literal of an array or a struct. */
function receivingType(value: CythonNode): CType | undefined {
  const user = value.parent;
  if (user?.is("list")) {
    const outer = receivingType(user);
    return outer?.kind === "struct" ? fieldType(outer, user.children.indexOf(value)) : elementOf(outer);
  }
  if (user?.is("pair") && user.parent) return fieldType(receivingType(user.parent), stringValue(user.field("key")));
  const target = user?.is("assignment") ? user.field("left") : undefined;
  if (target?.is("attribute") && typeOf(target).kind === "unknown")
    return fieldType(structBehindMissingFile(target.field("object")), target.field("attribute")?.text);
  const call = callTaking(value);
  const constructed = call && typeNamed(resolve(calleeOf(call)));
  if (!call || constructed?.kind !== "struct") return destinationType(value);
  const keyword = user?.is("keyword_argument") ? user.field("name")?.text : undefined;
  return fieldType(constructed, keyword ?? positionalArguments(call).indexOf(value));
}

const elementOf = (type: CType | undefined) => (type && "target" in type ? type.target : undefined);

/** The function pointer type, if any, to which a value is converted. */
export function pointerReceiving(use: CythonNode): Signature | undefined {
  return functionTypeIn(receivingType(valueHandedOn(use)));
}

/** Whether C++ might choose another overload for the call that takes a value. */
function goesToOverloads(value: CythonNode): boolean {
  const call = callTaking(value);
  const overloads = call ? signaturesAmong(referentsOf(calleeOf(call))).filter(({ isExtern }) => isExtern) : [];
  return new Set(overloads.map(({ syntax }) => syntax.spelling)).size > 1;
}

/** Whether a value goes, without a cast, where only a `noexcept` function fits. */
export function goesToNoexceptPointer(use: CythonNode): boolean {
  const value = valueHandedOn(use);
  if (value.parent?.is("cast") || goesToOverloads(value)) return false;
  const pointer = pointerReceiving(use);
  if (pointer) return pointer.clause ? pointer.clause.kind === "noexcept" : pointer.isExtern;
  const call = callTaking(value);
  const [, name = ""] = /^(?:libc|posix|cpython)\b.*\.(\w+)$/.exec(calleeName(call) ?? "") ?? [];
  return call !== undefined && positionalArguments(call)[LIBRARY_CALLBACKS.get(name) ?? -1] === value;
}

/** Whether a `cpdef` function is used as the Python object of the same name. */
export function isUsedAsPythonObject(use: CythonNode, signature: Signature): boolean {
  const value = valueHandedOn(use);
  if (!signature.isCallableFromPython || value !== withParentheses(use) || pointerReceiving(use)) return false;
  const call = callTaking(value);
  if (call)
    return (
      calleeName(call) !== undefined ||
      typeOf(calleeOf(call)).kind !== "function" ||
      receivingType(value)?.kind === "object"
    );
  return !value.parent?.is("assignment", "init_declarator", "cast") || receivingType(value)?.kind === "object";
}
