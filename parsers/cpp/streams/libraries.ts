// How CUB, Thrust and CUTLASS are given a stream.

import { valueAt } from "../flow/function-flow.ts";
import { headOf } from "../functions/execution-space.ts";
import { holderOf, isNull, withoutAnyCasts } from "../memory/pointers.ts";
import { isWrite, localOf, usesOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { ARITHMETIC, type Call, callOf, operandsOf, operatorOf, partsOf } from "../syntax/expressions.ts";
import { originOf } from "../types/conversions.ts";
import { numberKindOf } from "../types/cpp-type.ts";
import { typeOf } from "../types/type-of.ts";
import { carriesStream } from "./stream-types.ts";

export function isCubCall({ scope }: Call): boolean {
  return /(?:^|::)(?:hip)?cub::Device\w+$/.test(scope);
}

/** A defaulted bit range or comparison stands before the stream. */
export function hasOtherCubDefaults({ scope, name }: Call): boolean {
  return /RadixSort::|DeviceScan::\w+ByKey$/.test(`${scope}::${name}`);
}

/** A value of a template's type, whose name or type says that it counts: `IndexT len`. */
function isNamedCount(value: CppNode): boolean {
  const isCountType = /idx|index|size|offset|count/i.test(localOf(value)?.type?.text ?? "");
  return isCountType || /^(?:n|len|length|size|count|nnz|n(?:um)?_\w+)$/.test(value.text);
}

/** A number other than the null stream, a pointer, a lambda or a functor: neither a stream nor an environment. */
function isPlainData(argument: CppNode): boolean {
  const origin = originOf(argument);
  if (isNull(argument)) return false;
  if (
    origin.is("lambda_expression") ||
    /^(?:Sum|Min|Max|plus|m(?:in|ax)imum|less|greater)$/.test(callOf(origin)?.name ?? "")
  )
    return true;
  const type = typeOf(argument);
  const isCount =
    operandsOf(origin, ARITHMETIC) !== undefined ||
    callOf(origin)?.name === "size" ||
    (!type && isNamedCount(argument));
  return isCount || numberKindOf(type) !== undefined || (type !== undefined && type.depth > 0);
}

/** With no storage, a call only says how much it needs. */
export function isNoStorage(storage: CppNode): boolean {
  const pointer = withoutAnyCasts(storage);
  const local = localOf(pointer);
  const isEmpty = /\{\s*\}/.test(local?.nameNode.closest("init_declarator")?.field("value")?.text ?? "");
  if (local && isEmpty && local.initializers.length === 0 && !usesOf(local).some(isWrite)) return true;
  const findsItNull = (test: CppNode) => {
    const sides = operandsOf(test, ["=="]) ?? (operatorOf(test) === "!" ? test.children : []);
    return sides.some(({ text }) => text === pointer.text) && (sides.length === 1 || sides.some(isNull));
  };
  const isUnderTest = (arm: CppNode) =>
    arm.fieldName === "consequence" && arm.parent?.field("condition")?.find(findsItNull);
  return isNull(valueAt(pointer) ?? storage) || storage.ancestors().some(isUnderTest);
}

export function cubLacksStream({ arguments: given }: Call): boolean {
  const [storage, last] = [given[0], given.at(-1)];
  return storage !== undefined && last !== undefined && isPlainData(last) && !isNoStorage(storage);
}

/** An argument that is plainly an execution policy: `handle.get_thrust_policy()`, `exec_policy`, `thrust::seq`. */
export const NAMES_POLICY = /^[\w\s:.>-]*(?:(?:thrust|exec|execution)_policy|thrust\s*::\s*(?:host|seq)\b)/;

export function isDefaultPolicy(argument: CppNode): boolean {
  const policy = originOf(argument);
  // `par(allocator)` names no stream either.
  const path = partsOf(callOf(policy)?.callee ?? policy).map(({ text }) => text);
  return /(?:^|::)thrust::(?:device|(?:system::)?cuda::par(?:_nosync)?)$/.test(path.join("::"));
}

function isDeviceRange(iterator: CppNode): boolean {
  const holder = holderOf(originOf(iterator));
  return (
    /(?:^|::)device_(?:vector|ptr)$/.test(typeOf(holder)?.name ?? "") ||
    callOf(originOf(holder))?.name === "device_pointer_cast"
  );
}

function isDeviceLambda(argument: CppNode): boolean {
  const origin = originOf(argument);
  return origin.is("lambda_expression") && headOf(origin.model, origin).space === "device";
}

/** The function that makes an iterator, or else its type. */
function iteratorNameOf(argument: CppNode): string {
  const origin = originOf(argument);
  return callOf(origin)?.name ?? typeOf(origin)?.name ?? "";
}

function isIterator(argument: CppNode): boolean {
  return /(?:_iterator|begin)$/.test(iteratorNameOf(argument)) || isDeviceRange(originOf(argument));
}

export function runsOnDeviceWithoutPolicy({ name, arguments: given }: Call): boolean {
  const [first, , third] = given;
  if (!first || NAMES_POLICY.test(first.text) || !isIterator(first)) return false;
  // A copy to or from the host blocks, as `cudaMemcpy` does.
  if (/^copy(?:_n)?$/.test(name)) return third !== undefined && isDeviceRange(first) && isDeviceRange(third);
  // Numbers belong to no system, so Thrust chooses the device.
  if (/^for_each(?:_n)?$/.test(name) && /counting_iterator$/.test(iteratorNameOf(first))) return true;
  return given.some((argument) => isDeviceRange(argument) || isDeviceLambda(argument));
}

/** A CUTLASS operator keeps no stream: `op.initialize(..., stream)` says nothing of where `op()` runs. */
export function isOperatorRun(call: Call): boolean {
  const operator = localOf(call.name === "run" && call.receiver ? call.receiver : call.callee);
  const initializes = ({ parent }: CppNode) => {
    const setUp = parent?.parent && callOf(parent.parent);
    const last = setUp?.name === "initialize" ? setUp.arguments.at(-1) : undefined;
    return last !== undefined && last.end <= call.callee.start && carriesStream(last);
  };
  return call.arguments.length === 0 && operator !== undefined && usesOf(operator).some(initializes);
}
