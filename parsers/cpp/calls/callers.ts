import { oncePer, oncePerName } from "../../../src/core/index.ts";
import { fewModelsMentioning, isHeader } from "../build/project-files.ts";
import { functionAround, headOfItem, itemAround } from "../functions/execution-space.ts";
import type { CppModel } from "../model.ts";
import { candidatesIncluded } from "../names/candidates.ts";
import { type Declared, localOf, parametersOf, usesOf, variableInitializedBy } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import type { Item } from "../outline/items.ts";
import { addressedBy, callOf, callTaking, invocationOf, partsOf } from "../syntax/expressions.ts";
import { calleesOf } from "./callees.ts";

export interface Callers {
  /** Calls and launches, in any file of the project. */
  readonly calls: readonly CppNode[];
  /** False if the function may run in other ways too: its address is taken, or a use of its name was not understood. */
  readonly isComplete: boolean;
}

/** A name that more files have than this is too common to follow. */
export const MOST_FILES = 64;
const UNKNOWN: Callers = { calls: [], isComplete: false };
/** These are given a kernel without launching it. */
const KERNEL_QUERY = /^(?:cuda|hip)(?:Func|Occupancy)/;

/** The whole of a callee such as `&lib::f<int>` or `object.f`, from the name in it. */
function wholeName(word: CppNode): CppNode {
  let name = word;
  for (let outer = name.parent; outer; outer = name.parent) {
    const isLastPart = name.fieldName === "name" || name.fieldName === "field";
    const isWrapper = outer.is("parenthesized_expression", "dependent_name") || addressedBy(outer) !== undefined;
    if (!isWrapper && !(isLastPart && (partsOf(outer).length > 0 || outer.is("field_expression")))) break;
    name = outer;
  }
  return name;
}

/** The calls that are made through an expression, also by a local that holds it. Nothing if it goes elsewhere. */
function callsThrough(expression: CppNode): CppNode[] | undefined {
  const name = wholeName(expression);
  if (name.parent && name.fieldName === "function" && invocationOf(name.parent)) return [name.parent];
  const taker = callTaking(name);
  if (taker && KERNEL_QUERY.test(callOf(taker)?.name ?? "")) return [];
  const holder = variableInitializedBy(name);
  if (!holder || !functionAround(holder.declaration)) return undefined;
  const lists = usesOf(holder).map((use) => (use.start < name.end ? undefined : callsThrough(use)));
  return lists.every((list) => list !== undefined) ? lists.flat() : undefined;
}

function isDeclaredAt(model: CppModel, offset: number): boolean {
  return model.outline.itemsAt(offset).some((item) => item.name?.start === offset && item.isDeclaration);
}

/** The calls of anything named `word` in one file, with `undefined` for each use that is neither that nor a variable. */
const usesOfName = oncePerName((model: CppModel, word: string): readonly (CppNode | undefined)[] =>
  model.offsetsOf(word).flatMap((offset) => {
    if (!model.outline.isCode(offset) || isDeclaredAt(model, offset)) return [];
    const tree = model.regionsAt(offset)[0]?.tree;
    const node = tree?.errors.length === 0 ? tree.root.nodeAt(offset) : undefined;
    if (node?.text !== word) return [undefined];
    return localOf(node) ? [] : (callsThrough(node) ?? [undefined]);
  }),
);

/** Nothing if there are too many. */
function filesThatMayCall(model: CppModel, item: Item, name: string): readonly CppModel[] | undefined {
  const { words, space } = headOfItem(model, item);
  const isUnnamed = item.ancestors().some((scope) => scope.kind === "namespace" && !scope.name);
  // A kernel that no header declares is launched where it is defined.
  const isOwnKernel =
    space === "global" && candidatesIncluded(model, name).length === 0 && usesOfName(model, name).length > 0;
  const isInternal =
    isUnnamed || isOwnKernel || space === "device" || (words.has("static") && item.parent?.kind !== "class");
  return isInternal && !isHeader(model.file) ? [model] : fewModelsMentioning(model, name, MOST_FILES);
}

/** The calls of a function or a lambda, and the launches of a kernel, across the project. It may read every file. */
export const callersOf = oncePer((owner: CppNode): Callers => {
  const { model } = owner;
  if (owner.is("lambda_expression")) {
    const calls = callsThrough(owner);
    return calls ? { calls, isComplete: true } : UNKNOWN;
  }
  const item = itemAround(model, owner);
  const name = item?.name?.parts.at(-1) ?? "";
  if (
    !item ||
    !owner.is("function_definition") ||
    item.body?.start !== owner.field("body")?.start ||
    !/^\w+$/.test(name)
  )
    return UNKNOWN;
  const users = filesThatMayCall(model, item, name);
  const calls: CppNode[] = [];
  let isComplete = users !== undefined;
  for (const user of users ?? [model]) {
    for (const node of usesOfName(user, name)) {
      const callees = node && calleesOf(node);
      if (!node || !callees) isComplete = false;
      else if (callees.some((callee) => isSameDefinition(callee, owner))) calls.push(node);
    }
  }
  return { calls, isComplete };
});

/** Whether the file of a free function takes its address and never calls it by name. */
export function isOnlyPointedTo(model: CppModel, item: Item | undefined): boolean {
  const [name, member] = item?.body && item.parent?.kind !== "class" ? (item.name?.parts ?? []) : [];
  const uses = name && !member ? usesOfName(model, name) : [];
  return uses.length > 0 && uses.every((call) => call === undefined);
}

/** A function has one tree for each configuration of the `#if` branches in it. */
function isSameDefinition(a: CppNode, b: CppNode): boolean {
  return a.file.path === b.file.path && a.start === b.start;
}

/** What the project's calls pass for a parameter. Nothing if one of them leaves it out, or a caller may be unknown. */
export function argumentsGivenTo(parameter: Declared): CppNode[] | undefined {
  const owner = functionAround(parameter.declaration);
  const { calls, isComplete } = owner ? callersOf(owner) : UNKNOWN;
  const position = owner ? parametersOf(owner).indexOf(parameter.declaration) : -1;
  const given = calls.map((call) => invocationOf(call)?.arguments[position]);
  return isComplete && given.every((argument) => argument !== undefined) ? given : undefined;
}
