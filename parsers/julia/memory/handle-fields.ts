/** Pointers in the fields of objects whose finalizer will free what they point to. */

import { groupBy, oncePer } from "../../../src/core/index.ts";
import { methodsFor, methodsOf, regionsReachedBy } from "../calls/methods.ts";
import { parameterNamed } from "../calls/parameters.ts";
import { returnerOf } from "../flow/destinations.ts";
import { anyOf, type JuliaModel, type JuliaRegion, nodesIn } from "../model.ts";
import { localOf } from "../names/scopes.ts";
import { follow, isSameVariable } from "../names/variables.ts";
import type { JuliaNode } from "../node.ts";
import { type Program, programOf } from "../packages/program.ts";
import { callOf } from "../syntax/calls.ts";
import { nameOf, textOf } from "../syntax/expressions.ts";
import { returnedBy } from "../syntax/functions.ts";
import { annotationOf } from "../types/annotations.ts";
import { fieldsIn, structsNamed } from "../types/fields.ts";
import type { Dereference } from "./address-uses.ts";
import { type Address, isPointerType, TAKERS } from "./addresses.ts";
import { finalizedTypesOf } from "./finalizers.ts";
import { preservedAround } from "./rooting.ts";

const USES_MEMORY = /unsafe_(?!convert|free|destroy)|cconvert/;

const handleFieldsOf = oncePer((program: Program) => {
  const fields = [...finalizedTypesOf(program).keys()].flatMap((owner) =>
    structsNamed(program, owner)
      .flatMap(fieldsIn)
      .filter(({ name, type }) => isPointerType(type) || name === "ptr")
      .map(({ name }) => ({ name, owner })),
  );
  const owners = anyOf(fields.map(({ owner }) => owner));
  const names = new RegExp(`[.:]${anyOf(fields.map(({ name }) => name)).source}`);
  return { fields, names, owners, risks: new RegExp(`${USES_MEMORY.source}|preserve|${owners.source}[({]`) };
});

/** The finalized type that a variable is declared with, or that it is built as. */
export function finalizedTypeOf(object: JuliaNode): string | undefined {
  const type = nameOf((localOf(object) && annotationOf(object)) ?? callOf(follow(object))?.callee);
  return type && finalizedTypesOf(programOf(object.model)).has(type) ? type : undefined;
}

export function handleFieldsIn(model: JuliaModel): Address[] {
  const { fields, names, owners, risks } = handleFieldsOf(programOf(model));
  if (fields.length === 0) return [];
  const needed = usuallyPreservedIn(model).length > 0 ? [] : [risks];
  const accessors = nodesIn(model.regionsMentioning(owners, USES_MEMORY), "call_expression");
  return [
    ...handlesReadIn(model.regionsMentioning(names, owners, ...needed)),
    ...accessors.flatMap((node) => handleGivenBy(node) ?? []),
  ];
}

function handlesReadIn(regions: readonly JuliaRegion[]): Address[] {
  return nodesIn(regions, "field_expression", "call_expression").flatMap((node) => handleReadBy(node) ?? []);
}

/** `x.ptr` or `getfield(x, :ptr)`. */
function handleReadBy(node: JuliaNode): Address | undefined {
  const [source, at] = node.is("field_expression") ? node.children : (callOf(node, "getfield")?.args ?? []);
  const field = at && (textOf(at) ?? at.text);
  const isHandle = handleFieldsOf(programOf(node.model)).fields.some(
    ({ name, owner }) => source && name === field && owner === finalizedTypeOf(source),
  );
  return source && at && isHandle ? { node, at, source, by: "field" } : undefined;
}

/** A call of an accessor, such as `handle(x) = x.ptr`. */
function handleGivenBy(node: JuliaNode): Address | undefined {
  const call = callOf(node);
  const [source, ...others] = call?.args ?? [];
  const type = source && others.length === 0 ? finalizedTypeOf(source) : undefined;
  if (!call || !source || !type || TAKERS.includes(call.name)) return undefined;
  const program = programOf(node.model);
  const { names, owners } = handleFieldsOf(program);
  const readsHandle = (region: JuliaRegion) => region.mayMention(names) && region.mayMention(owners);
  if (!regionsReachedBy(call.name, program).some(readsHandle)) return undefined;
  const results = methodsFor(methodsOf(call.callee, 1), type).flatMap(returnedBy);
  const isAccessor = results.length > 0 && results.every((result) => parameterNamed(handleReadBy(result)?.source));
  return isAccessor ? { node, at: call.callee, source, by: "field" } : undefined;
}

/** The types whose handles a file reads under a `@preserve` of their object more often than not. */
const usuallyPreservedIn = oncePer((model: JuliaModel) => {
  const { names, owners } = handleFieldsOf(programOf(model));
  const isPreserved = ({ node, source }: Address) => preservedAround(node).some((name) => isSameVariable(name, source));
  if (!handlesReadIn(model.regionsMentioning(names, owners, /preserve/)).some(isPreserved)) return [];
  const all = handlesReadIn(model.regionsMentioning(names, owners)).filter(({ node }) => !returnerOf(node));
  return [...groupBy(all, ({ source }) => finalizedTypeOf(source))]
    .filter(([, reads]) => 2 * reads.filter(isPreserved).length > reads.length)
    .map(([type]) => type);
});

/**
 * Whether a use needs the handle's object. Most wrappers trust their callers to hold what they pass on to C, so that
 * counts only for an object that the function builds, or that is left out where its like are preserved: in the same
 * call, or in most of the file. A call with the handle alone is a getter, too short for the file's habit to matter.
 */
export function needsOwner({ source }: Address, { node, kind, values }: Dereference): boolean {
  return (
    kind === "unsafe" ||
    callOf(follow(source)) !== undefined ||
    preservedAround(node).some(finalizedTypeOf) ||
    (values.length > 1 && usuallyPreservedIn(node.model).includes(finalizedTypeOf(source)))
  );
}
