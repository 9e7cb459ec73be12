// Everything that hands a function something to give back: allocators, makers of handles, and the project's wrappers.

import { summarize } from "../../../src/flow/index.ts";
import { sourcesMentioning } from "../build/project-files.ts";
import { calleesOf } from "../calls/callees.ts";
import { parameterAt } from "../calls/signatures.ts";
import type { CppModel } from "../model.ts";
import { type Declared, localOf, usesOf } from "../names/declarations.ts";
import { localTaking } from "../names/locals.ts";
import type { CppNode } from "../node.ts";
import { addressedBy, argumentPlaceOf, type Call, callOf, operatorOf, targetAssigned } from "../syntax/expressions.ts";
import { allocationOf, isRedefined, type MemoryFamily } from "./allocations.ts";
import { handleCreationOf } from "./handles.ts";
import { isKeptAt, pointerTaking } from "./ownership.ts";
import { withAnyCasts, withoutAnyCasts } from "./pointers.ts";
import { ALLOCATOR_NAME, HANDLE_MAKER_NAME, HANDLE_TYPE, MAKER_NAME, MALLOC_NAME } from "./release-words.ts";
import { allocationOrWrapperOf } from "./wrappers.ts";

export type Resource = "host" | "device" | "handle";

export interface Acquisition {
  readonly node: CppNode;
  readonly resource: Resource;
  /** What gives it back: `delete[]`, `cudaFree`, `cufftDestroy`. */
  readonly releaser: string;
  /** The variable that the call fills, unless the call returns what it acquires. */
  readonly target?: CppNode | undefined;
}

function resourceOf(family: MemoryFamily): Resource {
  return family.startsWith("cuda") ? "device" : "host";
}

/** Whether the result of a call goes where only a plain pointer can. Asked first, since its callee is costly to find. */
function givesPlainPointer(node: CppNode): boolean {
  const name = callOf(node)?.name ?? "";
  if (!ALLOCATOR_NAME.test(name) && !MAKER_NAME.test(name)) return false;
  const value = withAnyCasts(node);
  const local = localTaking(value);
  if (local) return local.depth > 0 || MALLOC_NAME.test(name);
  return (
    ALLOCATOR_NAME.test(name) &&
    (targetAssigned(value) !== undefined || value.parent?.parent?.is("field_initializer") === true)
  );
}

function directlyAcquired(node: CppNode): Acquisition | undefined {
  const creation = handleCreationOf(node);
  if (creation)
    return isRedefined(creation)
      ? undefined
      : { node, resource: "handle", releaser: creation.destroyer, target: creation.target };
  const allocation = allocationOf(node) || givesPlainPointer(node) ? allocationOrWrapperOf(node) : undefined;
  if (!allocation) return undefined;
  const { family, target } = allocation;
  const isUnfollowed = !target && family.startsWith("cuda") && allocationOf(node) !== undefined;
  return isUnfollowed ? undefined : { node, resource: resourceOf(family), releaser: family, target };
}

/** The acquisition that fills the variable named at `use`. */
export function acquisitionFilling(use: CppNode): Acquisition | undefined {
  const whole = withAnyCasts(use);
  const argument = whole.parent && addressedBy(whole.parent) ? withAnyCasts(whole.parent) : whole;
  const call = argumentPlaceOf(argument)?.call;
  const acquisition = call && acquisitionOf(call);
  return acquisition?.target === use ? acquisition : undefined;
}

type Filled = Pick<Acquisition, "resource" | "releaser">;

/** What `cudaMalloc(out, n)` or `cudaStreamCreate(out)` puts where a pointer leads. */
function filledThrough(pointer: CppNode): Filled | undefined {
  const { call, position } = argumentPlaceOf(withAnyCasts(pointer)) ?? {};
  const family = call && position === 0 ? allocationOf(call)?.family : undefined;
  return family?.startsWith("cuda") ? { resource: "device", releaser: family } : undefined;
}

/** What a function puts in a parameter that is a reference or a pointer to a pointer, if it keeps no copy of that. */
const filledInto: (parameter: Declared) => Filled | undefined = summarize<Declared, Filled | undefined>({
  assumed: undefined,
  unknown: undefined,
  compute(parameter) {
    const fill = parameter.isReference ? acquisitionFilling : filledThrough;
    const keeps = (use: CppNode) => {
      const { parent } = withAnyCasts(use);
      const isPointee = !parameter.isReference && parent?.is("pointer_expression") && operatorOf(parent) === "*";
      return !fill(use) && isKeptAt(isPointee && parent ? parent : use);
    };
    const [filled] = usesOf(parameter).flatMap((use) => fill(use) ?? []);
    return filled && !usesOf(parameter).some(keeps) ? filled : undefined;
  },
  equals: (a, b) => a?.releaser === b?.releaser,
});

