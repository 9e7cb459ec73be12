// Pointers and the things they lead to are atoms that know their place, so arithmetic and calls carry them along.
import { oncePer } from "../../../src/core/index.ts";
import { type Declared, hasSpecifier } from "../names/declarations.ts";
import { WARP_SIZE } from "./built-ins.ts";
import { type Atom, atomOf, isUniform, jointVariance, literal, type Place, single, Value } from "./polynomial.ts";

/** Steps of a path that are no field: the memory as another type, and a region that starts at an offset. */
export const VIEW = "as ";
const REGION = "at ";

export function keyOfPlace({ root, path }: Place): string {
  return path.reduce<string>((key, step) => key + (typeof step === "string" ? `.${step}` : `[${step.key}]`), root);
}

export function subscriptsOf({ path }: Place): Value[] {
  return path.filter((step) => typeof step !== "string");
}

/** How many of a variable's levels are arrays. A parameter or a global pointer stands for what it points to. */
function rankOf(variable: Declared, { space }: Place): number {
  if (space !== "shared" || variable.kind === "parameter") return variable.depth;
  return arrayLevelsOf(variable);
}

export const arrayLevelsOf = oncePer(
  ({ nameNode }: Declared): number => nameNode.ancestors().filter((node) => node.is("array_declarator")).length,
);

/** What lies at a place, as far as the declaration of its variable or its last field shows. */
function shapeAt(place: Place): "array" | "pointer" | undefined {
  const { last, path } = place;
  const named = path.findLastIndex((step) => typeof step === "string" && !step.startsWith(REGION));
  const levels = path.slice(named + 1).filter((step) => typeof step !== "string").length;
  if (!last) return undefined;
  if (levels < rankOf(last, place)) return "array";
  return levels < last.depth ? "pointer" : undefined;
}

/** What lies at a place. An array is no data: it stands for its address. */
export function contentOf(place: Place): Value {
  const operands = subscriptsOf(place);
  const variance = jointVariance([{ variance: "uniform" }, ...operands]);
  return single({
    kind: shapeAt(place) === "array" ? "size" : "data",
    key: keyOfPlace(place),
    variance,
    operands,
    place,
  });
}

/** All `extern __shared__` arrays start at one address. `instance` tells the instances of a template apart. */
export function variableIn(space: Place["space"], variable: Declared, instance = ""): Value {
  const { name, nameNode } = variable;
  const root =
    space === "shared" && hasSpecifier(variable, "extern") ? "dynamic" : `${name}@${nameNode.start}${instance}`;
  return contentOf({ space, root, last: variable, path: [] });
}

/** What a pointer starts from, which is written first, and what is added to that. */
export function splitPointer({ terms }: Value): { base: Atom; place: Place; offset: Value } | undefined {
  const base = atomOf(terms[0]);
  return base?.place && { base, place: base.place, offset: new Value(terms.slice(1)) };
}

function stepTo(place: Place, ...steps: (string | Value)[]): Place {
  return { ...place, path: [...place.path, ...steps] };
}

function loadedAt(key: string, ...operands: Value[]): Value {
  return single({ kind: "data", key, variance: jointVariance([{ variance: "uniform" }, ...operands]), operands });
}

/** `pointer[index]`. */
export function elementAt(pointer: Value, index: Value): Value {
  const split = splitPointer(pointer);
  // A pointer that is kept in memory leads somewhere else.
  if (!split || (split.base.addressOf === undefined && shapeAt(split.place) === "pointer")) {
    const address = pointer.plus(index);
    return loadedAt(`[${address.key}]`, address);
  }
  const { base, place } = split;
  const offset = split.offset.plus(index);
  if (base.addressOf === undefined) return contentOf(stepTo(place, offset));
  return contentOf(offset.number === 0 ? place : { ...stepTo(place, VIEW + base.addressOf, offset), last: undefined });
}

/** `object.name`. */
export function fieldOf(object: Value, name: string, member?: () => Declared | undefined): Value {
  const { atom } = object;
  if (atom?.place) {
    const declared = atom.place.space === "shared" ? member?.() : undefined;
    return contentOf({ ...stepTo(atom.place, name), last: declared });
  }
  const key = `${object.key}.${name}`;
  if (atom?.kind === "size" || atom?.kind === "unknown")
    return single({ kind: atom.kind, key, variance: atom.variance });
  return loadedAt(key, object);
}

function pointingAt(place: Place, type: string): Value {
  const operands = subscriptsOf(place);
  const variance = jointVariance([{ variance: "uniform" }, ...operands]);
  return single({ kind: "size", key: `&${type} ${keyOfPlace(place)}`, variance, operands, place, addressOf: type });
}

/** `&content`. Nothing unless its place is known. */
export function addressOfContent(content: Value): Value | undefined {
  const place = content.atom?.place;
  if (!place) return undefined;
  const last = place.path.at(-1);
  if (typeof last !== "object") return pointingAt(place, "");
  return contentOf({ ...place, path: place.path.slice(0, -1) }).plus(last);
}

/** A pointer after a cast that changes the size of its steps. */
export function viewedAs(pointer: Value, type: string): Value {
  const place = splitPointer(pointer) && elementAt(asRegion(pointer), literal(0)).atom?.place;
  return place ? pointingAt(place, type) : pointer;
}

/** A pointer variable that is set a fixed distance into a shared array starts an object of its own there. */
function asRegion(pointer: Value): Value {
  const split = splitPointer(pointer);
  if (split?.place.space !== "shared") return pointer;
  const { base, place, offset } = split;
  const moving = offset.partWith((atom) => !isUniform(atom) || atom.kind === "round");
  const fixed = offset.minus(moving);
  const isNearStart = place.root !== "dynamic" && Math.abs(fixed.number ?? Number.POSITIVE_INFINITY) < WARP_SIZE;
  if (fixed.number === 0 || isNearStart) return pointer;
  const viewed = base.addressOf === undefined ? place : stepTo(place, VIEW + base.addressOf);
  return contentOf(stepTo(viewed, REGION + fixed.key)).plus(moving);
}

/** What a variable holds once it is given a value. Only a pointer into an array still leads to the same memory. */
export function asCopy(value: Value, isPointer: boolean): Value {
  const split = splitPointer(value);
  if (split?.base.kind !== "data") return asRegion(value);
  const { base, place, offset } = split;
  // A member of unknown type is taken for an array in the shared struct itself, and for a pointer in a record within it.
  const isNested = place.path.filter((step) => typeof step === "string" && /^\w+$/.test(step)).length > 1;
  const mayBeArray = place.space === "global" || (isPointer && !place.last && !isNested);
  return mayBeArray && isPointer ? asRegion(value) : single({ ...base, place: undefined }).plus(offset);
}
