import { type CythonModel, cythonRequirements, type Signature } from "../../../parsers/cython/index.ts";
import { type Fix, oncePer, quote, uniqueBy } from "../../../src/core/index.ts";
import { type ClauseText, setClause } from "./clauses.ts";

/** The first Cython that reads `noexcept`, and any clause before `nogil`. */
const FLOOR = "0.29.31";

export const DECORATED_IN_TEMPLATE = "a template's decorators are not edited";

const floorChangeFor = oncePer((model: CythonModel) => {
  const old = cythonRequirements(model).filter((requirement) => requirement.allowsBelow(FLOOR));
  const stuck = old.find((requirement) => !requirement.raiseFloor(FLOOR));
  return {
    edits: old.flatMap((requirement) => requirement.raiseFloor(FLOOR) ?? []),
    doubt:
      stuck &&
      `the clause needs Cython ${FLOOR}, and ${quote(stuck.text)} in ${stuck.fileName} cannot be raised to that`,
  };
});

const needsFloor = (signature: Signature, clause: ClauseText) =>
  !signature.hasDecorator("cfunc") &&
  !signature.hasDecorator("ccall") &&
  !signature.clause &&
  (clause === "noexcept" || signature.syntax.token("nogil") !== undefined);

/**
 * Gives each signature a clause, and raises the requirement on Cython to one that can read it. Nothing if a clause
 * would be a decorator in a template.
 */
export function clauseFix(
  signatures: readonly Signature[],
  clause: ClauseText,
  unsafeBecause?: string,
): Fix | undefined {
  const edits = signatures.flatMap((signature) => setClause(signature, clause) ?? []);
  if (edits.length < signatures.length) return undefined;
  const files = signatures.flatMap((signature) => (needsFloor(signature, clause) ? signature.statement.model : []));
  const changes = [...new Set(files)].map(floorChangeFor);
  const raising = uniqueBy(
    changes.flatMap((change) => change.edits),
    ({ file, start }) => `${start} ${file.path}`,
  );
  const verb = signatures.some((signature) => signature.clause) ? "Declare it" : "Add";
  return {
    title: `${verb} \`${clause}\`${raising.length > 0 ? `, and require Cython ${FLOOR}` : ""}`,
    edits: [...edits, ...raising],
    unsafeBecause: unsafeBecause ?? changes.find(({ doubt }) => doubt)?.doubt,
  };
}
