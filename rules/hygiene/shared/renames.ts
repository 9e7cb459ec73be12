import { homeOf, sharesTypeWithComprehension, usesOf, type Variable } from "../../../parsers/cython/index.ts";
import { type Fix, insertBefore, quote } from "../../../src/core/index.ts";

export const isMarkedUnused = (name: string) => /^(?:_|unused)/.test(name);

/** Starts the name of a local with an underscore, wherever it stands. */
export function markUnused(variable: Variable): Fix | undefined {
  const { model, extent, owner } = homeOf(variable);
  const name = `_${variable.name}`;
  const isNamedByDecorator = owner?.decorators.some(
    (line) => model.outline.occurrences(variable.name, line).length > 0,
  );
  if (isNamedByDecorator || (variable.syntax && sharesTypeWithComprehension(variable))) return undefined;
  if (variable.origin === "parameter" || model.outline.occurrences(name, extent).length > 0) return undefined;
  return {
    title: `Rename it to ${quote(name)}`,
    edits: [variable.at, ...usesOf(variable)].map((use) => insertBefore(use, "_")),
  };
}
