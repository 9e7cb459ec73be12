import { rootOf, withoutCasts } from "../expressions.ts";
import { placeName } from "../flow/accesses.ts";
import { sourcesOf } from "../flow/body.ts";
import { numberIn } from "../flow/claims.ts";
import type { CythonModel } from "../model.ts";
import { scopeAround } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { blocksAround } from "../outline/statement.ts";
import { typeOf } from "../types/type-of.ts";
import { acquisitionBy } from "./acquisitions.ts";
import { calledBy, externCalledBy } from "./callees.ts";
import { areCompatible, BUFFERS, C_HEAP, CPP_HEAP, type Family, familiesFor, PYTHON_HEAP } from "./families.ts";
import { valuesOfShared } from "./fields.ts";
import { releaseSitesIn } from "./freed.ts";
import { sharedVariableOf } from "./mentions.ts";
import { isReallocated } from "./releases.ts";
import { type Use, useOfValue } from "./uses.ts";
import { possiblyReleasedIn } from "./words.ts";

/** A pointer that goes to a releaser, or a `realloc`, of another family than the one that it came from. */
export interface Mismatch {
  readonly pointer: CythonNode;
  readonly use: Use;
  readonly acquiredAt: CythonNode;
  readonly family: Family;
}

/** All that a pointer may come from, through locals, fields and globals. Nothing if some of it is unknown. */
function originsOf(pointer: CythonNode): CythonNode[] | undefined {
  const reached = new Set<CythonNode | undefined>(sourcesOf(pointer));
  const origins = [];
  for (const source of reached) {
    if (!source) return undefined;
    const shared = sharedVariableOf(source);
    // C code may set the fields of its own structs.
    const isSeen = shared && !shared.statement.ancestors.some(({ role }) => role === "extern");
    if (isSeen) for (const value of valuesOfShared(shared)) reached.add(value);
    else if (numberIn(source) !== 0) origins.push(source);
  }
  return origins;
}

/** The call of C++ code that made an object, or the array of pointers that it is in. */
function cppMakerOf(pointer: CythonNode): CythonNode | undefined {
  const type = typeOf(pointer);
  if (type.kind !== "pointer" || type.target.kind !== "cppclass") return undefined;
  const isCpp = (origin: CythonNode) =>
    origin.is("call") &&
    /^(?:extern|method)$/.test(calledBy(origin).kind) &&
    !acquisitionBy(origin, true) &&
    !origin.parent?.is("cast");
  const origins = originsOf(pointer.is("subscript") ? rootOf(pointer) : pointer);
  return origins?.every(isCpp) ? origins[0] : undefined;
}

function mismatchAt(pointer: CythonNode, use: Use, released: Family): Mismatch | undefined {
  const maker = released === C_HEAP || released === PYTHON_HEAP ? cppMakerOf(pointer) : undefined;
  if (maker) return { pointer, use, acquiredAt: maker, family: CPP_HEAP };
  // A block that is grown in place keeps the family that it had.
  const origins =
    originsOf(pointer)?.filter((origin) => !origin.contains(pointer) || origin.file !== pointer.file) ?? [];
  const [family, ...others] = origins.map((origin) => acquisitionBy(origin, true)?.family);
  const [acquiredAt] = origins;
  const isWrong = family && others.every((other) => other === family) && !areCompatible(family, released);
  return isWrong && acquiredAt ? { pointer, use, acquiredAt, family } : undefined;
}

export function mismatchesIn(model: CythonModel): Mismatch[] {
  const releases = releaseSitesIn(model).flatMap(({ place, use, family }) =>
    family && family !== BUFFERS ? { place, use, family } : [],
  );
  const reallocations = possiblyReleasedIn(model)
    .map(withoutCasts)
    .flatMap((place) => {
      const use = useOfValue(place);
      const family =
        use.kind === "pass" && isReallocated(use) && familiesFor(model).byAcquirer.get(externCalledBy(use.call));
      return family ? { place, use, family } : [];
    });
  // `IF` may choose an older releaser for a version of the library that lacks the right one.
  const isFallback = ({ pointer, family }: Mismatch) =>
    blocksAround(pointer).some(({ keyword }) => /^(?:IF|ELIF|ELSE)$/.test(keyword)) &&
    releases.some(
      ({ place, family: other }) =>
        other === family && scopeAround(place) === scopeAround(pointer) && placeName(place) === placeName(pointer),
    );
  return [...releases, ...reallocations]
    .flatMap(({ place, use, family }) => mismatchAt(place, use, family) ?? [])
    .filter((mismatch) => !isFallback(mismatch));
}
