import {
  type Assignment,
  assignmentsOf,
  type CythonNode,
  functionScopesIn,
  isKind,
  literalKey,
  statementOf,
  typeOf,
  typeOfVariable,
  unreadVariablesIn,
  type Variable,
} from "../../parsers/cython/index.ts";
import { type Edit, type Fix, quote, replace } from "../../src/core/index.ts";
import { defineHygieneRule } from "./shared/define.ts";
import { removeFrom, removeStatement } from "./shared/removals.ts";
import { isMarkedUnused, markUnused } from "./shared/renames.ts";

const hasEffect = (value: CythonNode) =>
  value.find((part) => part.is("call", "yield", "await", "named_expression", "new_expression")) !== undefined;

/** Takes away an assignment, and leaves its value as a statement if that does something. */
function dropAssignment({ target, syntax, value }: Assignment): Edit | undefined {
  const statement = syntax.parent;
  if (!value || target.parent !== syntax || !statement?.is("expression_statement") || syntax.field("right") !== value)
    return undefined;
  return hasEffect(value) ? replace(target.file.at(target.start, value.start), "") : removeStatement(statement);
}

function dropDeclarator(declarator: CythonNode): Edit | undefined {
  const declaration = declarator.parent;
  const value = declarator.field("value");
  if (!declaration || (value && hasEffect(value))) return undefined;
  const items = declaration.children.filter((child) => child.is("init_declarator"));
  return removeFrom(declaration, declarator, items);
}

/** In `text = owner = encode(name)`, the object must live as long as the pointer into it. */
function ownsPointee({ syntax }: Assignment): boolean {
  const others = [syntax.parent, syntax.field("right")].flatMap(
    (link) => (link?.is("assignment") && link.field("left")) || [],
  );
  return others.some((target) => isKind(typeOf(target), "pointer"));
}

function riskOfRemoving(variable: Variable, assignments: readonly Assignment[]): string | undefined {
  if (assignments.some(({ value }) => !value || literalKey(value) === undefined))
    return "the assignment may check a type, raise, or keep an object alive";
  return variable.syntax && isKind(typeOfVariable(variable), "cppclass", "unknown")
    ? "its type may have a constructor"
    : undefined;
}

function fixFor(variable: Variable): Fix | undefined {
  const { syntax } = variable;
  const assignments = assignmentsOf(variable);
  const drops = assignments
    .filter((assignment) => assignment.syntax.is("init_declarator") === false)
    .map(dropAssignment);
  if (syntax?.is("init_declarator")) drops.push(dropDeclarator(syntax));
  else if (syntax && !variable.value) drops.push(removeStatement(syntax.parent ?? syntax));
  const edits = drops.filter((edit) => edit !== undefined).sort((a, b) => a.start - b.start);
  const overlap = edits.some((edit, place) => edit.start < (edits[place - 1]?.end ?? 0));
  if (edits.length < drops.length) return markUnused(variable);
  // Of two neighbours the later goes first, and the next pass takes the other.
  return {
    title: `Remove ${quote(variable.name)}`,
    edits: overlap ? edits.slice(-1) : edits,
    unsafeBecause: riskOfRemoving(variable, assignments),
  };
}

export default defineHygieneRule({
  id: "hygiene/unused-variable",
  severity: "warning",
  fixes: "safe",
  docs: {
    summary: "A local variable that is declared or assigned, but never read.",
    why: "It is left over from a change, or another name is used by mistake where this one was meant.",
    exempt: [
      "Parameters, names that start with `_` or `unused`, targets of `for`, `with` and `except`, a declaration that gives a comprehension's variable its type, the owner in `pointer = owner = value`, and functions that call `locals()` or hold a template's placeholder.",
    ],
    fix: "Removes the declaration and the assignments, but keeps their calls. That is safe if the values are literals and the type has no constructor. A name among several targets is safely renamed to start with `_`.",
    bad: { "mod.pyx": "def area(double r):\n    cdef double volume\n    return r * r\n" },
    good: { "mod.pyx": "def area(double r):\n    return r * r\n" },
  },
  triggers: /def\b/,
  checkFile({ model, report }) {
    for (const variable of functionScopesIn(model).flatMap(unreadVariablesIn)) {
      const assignments = assignmentsOf(variable).filter(({ syntax }) => !syntax.is("init_declarator"));
      if (
        isMarkedUnused(variable.name) ||
        assignments.some(({ syntax }) => !syntax.is("assignment", "named_expression"))
      )
        continue;
      if (assignments.some(ownsPointee)) continue;
      const at = assignments[0]?.target ?? variable.at;
      report({
        at,
        anchor: statementOf(at).start,
        message: `${quote(variable.name)} is never read.`,
        advice: "Remove it, or start its name with `_` if it is needed.",
        fix: fixFor(variable),
        noFixBecause: "it can be neither removed nor renamed without changing other code",
      });
    }
  },
});
