/** Whether anything keeps an object alive while its address is in use. */

import { oncePer } from "../../../src/core/index.ts";
import { DEFERRERS } from "../calls/call-graph.ts";
import { parameterNamed } from "../calls/parameters.ts";
import { bodyAround, stepsAt, variableFlowOf } from "../flow/bodies.ts";
import { anyOf, type JuliaModel, nodesIn } from "../model.ts";
import type { Local } from "../names/locals.ts";
import { localOf } from "../names/scopes.ts";
import type { JuliaNode } from "../node.ts";
import { programOf } from "../packages/program.ts";
import { callGiven, callOf } from "../syntax/calls.ts";
import { bare, isLiteral, nameOf, words } from "../syntax/expressions.ts";
import { type Definition, functionsAround } from "../syntax/functions.ts";
import { macroOf, macrosAround, TASK_MACROS } from "../syntax/macros.ts";
import { resultsOf } from "../syntax/results.ts";
import { typeNameOf } from "../types/annotations.ts";
import { allocatesArray } from "../types/containers.ts";
import type { Dereference } from "./address-uses.ts";
import { TAKERS } from "./addresses.ts";
import { finalizedTypesOf } from "./finalizers.ts";
import { keeperAt, ownersOf } from "./owners.ts";

/** The compiler answers these without the object, which may be gone by then, unless it is a handle that asks C. */
const MEASURES = ["length", "size", "sizeof"];
export const STRING_MAKERS = words(
  "string String repr sprint join uppercase lowercase replace reverse transcode read take!",
);

export function isRealUse(read: JuliaNode): boolean {
  let part = read;
  while (part.fieldName === "value" && part.parent?.is("field_expression")) part = part.parent;
  if (!callGiven(part, ...MEASURES)) return !callGiven(part, ...TAKERS);
  const type = typeNameOf(part);
  return type !== undefined && finalizedTypesOf(programOf(read.model)).has(type);
}

const realUsesIn = oncePer((body: JuliaNode) => variableFlowOf(body, isRealUse));

/** Whether the value that a variable has at `node` is used afterwards, or by the rest of the same expression. */
function isUsedAfter(local: Local, node: JuliaNode): boolean {
  const body = bodyAround(node);
  const uses = realUsesIn(body);
  const isUsedHere = stepsAt(node).every((step) => {
    const others = uses.accessesAt(step).filter(({ variable, at }) => variable === local && !node.contains(at));
    if (others.some(({ kind }) => kind === "read")) return true;
    return !others.some(({ kind }) => kind === "write") && uses.isLiveAfter(step, local);
  });
  if (isUsedHere || body.contains(local.scope) || !body.parent) return isUsedHere;
  // A closure that is kept holds what it captures, and one that is called at once does not.
  const call = callGiven(body);
  if (!call || keeperAt(body)) return true;
  return call.args.some((argument) => localOf(argument) === local) || isUsedAfter(local, call.node);
}

/** What the `GC.@preserve` blocks around a node name. */
export function preservedAround(node: JuliaNode): JuliaNode[] {
  const macros = macrosAround(node).filter(({ name }) => name.includes("preserve"));
  const begun = preservesBegunIn(node.root).filter((macro) => macro.node.end <= node.start);
  return [...macros.flatMap(({ args }) => args.slice(0, -1)), ...begun.flatMap(({ args }) => args)];
}

const preservesBegunIn = oncePer((root: JuliaNode) =>
  root.findAll("macrocall_expression").flatMap((node) => macroOf(node, "@_gc_preserve_begin") ?? []),
);

/** A variable, and those that it is put into. `storedAt` is where one of them first goes into a field or a global. */
const keepersOf = oncePer((local: Local) => {
  const keepers = new Set([local]);
  let storedAt = Number.POSITIVE_INFINITY;
  for (const { reads, writes } of keepers) {
    // In `self.buffer = x = f()` the assignment stands for the variable.
    for (const mention of [...reads, ...writes.flatMap(({ node }) => (node.is("assignment") ? node : []))]) {
      const keeper = isKeptForLater(mention, local) || keeperAt(mention);
      if (keeper === true) storedAt = Math.min(storedAt, mention.start);
      else if (keeper) keepers.add(keeper);
    }
  }
  return { keepers: [...keepers], storedAt };
});

/** Whether a mention is captured by a task, or by a function that is registered to run later. */
function isKeptForLater(mention: JuliaNode, { scope }: Local): boolean {
  const body = bodyAround(mention);
  return !body.contains(scope) && Boolean(macroOf(body, ...TASK_MACROS) ?? callGiven(body, ...DEFERRERS));
}

