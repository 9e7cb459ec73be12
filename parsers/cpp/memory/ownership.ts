import { withParentheses } from "../../../src/core/index.ts";
import { summarize } from "../../../src/flow/index.ts";
import { calleesOf } from "../calls/callees.ts";
import { parameterAt } from "../calls/signatures.ts";
import { ownerOf } from "../flow/function-flow.ts";
import { type Declared, declaredBy, localOf, usesOf } from "../names/declarations.ts";
import { localTaking } from "../names/locals.ts";
import type { CppNode } from "../node.ts";
import { bodyOf, type Definition, macrosNamed } from "../preprocessor/macros.ts";
import { launchOf } from "../sizes/launches.ts";
import {
  addressedBy,
  argumentPlaceOf,
  COMPARISONS,
  callOf,
  callTaking,
  operandsOf,
  operatorOf,
} from "../syntax/expressions.ts";
import { objectTypeOf, typeOf, typeOfDeclared, typeSpelled } from "../types/type-of.ts";
import { allocationFilling, releaseOf } from "./allocations.ts";
import { isLentElsewhere, onlyBorrows } from "./borrowers.ts";
import { creationFilling } from "./handles.ts";
import { hasHiddenUses, holderOf, isAutomatic, withAnyCasts } from "./pointers.ts";

/** These neither release nor keep what they are given. */
const LIBRARY = new RegExp(
  "^(?:(?:cu(?:da|blas|sparse|solver|fft|rand|dnn)|nvrtc|nccl)[A-Z_]\\w*|(?:MPI|cblas|LAPACKE)_(?!\\w*(?:attach|create|init))\\w+|" +
    "(?:hip|gpu)Mem(?:cpy|set)\\w*|clGet\\w+Info|clEnqueue(?:Read|Write)Buffer|PyErr_\\w+|Py(?:Bytes|Unicode)_From\\w+|" +
    "H5[DA](?:read|write)|memcmp|(?:f|sn?)?printf|[sf]scanf|assert|f?(?:read|write)|fputs|str(?:len|n?cmp)|ato[ifl]|accumulate)$",
);
/** These keep nothing either, but may return the pointer. */
const ALGORITHM =
  /^(?:mem(?:cpy|set|move)|strn?(?:cpy|cat)|q?sort|(?:copy|fill)(?:_n)?|iota|transform|reverse|shuffle|nth_element|partial_sum|fgets)$/;
/** These put the pointer in the handle or descriptor that is their first argument. */
const STORES_IN_HANDLE = /Create|SetWork|Bind|Set\w*Pointer|SetValues/;
const ENDS_OBJECT = /free|dealloc|delete|destroy|release|dispose|unref|decref/i;
const LAUNCHER = /^cu(?:da)?Launch\w*Kernel/;

/** The largest expression that still points into the same memory as `use`: `(char*)p + 1`, `&p[i]`. */
function pointerMadeFrom(use: CppNode): CppNode {
  const node = withAnyCasts(use);
  const { parent } = node;
  if (!parent) return node;
  const isArm = parent.is("conditional_expression") && node.fieldName !== "condition";
  if (isArm || operandsOf(parent, ["+", "-"])) return pointerMadeFrom(parent);
  // A field of an unknown class may be an array, and so stand for the object's own memory.
  const isField = parent.is("field_expression") && node.fieldName === "argument" && operatorOf(parent) === "->";
  if (isField && argumentPlaceOf(parent) && !typeOf(parent) && !objectTypeOf(parent)?.definition) return parent;
  let element = node;
  while (element.parent && isAccessTo(element)) element = withParentheses(element.parent);
  return element !== node && element.parent && addressedBy(element.parent) ? pointerMadeFrom(element.parent) : node;
}

function isAccessTo({ parent, fieldName }: CppNode): boolean {
  if (parent?.is("pointer_expression")) return operatorOf(parent) === "*";
  return fieldName === "argument" && parent?.is("subscript_expression", "field_expression") === true;
}

/** The pointer is only read through, tested, measured or overwritten. */
function isOnlyLookedAt(pointer: CppNode): boolean {
  const { parent, fieldName } = pointer;
  if (isAccessTo(pointer))
    return !(parent?.fieldName === "function" && ENDS_OBJECT.test(parent.field("field")?.text ?? ""));
  if (fieldName === "condition") return true;
  if (parent?.is("assignment_expression")) return fieldName === "left" && isOnlyLookedAt(withAnyCasts(parent));
  // Other operators can make a number of it that still leads to the memory.
  if (parent?.is("binary_expression")) return [...COMPARISONS, "&&", "||"].includes(operatorOf(parent));
  return (
    parent?.is(
      "launch_configuration",
      "unary_expression",
      "sizeof_expression",
      "decltype",
      "condition_clause",
      "update_expression",
      "expression_statement",
    ) === true
  );
}

/** `&p` in the array of arguments that `cudaLaunchKernel` takes. */
function isKernelArgument(address: CppNode): boolean {
  const list = withAnyCasts(address).parent;
  const declaration = list?.is("initializer_list") ? list.closest("declaration") : undefined;
  const array = declaration && declaredBy(declaration).find(({ initializers }) => initializers[0]?.parent === list);
  const isLaunched = (use: CppNode) => LAUNCHER.test(callOf(callTaking(withAnyCasts(use)) ?? use)?.name ?? "");
  return array !== undefined && usesOf(array).every(isLaunched);
}

