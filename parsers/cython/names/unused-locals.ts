import { mayMention } from "../../../src/core/index.ts";
import type { CythonModel } from "../model.ts";
import type { CythonNode } from "../node.ts";
import type { Variable } from "./declarations.ts";
import { usesOf } from "./resolve.ts";
import { assignmentTo, homeOf, type Scope, scopeInside } from "./scopes.ts";

/** Which locals are never read. */

/** The scopes of a file's functions that have a body. */
export function functionScopesIn(model: CythonModel): Scope[] {
  return model.regions().flatMap((line) => (line.role === "function" ? scopeInside(line) : []));
}

/** Whether all that could read a local is in sight: no `locals()`, template, `include` or line that cannot be read. */
export function showsAllReads({ model, extent, owner }: Scope, name: string): boolean {
  const { outline } = model;
  const isCalled = (word: string) => model.identifiers(word, extent).some(({ fieldName }) => fieldName === "function");
  const isIncluded = owner?.descendants.some(({ keyword }) => keyword === "include");
  const isReflected =
    mayMention(model, extent, /locals|vars|eval|exec/) && ["locals", "vars", "eval", "exec"].some(isCalled);
  if (isIncluded || isReflected || model.placeholdersIn(extent).length > 0 || model.unread().length > 0) return false;
  return outline.occurrences(name, extent).every((offset) => outline.codeAt(offset)?.node);
}

/** Whether a comprehension has a variable of the same name, which takes the type that this one is declared with. */
export function sharesTypeWithComprehension(variable: Variable): boolean {
  const { model, extent } = homeOf(variable);
  return model.identifiers(variable.name, extent).some((name) => assignmentTo(name)?.syntax.is("for_in_clause"));
}

/** The uses of a local that need its value, as an update does. */
export function readsOf(variable: Variable): CythonNode[] {
  return usesOf(variable).filter((use) => assignmentTo(use)?.syntax.is("augmented_assignment") ?? true);
}

/** A function's variables that nothing reads, but for parameters. */
export function unreadVariablesIn(scope: Scope): Variable[] {
  return scope
    .variables((name) => !scope.surelyReads(name))
    .filter((variable) => readsOf(variable).length === 0 && showsAllReads(scope, variable.name))
    .filter((variable) => !variable.syntax || !sharesTypeWithComprehension(variable));
}
