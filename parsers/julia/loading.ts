/** What a package does to its globals while it is precompiled, and what it does again each time that it is loaded. */
import { assignmentTo, bare, callGiven, type MaybeNode, QUOTES, TUPLES } from "./expressions.ts";
import { definitionOf, functionsAround } from "./functions.ts";
import { endOfNext } from "./literals.ts";
import type { JuliaModel } from "./model.ts";
import type { JuliaNode } from "./node.ts";
import { isPrecompiled, packageFolderOf } from "./program.ts";
import { localOf, writeAt } from "./scopes.ts";
import { globalMentions } from "./variables.ts";

/** The global that `x = ...`, `x::T = ...` or `x[] = ...` sets. With a tuple, the one that gets `value`. */
function globalSetBy(assignment: JuliaNode, value: JuliaNode): MaybeNode {
  const left = bare(assignment.field("left"));
  if (!left) return undefined;
  const isCell = left.is("index_expression") && left.children.length === 1;
  const names = isCell ? left.children : left.findAll("identifier").filter((name) => writeAt(name));
  const gets = (name: JuliaNode) => !left.is(...TUPLES) || (writeAt(name)?.value?.contains(value) ?? true);
  return names.find((name) => name.is("identifier") && !localOf(name) && gets(name));
}

interface Initialiser {
  readonly global: JuliaNode;
  readonly assignment: JuliaNode;
}

/** The assignment of a global that `node` is evaluated for while its package is precompiled. */
export function precompiledInitialiserAround(node: JuliaNode): Initialiser | undefined {
  const ancestors = node.ancestors();
  if (ancestors.some((outer) => definitionOf(outer) || outer.is(...QUOTES, "struct_definition"))) return undefined;
  for (const assignment of ancestors.filter(
    (outer) => outer.is("assignment") && outer.field("right")?.contains(node),
  )) {
    const global = globalSetBy(assignment, node);
    if (global) return isPrecompiled(node.model) ? { global, assignment } : undefined;
  }
  return undefined;
}

/** Whether code is in `__init__`, or in a function that it calls, however indirectly. */
export function runsOnLoad(node: JuliaNode): boolean {
  const namesAround = (inner: JuliaNode) => functionsAround(inner).flatMap(({ name }) => name?.text ?? []);
  const names = new Set(namesAround(node));
  for (const name of names) {
    if (names.has("__init__")) return true;
    for (const use of globalMentions(name, node.model)) {
      if (!writeAt(use)) for (const caller of namesAround(use)) names.add(caller);
    }
  }
  return false;
}

/** A mention of a variable with the indexing and fields behind it: `x[].y`. */
function placeAt(use: JuliaNode): JuliaNode {
  const { parent, fieldName } = use;
  return parent?.is("index_expression", "field_expression") && fieldName === "value" ? placeAt(parent) : use;
}

/** Whether a mention gives a variable, or a part of what it holds, a new value: `x = v`, `x[] = v`. */
export function isStore(use: JuliaNode): boolean {
  return Boolean(writeAt(use) ?? assignmentTo(placeAt(use)));
}

/** Whether a mention is the first argument of a function that changes it: `resize!(x, n)`, `push!(x[], v)`. */
export function isMutation(use: JuliaNode): boolean {
  const place = placeAt(use);
  return !place.previous && Boolean(callGiven(place)?.name.endsWith("!"));
}

const DEFINES_ONLY = /(?:@\w+\s+)*(?:function|macro|struct|mutable)\s/y;

/** A look at the outline: whether the statement at `offset` is in a package, and more than a definition. */
export function mayRunWhenPrecompiled(model: JuliaModel, offset: number): boolean {
  if (!packageFolderOf(model)) return false;
  return model.regionsAt(offset).some(({ start }) => endOfNext(DEFINES_ONLY, model.file.text, start) < 0);
}