/** The local pointer that a value is copied into, if it goes nowhere else. */
export function pointerTaking(value: CppNode): Declared | undefined {
  const pointer = withAnyCasts(value);
  const copy = localTaking(pointer);
  const isPointer =
    isAutomatic(copy) &&
    (copy.depth > 0 || copy.type?.is("placeholder_type_specifier") || (typeOfDeclared(copy)?.depth ?? 0) > 0);
  return isPointer && !withParentheses(pointer.parent ?? pointer).parent?.is("assignment_expression")
    ? copy
    : undefined;
}

/** A macro is followed only if it just hands the argument to calls, such as that of a function which checks for errors. */
function isKeptByMacro(macro: Definition, position: number): boolean {
  const name = macro.parameters?.[position];
  const { root, errors } = macro.model.regionOf(macro).tree;
  const uses = root.findAll("identifier").filter(({ text }) => text === name);
  const isWhole =
    errors.length === 0 &&
    uses.length ===
      bodyOf(macro)
        .split(/\W+/)
        .filter((word) => word === name).length;
  const isGivenOn = (use: CppNode) => callTaking(withAnyCasts(use)) !== undefined;
  return !isWhole || uses.length === 0 || !uses.every(isGivenOn) || uses.some(isKeptInMacro);
}

/** A macro may name itself. */
const isKeptInMacro: (use: CppNode) => boolean = summarize<CppNode, boolean>({
  assumed: false,
  unknown: true,
  compute: (use) => isKeptAt(use),
});

/** Whether a call's result cannot hold its argument: it is dropped, tested, checked by a macro, or kept as a number. */
function isResultIdle(call: CppNode): boolean {
  const [taker, local] = [callTaking(call), localTaking(call)];
  if (local) return local.depth === 0 && local.type?.is("primitive_type") === true;
  return taker ? /check|call|try/i.test(callOf(taker)?.name ?? "") : isOnlyLookedAt(call) && !isAccessTo(call);
}

function isKeptByCall(node: CppNode, position: number): boolean {
  if (launchOf(node)) return false;
  const call = callOf(node);
  if (!call || releaseOf(node)) return true;
  const macros = LIBRARY.test(call.name) ? [] : macrosNamed(node.model, call.name);
  if (macros.length > 0) return macros.some((macro) => isKeptByMacro(macro, position));
  // Inside a macro, the function may be one of its arguments.
  if (node.model.outline.macroAt(node.start)?.parameters?.includes(call.name)) return true;
  // A pool may only look the pointer up, and release what it has recorded.
  if (ENDS_OBJECT.test(call.name)) return true;
  const callees = calleesOf(node);
  if (callees) {
    const isConstruction = !call.receiver && typeSpelled(call.callee)?.definition !== undefined;
    const keeps = (callee: CppNode) => {
      const parameter = parameterAt(callee, position);
      // An empty function stands in for one that would take the pointer.
      return !parameter || callee.field("body")?.children.length === 0 || isReleasedOrKept(parameter);
    };
    return isConstruction || (callees.some(keeps) && !(isResultIdle(node) && isLentElsewhere(node, position)));
  }
  if (/(?:^|::)cub::/.test(`${call.scope}::`)) return false;
  if (call.receiver && /^(?:read|write)$/.test(call.name) && /stream$/.test(typeOf(call.receiver)?.name ?? ""))
    return false;
  if (call.receiver || !(LIBRARY.test(call.name) || ALGORITHM.test(call.name)))
    return !isResultIdle(node) || !onlyBorrows(node, position);
  if (ALGORITHM.test(call.name))
    return !/^(?:std|thrust)?$/.test(call.scope) || !node.parent?.is("expression_statement");
  if (position > 0 && /SetStream/.test(call.name)) return true;
  // A callback or another process takes over what it is given, and mapped memory may be released by its other address.
  if (/GetDevicePointer|Ipc|Callback|HostFunc|UserObject/.test(call.name)) return true;
  const [handle = node] = call.arguments;
  return STORES_IN_HANDLE.test(call.name) && !isAutomatic(localOf(holderOf(handle)));
}

const COPYING_CONTAINER = /^(?:std|thrust)::(?:(?:host_|device_)?vector|string|set|list|deque)\b/;

/** Whether a pointer is one end of the range from which a standard container is made, which copies the elements. */
function isCopiedAsRange(pointer: CppNode): boolean {
  const list = pointer.parent;
  if (!list?.is("argument_list") || list.children.length !== 2) return false;
  const type = list.parent?.is("init_declarator") ? list.parent.parent?.field("type") : list.parent?.field("function");
  const [first, end] = list.children;
  const [start] = (end && operandsOf(end, ["+"])) ?? [];
  return COPYING_CONTAINER.test(type?.spelling.replaceAll(" ", "") ?? "") && start?.spelling === first?.spelling;
}

/** Whether one use of a pointer or a handle may release it, or put it in a place that outlives the function. */
export function isKeptAt(use: CppNode): boolean {
  const pointer = pointerMadeFrom(use);
  if (allocationFilling(use) || creationFilling(use) || isOnlyLookedAt(pointer) || isCopiedAsRange(pointer))
    return false;
  if (pointer.parent && addressedBy(pointer.parent) && isKernelArgument(pointer.parent)) return false;
  const [copy, place] = [pointerTaking(pointer), argumentPlaceOf(pointer)];
  if (copy) return isReleasedOrKept(copy);
  return !place || isKeptByCall(place.call, place.position);
}

/** Whether that holds for any use of a local or a parameter. A lambda that captures it may keep it too. */
const isReleasedOrKept: (variable: Declared) => boolean = summarize<Declared, boolean>({
  assumed: false,
  unknown: true,
  compute: (variable) =>
    hasHiddenUses(variable) ||
    usesOf(variable).some((use) => ownerOf(use) !== ownerOf(variable.nameNode) || isKeptAt(use)),
});
