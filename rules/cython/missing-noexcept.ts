import {
  type CythonModel,
  callersOf,
  costlyCallOf,
  cython,
  forcesGilCheck,
  isBuiltByOldCython,
  isLeftOver,
  mayLackClause,
  nogilSignaturesWithoutClause,
  ownerOf,
  type Signature,
  statementOf,
} from "../../parsers/cython/index.ts";
import { defineRule, type Report, type RuleContext } from "../../src/core/index.ts";
import { explain, lineName, nameOfFunction } from "./shared/clauses.ts";
import { type Plan, planFor } from "./shared/noexcept-plan.ts";

/** A warning if a call pays again and again, or the first one to be written would. */
function describeCost(signature: Signature): Pick<Report, "message" | "related" | "severity"> {
  const { paying, spared, isUsed } = callersOf(signature);
  const costly = costlyCallOf(signature);
  const call = costly ?? paying[0];
  const callee = `${signature.form === "function" ? "to" : "through"} ${nameOfFunction(signature)}`;
  const cost = "the GIL to check for an exception, which is slow and stalls other threads";
  if (call) {
    const message = `The call ${callee} on ${lineName(call, signature.statement.file)} takes ${cost}.`;
    return {
      message,
      related: [{ at: call, label: "this call takes the GIL" }],
      severity: costly ? undefined : "info",
    };
  }
  if (!isUsed && !signature.isCallableFromPython && !isLeftOver(signature))
    return { message: `Every \`nogil\` call ${callee} will take ${cost}.` };
  const from = spared ? " from another module" : "";
  return {
    severity: "info",
    message: `No call pays for it yet, but a \`nogil\` call ${callee}${from} would take ${cost}.`,
  };
}

function remedyBy(plan: Plan, { file }: CythonModel): Pick<Report, "advice" | "fix" | "noFixBecause"> {
  if ("obstacle" in plan) {
    const advice = plan.isRaising
      ? "Report errors through the result, as in `int ... except -1`, or write `except *` to accept the cost."
      : "Give all its declarations the same clause, `noexcept` if none can raise.";
    return { advice, noFixBecause: explain(plan.obstacle, file) };
  }
  const { clause, fix, doubt } = plan;
  const advice =
    clause === "noexcept"
      ? `Declare it \`noexcept\`${doubt ? " if it cannot raise" : ", since it cannot raise"}.`
      : `Declare it \`${clause}\`, so that callers look for an exception only after that result.`;
  return { advice, fix: doubt ? { ...fix, unsafeBecause: explain(doubt, file) } : fix };
}

function check(signature: Signature, { model, report }: RuleContext<CythonModel>): void {
  if (isBuiltByOldCython(model) || !forcesGilCheck(signature)) return;
  // A clause in the `.pxd` that lets exceptions through was a choice.
  if (signature.halves.some(({ clause, hasBody }) => !hasBody && clause && clause.kind !== "noexcept")) return;
  const plan = planFor(signature);
  // A cast spells the type of functions from elsewhere, whose own clauses were a choice.
  if ("obstacle" in plan && !plan.isRaising && signature.syntax.closest("cast")) return;
  // A table of functions that raise has the clauses that it needs, and costs nothing until a call pays.
  const isInTable = signature.form !== "function" && ownerOf(signature.statement)?.role === "record";
  if ("obstacle" in plan && plan.isRaising && isInTable && callersOf(signature).paying.length === 0) return;
  report({
    at: signature.name ?? signature.syntax,
    anchor: signature.statement.decorators.at(-1)?.start ?? signature.statement.start,
    ...describeCost(signature),
    ...remedyBy(plan, model),
  });
}

export default defineRule({
  id: "cython/missing-noexcept",
  language: cython,
  severity: "warning",
  fixes: "safe",
  docs: {
    summary: "A `nogil` function whose calls take the GIL to check for an exception.",
    why: `Since Cython 3, C functions pass exceptions on unless they are declared \`noexcept\`. Where there is no error value to test first, the caller takes the GIL after every call. That costs tens of nanoseconds a call, and threads queue for the lock, so a parallel loop can run slower than a serial one.

| Result | Module function, or inline in a \`.pxd\` | Method, \`.pxd\` declaration, function pointer |
|---|---|---|
| integer, float, pointer | free | takes the GIL |
| \`void\`, struct, union, enum, ctuple, complex, C++ class, fused type | takes the GIL | takes the GIL |
| memoryview | free | free |

The finding is a warning, and names the call, where a call without the GIL pays for the check again and again: in a loop, or in a function that a loop calls, that calls itself, or that is a callback on real numbers. Loops do not count if they are short, call Python, release the GIL anew in each round, or only wait for events. For a function with nested loops of its own, only a \`prange\` counts. The finding is also a warning where nothing calls a \`cdef\` function yet, unless its module already does its work without it: the module has a build file, another of its functions is called or is open to Python, and no call of any of them pays in a \`prange\`. It is \`info\` where a call pays only once, where every caller holds the GIL, where a \`cpdef\` function is called only from Python, and where a function of a \`.pxd\` is called only in its own module, in which Cython needs no check. \`--fix\` mends both.

Marking everything \`noexcept\` is no answer, since an exception in such a function is printed and lost.`,
    exempt: [
      "Extern declarations, signatures with any exception clause, `with gil` functions, results whose type is not found, and a struct's pointer to functions that raise, while no call through it pays.",
      "Modules with `legacy_implicit_noexcept=True` in their header or build file, and packages that require a Cython older than 3. The header form does not reach a `.pxd`.",
    ],
    fix: `One fix changes all that must agree: the \`.pxd\` and the \`.pyx\`, a method and its overrides, both arms of \`f if c else g\`, a pointer type and its targets, a callback and the fused function that takes it. If the build allows a Cython older than 0.29.31, which cannot read \`noexcept\`, the fix raises that requirement too.

- **Safe:** \`noexcept\`, if neither the body nor anything that it calls can raise, under the directives in force. Whatever extlint does not understand counts as able to.
- **Safe:** \`except? -1\` or \`except? NULL\`, if the function can raise and returns a number or pointer. Exceptions still propagate.
- **Unsafe:** when only an inserted check can raise (bounds, division by zero, an uninitialised memoryview), a callee is unseen or may set a Python error from C, the signature is a pointer type, subclasses that were not read may exist, or the requirement on Cython cannot be raised.
- **None:** when the function raises and has no result to signal with, calls \`PyErr_*\`, or has a relative whose own clause rejects the new one.`,
    bad: { "scale.pyx": "cdef void halve(double* x) nogil:\n    x[0] *= 0.5\n" },
    good: { "scale.pyx": "cdef void halve(double* x) noexcept nogil:\n    x[0] *= 0.5\n" },
  },
  triggers: /nogil/,
  worthParsing: (model, { index }) => mayLackClause(model, index),
  visit: {
    module(line, context) {
      for (const signature of nogilSignaturesWithoutClause(statementOf(line))) check(signature, context);
    },
  },
});