/** `device_alloc(&p, n)` or `create_texture(array, texture)`, where the project defines it so. */
function filledByWrapper(node: CppNode, call: Call): Acquisition | undefined {
  for (const [position, argument] of call.arguments.entries()) {
    const value = withoutAnyCasts(argument);
    const target = addressedBy(value) ?? value;
    const local = localOf(target);
    const isHandle =
      HANDLE_MAKER_NAME.test(call.name) && local?.kind === "variable" && HANDLE_TYPE.test(local.type?.text ?? "");
    if (
      !isHandle &&
      !((position === 0 || target !== value) && ALLOCATOR_NAME.test(call.name) && target.is("identifier"))
    )
      continue;
    if (!isHandle && local?.depth === 0) continue;
    const parameters = (calleesOf(node) ?? []).map((callee) => parameterAt(callee, position));
    const fills = parameters.map((one) => (one?.isReference === (target === value) ? filledInto(one) : undefined));
    const [filled] = fills;
    if (
      filled &&
      fills.every((other) => other?.releaser === filled.releaser) &&
      isHandle === (filled.resource === "handle")
    )
      return { node, target, resource: filled.resource, releaser: filled.releaser };
  }
  return undefined;
}

const MOST_FILES = 4;
const OPPOSITES: readonly (readonly [RegExp, string])[] = [
  [/allocate/, "deallocate"],
  [/Allocate/, "Deallocate"],
  [/[mc]?alloc(?:ate)?/, "free"],
  [/[MC]alloc|Alloc(?:ate)?/, "Free"],
  [/[MC]?ALLOC/, "FREE"],
];

/** The address among the arguments of an allocator, which it fills. */
function addressedAmong(given: readonly CppNode[]): CppNode | undefined {
  const [address, another] = given.flatMap((argument) => addressedBy(withoutAnyCasts(argument)) ?? []);
  return another ? undefined : address;
}

/** A method's counterpart must be called on the same object or class in this file, since an arena has one too. */
function isCalledAlike(word: string, { callee: { model }, receiver, scope }: Call): boolean {
  const isCalledAt = (user: CppModel, at: number) => {
    const other = user.nodeAt(at)?.closest("call_expression");
    const call = other && callOf(other);
    return (
      call !== undefined &&
      at < call.callee.end &&
      call.scope === scope &&
      call.receiver?.spelling === receiver?.spelling
    );
  };
  const others = receiver || scope ? [] : sourcesMentioning(model, word).slice(0, MOST_FILES);
  const users = [model, ...others.flatMap((path) => model.other(path) ?? [])];
  return users.some((user) => user.offsetsOf(word).some((at) => isCalledAt(user, at)));
}

/** `pool_malloc` or `AllocWorkspace`, where the project also calls `pool_free` or `FreeWorkspace`. */
function pairedByName(node: CppNode, call: Call): Acquisition | undefined {
  const { name, receiver, scope } = call;
  // A library's own functions have rules of their own.
  if (/^(?:cu|hip)[a-z]*[A-Z]/.test(name)) return undefined;
  const target = (pointerTaking(node)?.depth ?? 0) > 0 ? undefined : addressedAmong(call.arguments);
  if (!target && !givesPlainPointer(node)) return undefined;
  const opposites = OPPOSITES.map((pair) => name.replace(...pair)).filter((word) => word !== name);
  const releaser = opposites.find((word) => (word !== "free" || receiver || scope) && isCalledAlike(word, call));
  const resource = /device|gpu|cuda|pinned|rmm|workspace/i.test(name) ? "device" : "host";
  return releaser ? { node, resource, releaser, target } : undefined;
}

export function acquisitionOf(node: CppNode): Acquisition | undefined {
  const call = callOf(node);
  const direct = directlyAcquired(node);
  if (direct || !call || allocationOf(node) || handleCreationOf(node)) return direct;
  return filledByWrapper(node, call) ?? (ALLOCATOR_NAME.test(call.name) ? pairedByName(node, call) : undefined);
}
