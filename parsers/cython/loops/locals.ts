import { oncePer } from "../../../src/core/index.ts";
import { runsWithoutGil } from "../functions/nogil.ts";
import type { CythonModel } from "../model.ts";
import type { Variable } from "../names/declarations.ts";
import { assignmentTo, type Scope, scopeOf } from "../names/scopes.ts";
import { readsOf } from "../names/unused-locals.ts";
import type { CythonNode } from "../node.ts";
import type { Statement } from "../outline/statement.ts";
import { isBoxed } from "../types/arithmetic.ts";
import { isBareDeclaration } from "../types/declared.ts";
import { typeOfVariable } from "../types/type-of.ts";
import { linesOfLoops } from "./loops.ts";

const STARTS_WITH_TYPE = /^(?:cdef +)?(?!cdef\b)[\w.]+(?: +\w| *[*[])/;
const OBJECT_TYPES = /ndarray(?!\[)|object/;

/** A shortcut: whether a name stands in a declaration that gives it a C type or a buffer. */
function hasCType(scope: Scope, name: string): boolean {
  const givesCType = ({ role, text }: Statement) =>
    role === "declaration" && STARTS_WITH_TYPE.test(text) && !OBJECT_TYPES.test(text);
  return scope.model.project.usesShortcuts && scope.linesThatMayDeclare(name).some(givesCType);
}

/** The locals that a file's loops name, and that may be plain Python objects. */
export const localsInLoops = oncePer((model: CythonModel): Variable[] => {
  const words = new Map<Scope, Set<string>>();
  for (const line of linesOfLoops(model)) {
    const scope = scopeOf(line);
    const known = words.get(scope) ?? new Set();
    for (const word of line.text.match(/[\w\x80-\uffff]+/g) ?? []) known.add(word);
    if (scope.isFunction) words.set(scope, known);
  }
  return [...words].flatMap(([scope, known]) => scope.variables((name) => known.has(name) && !hasCType(scope, name)));
});

/** Where a local that holds only numbers, but is a Python object, is read or updated. Empty for any other. */
export function boxedUsesOf(variable: Variable): CythonNode[] {
  const isUntyped = variable.origin === "assigned" || isBareDeclaration(variable);
  if (!isUntyped || !isBoxed(typeOfVariable(variable))) return [];
  const uses = readsOf(variable);
  // A Python object would not compile without the GIL, so there the build must have Cython infer a type.
  return uses.every((use) => assignmentTo(use)) || uses.some(runsWithoutGil) ? [] : uses;
}
