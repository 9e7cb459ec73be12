import {
  type CppModel,
  type Family,
  filesCompiledWith,
  includesOf,
  librariesOpenedIn,
  libraryUses,
  namesWith,
  type Use,
} from "../../../parsers/cpp/index.ts";
import { type Edit, remove, spanContains } from "../../../src/core/index.ts";

/** The Thrust headers of each family, and the other names that they declare. */
const HEADERS: readonly { family: Family; header: string; others?: RegExp }[] = [
  { family: "complex", header: "thrust/complex.h" },
  { family: "tuple", header: "thrust/pair.h" },
  { family: "tuple", header: "thrust/tuple.h", others: /\b(?:null_type|tuple_cat|forward_as_tuple|ignore)\b/ },
  {
    family: "functional",
    header: "thrust/functional.h",
    others: /\b(?:placeholders|identity|project(?:1st|2nd)|square|(?:unary|binary)_function|not[12])\b/,
  },
  { family: "minmax", header: "thrust/extrema.h", others: /_element\b(?<!tuple_element)/ },
  { family: "swap", header: "thrust/swap.h", others: /\bswap_ranges\b/ },
  { family: "iterator", header: "thrust/distance.h" },
  { family: "iterator", header: "thrust/advance.h" },
  { family: "reverse_iterator", header: "thrust/iterator/reverse_iterator.h" },
];

/** Removes the Thrust includes that nothing needs once these uses of a family have moved. */
export function spentIncludes(model: CppModel, family: Family, moving: readonly Use[]): Edit[] {
  const stays = libraryUses(model).filter((use) => !moving.includes(use));
  if (stays.some(({ row }) => row.family === family) || librariesOpenedIn(model).length > 0) return [];
  return includesOf(model).flatMap((include) => {
    const entry = HEADERS.find(({ header }) => header === include.header);
    const isSpent = entry?.family === family && !filesCompiledWith(model).some((other) => leansOn(other, model, entry));
    return isSpent ? remove(model.file.at(include.start, include.end)) : [];
  });
}

/** Whether a file has a Thrust name that may come from `holder`'s include of a header, and outlast the move. */
function leansOn(model: CppModel, holder: CppModel, { family, header, others }: (typeof HEADERS)[number]): boolean {
  const included = includesOf(model).flatMap((include) =>
    /^thrust\/|^cub\//.test(include.header) ? include.header : [],
  );
  if (model !== holder && included.includes(header)) return false;
  const hasLastingInclude = included.some((name) => !HEADERS.some((entry) => entry.header === name));
  return namesWith(model, "thrust").some((name) => {
    const own = libraryUses(model).find((use) => spanContains(use, name.start) && use.row.status === "working")?.row
      .family;
    if (own === family) return false;
    if (own)
      return !hasLastingInclude && !HEADERS.some((entry) => entry.family === own && included.includes(entry.header));
    return !hasLastingInclude || others?.test(model.file.slice(name));
  });
}
