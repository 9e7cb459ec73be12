/** Pointers in the fields of objects whose finalizer will free what they point to. */

import { oncePer } from "../../../src/core/index.ts";
import { anyOf, type JuliaModel, nodesIn } from "../model.ts";
import { localOf } from "../names/scopes.ts";
import { follow } from "../names/variables.ts";
import type { JuliaNode } from "../node.ts";
import { type Program, programOf } from "../packages/program.ts";
import { callOf } from "../syntax/calls.ts";
import { nameOf } from "../syntax/expressions.ts";
import { annotationOf } from "../types/annotations.ts";
import { fieldsIn, structsNamed } from "../types/fields.ts";
import type { Dereference } from "./address-uses.ts";
import type { Address } from "./addresses.ts";
import { finalizedTypesOf } from "./finalizers.ts";
import { preservedAround } from "./rooting.ts";

const handleFieldsOf = oncePer((program: Program) => {
  const fields = [...finalizedTypesOf(program).keys()].flatMap((owner) =>
    structsNamed(program, owner)
      .flatMap(fieldsIn)
      .filter(({ name, type }) => nameOf(type) === "Ptr" || name === "ptr")
      .map(({ name }) => ({ name, owner })),
  );
  const owners = anyOf(fields.map(({ owner }) => owner));
  const names = new RegExp(`\\.${anyOf(fields.map(({ name }) => name)).source}`);
  return { fields, names, owners, risks: new RegExp(`unsafe_|preserve|${owners.source}[({]`) };
});

/** The finalized type that a variable is declared with, or that it is built as. */
export function finalizedTypeOf(object: JuliaNode): string | undefined {
  const type = nameOf((localOf(object) && annotationOf(object)) ?? callOf(follow(object))?.callee);
  return type && finalizedTypesOf(programOf(object.model)).has(type) ? type : undefined;
}

export function handleFieldsIn(model: JuliaModel): Address[] {
  const { fields, names, owners, risks } = handleFieldsOf(programOf(model));
  const regions = fields.length > 0 ? model.regionsMentioning(names, owners, risks) : [];
  return nodesIn(regions, "field_expression").flatMap((node) => {
    const [source, at] = node.children;
    const isHandle = fields.some(({ name, owner }) => source && name === at?.text && owner === finalizedTypeOf(source));
    return source && at && isHandle ? { node, at, source, by: "field" } : [];
  });
}

/**
 * Whether a use needs the handle's object. Most wrappers trust their callers to hold what they pass on to C, so that
 * counts only for an object that the function builds, or that is left out where its like are preserved.
 */
export function needsOwner({ source }: Address, { node, kind }: Dereference): boolean {
  return kind === "unsafe" || callOf(follow(source)) !== undefined || preservedAround(node).some(finalizedTypeOf);
}
