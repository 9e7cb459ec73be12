/** What a package does to its globals while it is precompiled, and what it does again each time that it is loaded. */

import { searchCalls } from "../../../src/flow/index.ts";
import { mayReach } from "../calls/reach.ts";
import { bodyAround } from "../flow/bodies.ts";
import { anyOf, type JuliaModel, nodesIn } from "../model.ts";
import { localOf, writeAt } from "../names/scopes.ts";
import { globalMentions } from "../names/variables.ts";
import type { JuliaNode } from "../node.ts";
import { assignmentTo, isKeyword, placeAt } from "../syntax/assignments.ts";
import { callGiven } from "../syntax/calls.ts";
import { bare, type MaybeNode, nameOf, QUOTES, TUPLES } from "../syntax/expressions.ts";
import { type Definition, definitionOf, functionsAround } from "../syntax/functions.ts";
import { macroGiven, macroOf } from "../syntax/macros.ts";
import { isPrecompiled, programOf, regionsOfProgram } from "./program.ts";
import { packageOf } from "./project-files.ts";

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

/** The conditions in a file that choose what its package compiles. Those that lack these words may be left out. */
export function precompiledConditionsIn(model: JuliaModel, words: RegExp): JuliaNode[] {
  const choices = nodesIn(model.regionsMentioning(words, /@static|macro\b/), "if_statement", "ternary_expression");
  const conditions = choices.filter(isChosenOnExpansion).flatMap(({ children }) => children.slice(0, 1));
  return conditions.length > 0 && isPrecompiled(model) ? conditions : [];
}

/** Under `@static`, or in the body of a macro that the package itself uses. */
function isChosenOnExpansion(choice: JuliaNode): boolean {
  if (choice.closest(...QUOTES)) return false;
  if (macroGiven(choice, "@static")) return true;
  const [home] = functionsAround(choice);
  if (!home?.node.is("macro_definition")) return false;
  const name = `@${nameOf(home.name)}`;
  const regions = regionsOfProgram(programOf(choice.model), anyOf([name]));
  return nodesIn(regions, "macrocall_expression").some((node) => macroOf(node)?.nameNode.text === name);
}

const namedFunctionsAround = (node: JuliaNode) => functionsAround(node).filter(({ name }) => name);

/** A function that is only mentioned, as in `foreach(setup, xs)`, is taken to be called. */
const initialiserCalling = searchCalls<Definition, Definition>({
  own: (method) => (method.name?.text === "__init__" ? method : undefined),
  next: ({ name, node }) =>
    [...globalMentions(nameOf(name) ?? "", node.model)].filter((use) => !writeAt(use)).flatMap(namedFunctionsAround),
});

/** Whether code is in `__init__`, or in a function that it calls, however indirectly. */
export function runsOnLoad(node: JuliaNode): boolean {
  return namedFunctionsAround(node).some(initialiserCalling);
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

/** The assignments that a file of a package may run outside any function. Those that cannot reach these words may be left out. */
export function topLevelAssignmentsIn(model: JuliaModel, words: RegExp): JuliaNode[] {
  const statements = packageOf(model) ? model.regionsAssigning() : [];
  const regions = statements.filter((region) => mayReach(region, words));
  return nodesIn(regions, "assignment").filter(
    (node) => !definitionOf(node) && !isKeyword(node) && !bodyAround(node).parent,
  );
}
