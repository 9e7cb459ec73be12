/** What a program has for releasing the resource in a handle. */

import { groupBy, mayMention, oncePer } from "../../../src/core/index.ts";
import { callsNamed } from "../calls/call-graph.ts";
import { methodNamedBy } from "../calls/definitions.ts";
import { methodsFor, methodsOf } from "../calls/methods.ts";
import { FOREIGN_CALL, foreignCallOf } from "../foreign/foreign-calls.ts";
import { anyOf, nodesIn } from "../model.ts";
import { follow } from "../names/variables.ts";
import type { JuliaNode } from "../node.ts";
import { mentionsIn, type Program, programOf, regionsOfProgram } from "../packages/program.ts";
import { callOf, isConstructorName } from "../syntax/calls.ts";
import { nameOf, operationOf } from "../syntax/expressions.ts";
import { type Definition, functionsAround } from "../syntax/functions.ts";
import { typesOf } from "../types/annotations.ts";
import { structName, structRegionsOf, structsNamed } from "../types/fields.ts";
import { finalizedTypesOf, type Registration } from "./finalizers.ts";
import type { Handle } from "./handles.ts";

const RELEASES = /destroy|free|release|clear/i;
export const ACQUIRES = /create|new|init|alloc|open/i;

/** `tone_create`, `create_tone` and `tone_destroy` have one stem. */
function stemOf(name: string, verb: RegExp): string {
  return name.replace(verb, "").replace(/[_!]/g, "").toLowerCase();
}

/** The words that say "release" in a program's statements that call C, by their stem. */
export const releaseWordsOf = oncePer((program: Program) => {
  const found = regionsOfProgram(program, FOREIGN_CALL).flatMap((region) =>
    wordsWith(RELEASES, region.model.file.slice(region)),
  );
  return groupBy(new Set(found), (word) => stemOf(word, RELEASES));
});

export function wordsWith(verb: RegExp, text: string): string[] {
  return [...text.matchAll(new RegExp(verb, "gi"))].map(({ index }) => {
    let [start, end] = [index, index];
    while (/\w/.test(text.charAt(start - 1))) start--;
    while (/[\w!]/.test(text.charAt(end))) end++;
    return text.slice(start, end);
  });
}

export function releaseWordsFor(verb: string, program: Program): readonly string[] {
  const stem = stemOf(verb, ACQUIRES);
  return (stem.length > 2 && releaseWordsOf(program).get(stem)) || [];
}

/** By type: where a new object of it, or of a sibling that shares the finalizer's method, gets a finalizer. */
export const typesWithFinalizerFor = oncePer((program: Program) => {
  const fresh = [...finalizedTypesOf(program)].flatMap(([type, all]) => {
    const registration = all.find(({ object }) => isConstructorName(callOf(follow(object))?.name ?? ""));
    return registration ? { type, registration } : [];
  });
  const types = new Map<string, Registration>(fresh.map(({ type, registration }) => [type, registration]));
  for (const { type, registration } of fresh) {
    for (const sibling of siblingsOf(type, registration.finalizer))
      if (!types.has(sibling)) types.set(sibling, registration);
  }
  return types;
});

/** The other mutable structs that the method which finalizes a type accepts, by a union or a supertype. */
function siblingsOf(type: string, finalizer: JuliaNode): string[] {
  const program = programOf(finalizer.model);
  const named = finalizer.is("identifier", "field_expression") ? methodsOf(finalizer, 1) : [];
  const isOnlyFor = (method: Definition) => nameOf(method.parameters[0]?.type) === type;
  const methods = named.some(isOnlyFor) ? [] : methodsFor(named, type);
  const accepted = methods
    .flatMap((method) => typesOf(method.parameters[0]?.type))
    .map(({ name }) => name)
    .filter((name) => name !== type && name !== "Any");
  // A finalizer that is also called by hand may be how the siblings are released.
  const isAutomatic = accepted.length > 0 && callsNamed(program, nameOf(finalizer) ?? "").length === 0;
  const naming = anyOf(accepted);
  const regions = isAutomatic
    ? structRegionsOf(program).filter((region) => mayMention(region.model, region, naming))
    : [];
  const structs = nodesIn(regions, "struct_definition");
  const isAccepted = (struct: JuliaNode) =>
    [structName(struct), nameOf(operationOf(struct.field("name"), "<:")?.right)].some(
      (name) => name && accepted.includes(name),
    );
  return structs
    .filter((struct) => struct.token("mutable") && isAccepted(struct))
    .flatMap((struct) => structName(struct) ?? []);
}

/** The program's wrapper of the function that releases a handle, if nothing mentions it. */
export function unusedReleaseOf({ verb, type, built }: Handle): Definition | undefined {
  const program = programOf(built.node.model);
  const releases = releaseWordsFor(verb, program);
  if (releases.length === 0 || !structsNamed(program, type).some((struct) => struct.token("mutable"))) return undefined;
  const regions = regionsOfProgram(program, FOREIGN_CALL).filter((region) =>
    mayMention(region.model, region, anyOf(releases)),
  );
  const foreign = nodesIn(regions, "call_expression", "macrocall_expression").filter((node) =>
    releases.includes(foreignCallOf(node)?.name ?? ""),
  );
  const wrappers = foreign.map((node) => functionsAround(node)[0]);
  const isUnused = (wrapper: Definition | undefined) =>
    wrapper?.name?.is("identifier") &&
    mentionsIn(program, wrapper.name.text).every((mention) => wrapper.node.contains(mention) || methodNamedBy(mention));
  return wrappers.every(isUnused) ? wrappers[0] : undefined;
}
