import { type CythonModel, cythonRequirements } from "../../../parsers/cython/index.ts";
import { type Edit, type Fix, oncePer, quote, uniqueBy } from "../../../src/core/index.ts";

const FIRST_WITH_NOEXCEPT = "0.29.31";

const floorChangeFor = oncePer((model: CythonModel): { edits: Edit[]; doubt: string | undefined } => {
  const old = cythonRequirements(model).filter((requirement) => requirement.allowsBelow(FIRST_WITH_NOEXCEPT));
  const stuck = old.find((requirement) => !requirement.raiseFloor(FIRST_WITH_NOEXCEPT));
  return {
    edits: old.flatMap((requirement) => requirement.raiseFloor(FIRST_WITH_NOEXCEPT) ?? []),
    doubt:
      stuck &&
      `\`noexcept\` needs Cython ${FIRST_WITH_NOEXCEPT}, and ${quote(stuck.text)} in ${stuck.fileName} cannot be raised to that`,
  };
});

/** A fix that writes `noexcept` into these files, with the Cython requirement raised to one that can read it. */
export function withNoexceptFloor(fix: Fix, files: readonly CythonModel[]): Fix {
  const changes = [...new Set(files)].map(floorChangeFor);
  const raising = changes.flatMap(({ edits }) => edits);
  return {
    title: raising.length > 0 ? `${fix.title}, and require Cython ${FIRST_WITH_NOEXCEPT}` : fix.title,
    edits:
      raising.length > 0
        ? [...fix.edits, ...uniqueBy(raising, ({ file, start }) => `${start} ${file.path}`)]
        : fix.edits,
    unsafeBecause: fix.unsafeBecause ?? changes.find(({ doubt }) => doubt)?.doubt,
  };
}
