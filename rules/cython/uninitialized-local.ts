import {
  type Assignment,
  assignmentsOf,
  blocksAround,
  C_HEAP,
  type CythonNode,
  cython,
  familyReleasing,
  PYTHON_HEAP,
  scopeInside,
  statementOf,
  typeOfVariable,
  type UnsetRead,
  unsetReadsIn,
  useOfValue,
  usesOf,
  type Variable,
  variableOf,
} from "../../parsers/cython/index.ts";
import { defineRule, insertAfter, quote, type Report, spanContains, withParentheses } from "../../src/core/index.ts";

const WORDING = {
  never: { when: "is read before anything assigns it", label: "" },
  cleanup: { when: "is still unset here if the `try` is left early", label: "this leaves before it is assigned" },
  search: { when: "is still unset here if the condition in the loop never holds", label: "assigned only here" },
} as const;

const isTrue = (value: CythonNode | undefined) => value?.text === "True" || value?.text === "1";

/** NULL is right for a pointer whose cleanup only frees it. */
function fixFor({ kind, at, variable }: UnsetRead): Pick<Report, "fix" | "noFixBecause"> {
  const cleanup = blocksAround(at).find(({ keyword }) => keyword === "finally" || keyword === "except");
  const uses = usesOf(variable)
    .filter(({ start }) => cleanup && spanContains(cleanup.extent, start))
    .map(useOfValue);
  const families = uses.filter((use) => use.kind !== "ignore").map(familyReleasing);
  const isOnlyFreed = families.length > 0 && families.every((family) => family === C_HEAP || family === PYTHON_HEAP);
  if (kind !== "cleanup" || !variable.syntax || !isOnlyFreed || typeOfVariable(variable).kind !== "pointer")
    return { noFixBecause: "only its author knows the right initial value" };
  return { fix: { title: "Start it as `NULL`", edits: [insertAfter(variable.syntax, " = NULL")] } };
}

/** In `cdef int a, b = 0`, the value looks as if it were for both. */
function seemsInitialised({ syntax }: Variable): boolean {
  const names = syntax?.parent?.children.filter((part) => part.is("init_declarator")) ?? [];
  const valued = names.filter((name) => name.field("value"));
  return valued.length === 1 && valued[0] === names.at(-1);
}

/** A search that stops at its first hit can find none, whereas one for the best item nearly always finds it. */
function stopsAtHit(assignment: CythonNode): boolean {
  return blocksAround(assignment)[0]?.last.keyword === "break";
}

/** In `if x < best or first`, the flag decides the first round, whatever `best` holds. */
function isOverruledByFlag({ at, variable }: UnsetRead): boolean {
  const either = at.parent?.is("comparison_operator") ? withParentheses(at.parent).parent : undefined;
  const flag = either?.is("boolean_operator") && either.token("or") ? variableOf(either.field("right")) : undefined;
  if (!flag) return false;
  const arm = statementOf(at);
  const isInArm = ({ syntax }: Assignment) => blocksAround(syntax).includes(arm);
  const isRaised = ({ syntax }: Assignment) => syntax.start < at.start && isTrue(syntax.field("right"));
  const settings = assignmentsOf(flag);
  return (
    (isTrue(flag.value) || settings.some(isRaised)) && settings.some(isInArm) && assignmentsOf(variable).some(isInArm)
  );
}

function isLikelyHarmless(read: UnsetRead): boolean {
  const { kind, variable, cause } = read;
  if (isOverruledByFlag(read)) return true;
  if (kind === "search") return !(cause && stopsAtHit(cause)) && !seemsInitialised(variable);
  if (kind === "never" && /ignore|dummy|unused/i.test(variable.name)) return true;
  // A pointer that is only ever passed on stands in for an argument that the callee does not read.
  return (
    kind === "never" &&
    typeOfVariable(variable).kind === "pointer" &&
    usesOf(variable)
      .map(useOfValue)
      .every((use) => use.kind === "pass" && !familyReleasing(use))
  );
}

export default defineRule({
  id: "cython/uninitialized-local",
  language: cython,
  severity: "warning",
  fixes: "safe",
  docs: {
    summary: "A C local that is read while it may hold no value.",
    why: "A C number, pointer or `Py_buffer` starts as whatever was on the stack. The rule reports a read that no assignment reaches or that a loop makes before its first assignment, a read in `finally` or `except` when the `try` can raise before the first assignment, and a read after a loop that assigns only under a condition. Freeing such a pointer corrupts the heap, and using such an index reads anywhere.",
    exempt: [
      "An `if` with no `else` outside a loop.",
      "A loop that always assigns but may not run.",
      "`while True`.",
      "A loop whose `else` assigns or leaves.",
      "A read behind a test of a flag that is set with the variable.",
      "Structs, arrays and the locals of generators.",
      "Passing `&x` assigns `x`, unless the callee only reads or releases it.",
    ],
    info: [
      "A read after a loop, since a search for the best item nearly always finds one. It stays an error if the loop stops at its first hit, or if the declaration gives a value to its last name alone.",
      "A pointer that is only passed on as a placeholder, and a variable named like `dummy`.",
      "A comparison that a flag overrules in the first round, as in `if x < best or first`.",
    ],
    fix: "Safe: adds `= NULL` to the declaration of a pointer that the cleanup only frees. Otherwise there is none, since only the author knows the right value.",
    bad: {
      "wet.pyx":
        "def first_wet(double[::1] rain):\n    cdef Py_ssize_t day, found\n    for day in range(rain.shape[0]):\n        if rain[day] > 0:\n            found = day\n            break\n    return found\n",
    },
    good: {
      "wet.pyx":
        "def first_wet(double[::1] rain):\n    cdef Py_ssize_t day, found = -1\n    for day in range(rain.shape[0]):\n        if rain[day] > 0:\n            found = day\n            break\n    return found\n",
    },
  },
  triggers: /cdef\b/,
  checkFile({ model, report }) {
    const functions = model.regions().filter(({ role, opensBlock }) => role === "function" && opensBlock);
    for (const read of functions.map(scopeInside).flatMap(unsetReadsIn)) {
      const { variable, at, kind, cause } = read;
      report({
        at,
        message: `${quote(variable.name)} ${WORDING[kind].when}, and then holds garbage.`,
        advice: "Give it a value in its declaration, and handle the case where it keeps that value.",
        related: [
          {
            at: variable.at,
            label: variable.origin === "declared" ? "declared without a value" : "first assigned here",
          },
          ...(cause ? [{ at: cause, label: WORDING[kind].label }] : []),
        ],
        severity: isLikelyHarmless(read) ? "info" : undefined,
        ...fixFor(read),
      });
    }
  },
});