/** The collector holds an object for as long as its finalizer runs. */
function isBeingFinalized({ writes: [first, ...others] }: Local): boolean {
  const method = others.length === 0 ? parameterNamed(first?.name)?.method : undefined;
  return method !== undefined && callGiven(method.node, "finalizer") !== undefined;
}

/** The variables that an object can be reached from. Nothing if a global or a field is known to hold it before `node`. */
export function rootsOf(source: JuliaNode, node: JuliaNode): Local[] | undefined {
  const names = ownersOf(source).filter((owner) => owner.is("identifier", "interpolation_expression"));
  const locals = names.flatMap((name) => localOf(name) ?? []);
  const choices = locals
    .flatMap(({ writes }) => (writes.length > 1 ? writes : []))
    .flatMap(({ value }) => resultsOf(value));
  const isGlobal = (value: JuliaNode) =>
    ownersOf(value, false).some((owner) => owner.is("identifier") && !localOf(owner) && !isLiteral(owner));
  if (locals.length < names.length || choices.some(isGlobal) || locals.some(isBeingFinalized)) return undefined;
  const kept = locals.map(keepersOf);
  return kept.some(({ storedAt }) => storedAt < node.end) ? undefined : kept.flatMap(({ keepers }) => keepers);
}

/** Whether a `GC.@preserve` around `node` keeps an object alive: by its name, or through something that holds it. */
export function isPreservedAt(source: JuliaNode, node: JuliaNode): boolean {
  const roots = rootsOf(source, node);
  const origin = ownersOf(source).at(-1);
  // An unknown function may well give a part of its argument.
  const mayBePartOf = allocatesArray(origin) || callOf(origin, ...STRING_MAKERS) ? [] : (callOf(origin)?.args ?? []);
  const named = preservedAround(node);
  const locals = new Set(named.map(localOf).filter(Boolean));
  const isNamed = (local: Local | undefined) => locals.has(local);
  return (
    !roots ||
    roots.some(isNamed) ||
    mayBePartOf.map(localOf).some(isNamed) ||
    named.some((name) => name.is("interpolation_expression"))
  );
}

export function isAliveAt(source: JuliaNode, { node, values }: Dereference): boolean {
  if (isPreservedAt(source, node) || values.some((value) => value.spelling === source.spelling)) return true;
  const passed = values.map((value) => localOf(bare(value)));
  return (rootsOf(source, node) ?? []).some((local) => passed.includes(local) || isUsedAfter(local, node));
}

/** Whether an object lives until `node` has run, although being passed to it does not count. */
export function isAliveAfter(source: JuliaNode, node: JuliaNode): boolean {
  return isAliveAt(source, { node, values: [], kind: "call" });
}

const DEVICE_WORDS =
  /^(?:threadIdx|blockIdx|workitemIdx|get_(?:global|local)_id|thread_position\w*|LLVMPtr|llvmcall|@index|\w*Device(?:Array|Vector|Matrix)\w*)$/;

const LAUNCHERS = ["@cuda", "@roc", "@metal", "@oneapi", "@opencl"];

const launchedIn = oncePer((model: JuliaModel) => {
  const launches = nodesIn(model.regionsMentioning(anyOf(LAUNCHERS)), "macrocall_expression");
  return new Set(launches.flatMap((node) => callOf(macroOf(node, ...LAUNCHERS)?.args.at(-1))?.name ?? []));
});

const isKernel = oncePer(({ node, name, parameters }: Definition) => {
  if (launchedIn(node.model).has(nameOf(name) ?? "")) return true;
  const takesDeviceType = parameters.some(({ type }) => /Device(?!Memory|Buffer)[A-Z]/.test(nameOf(type) ?? ""));
  const isMarked = macrosAround(node).some(({ name }) => /^@(kernel|device_\w+)$/.test(name));
  return (
    isMarked ||
    takesDeviceType ||
    node.find((part) => part.is("identifier", "macro_identifier") && DEVICE_WORDS.test(part.text)) !== undefined
  );
});

/** Whether the caller answers for the object: in a conversion method, or on a GPU, where nothing is collected. */
export function needsNoRoot(node: JuliaNode): boolean {
  if (/[\\/](?:device|intrinsics)[\\/]/.test(node.file.path.slice(node.model.project.root.length))) return true;
  return functionsAround(node).some(
    (outer) => [...TAKERS, "cconvert"].includes(nameOf(outer.name) ?? "") || isKernel(outer),
  );
}
