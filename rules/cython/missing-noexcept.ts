import {
  buildRequirements,
  type CythonModel,
  compareVersions,
  cython,
  isBuiltByOldCython,
  isInterface,
  isKind,
  legacyNoexcept,
  mayLackClause,
  nogilSignaturesWithoutClause,
  type Signature,
  statementOf,
} from "../../parsers/cython/index.ts";
import { defineRule, quote, type RuleContext } from "../../src/core/index.ts";
import { lineName } from "./shared/clauses.ts";
import { planFor, type Reason } from "./shared/noexcept-plan.ts";

const FIRST_WITH_NOEXCEPT = "0.29.31";

const lacksClause = (signature: Signature) =>
  !signature.clause && legacyNoexcept(signature.statement.model) === "never";

/** Whether Cython has no error value to test first, and so takes the GIL after every call to look for an exception. */
function forcesGilCheck(signature: Signature): boolean {
  const { returns, form, hasBody, statement } = signature;
  if (isKind(returns, "void", "struct", "enum", "ctuple", "complex", "cppclass")) return true;
  if (returns.kind === "fused")
    return !returns.members.some((member) => isKind(member, "view", "buffer", "object", "extension"));
  if (!isKind(returns, "integer", "float", "pointer")) return false;
  if (form === "pointer" || signature.class) return true;
  if (!hasBody && isInterface(statement.model)) return true;
  return signature.halves.some((half) => !half.hasBody && isInterface(half.statement.model) && lacksClause(half));
}

function check(signature: Signature, { model, report, note }: RuleContext<CythonModel>): void {
  if (!lacksClause(signature) || isBuiltByOldCython(model) || !forcesGilCheck(signature)) return;
  // A clause in the `.pxd` that lets exceptions through was a choice.
  if (signature.halves.some(({ clause, hasBody }) => !hasBody && clause && clause.kind !== "noexcept")) return;

  const plan = planFor(signature);
  // A cast spells the type of functions from elsewhere, whose own clauses were a choice.
  if ("obstacle" in plan && !plan.isRaising && signature.syntax.closest("cast")) return;
  const explain = (reason: Reason) => (reason.at ? `${lineName(reason.at, model.file)} ${reason.what}` : reason.what);
  const name = signature.name ? quote(signature.name.text) : "this type";
  const finding = {
    at: signature.name ?? signature.syntax,
    message: `Every call ${signature.form === "function" ? "to" : "through"} ${name} takes the GIL to check for an exception, which is slow and stalls other threads.`,
    anchor: signature.statement.decorators.at(-1)?.start ?? signature.statement.start,
  };
  if ("obstacle" in plan) {
    const advice = plan.isRaising
      ? "Report errors through the result, as in `int ... except -1`, or write `except *` to accept the cost."
      : "Give all its declarations the same clause, `noexcept` if none can raise.";
    report({ ...finding, advice, noFixBecause: explain(plan.obstacle) });
    return;
  }
  const { clause, edits, doubt } = plan;
  const advice =
    clause === "noexcept"
      ? `Declare it \`noexcept\`${doubt ? " if it cannot raise" : ", since it cannot raise"}.`
      : `Declare it \`${clause}\`, so that callers look for an exception only after that result.`;
  report({ ...finding, advice, fix: { title: `Add \`${clause}\``, edits, unsafeBecause: doubt && explain(doubt) } });

  const old = buildRequirements(model, "cython").find(
    ({ floor }) => compareVersions(floor ?? "0", FIRST_WITH_NOEXCEPT) < 0,
  );
  if (old && clause === "noexcept") {
    note(
      `\`noexcept\` needs Cython ${FIRST_WITH_NOEXCEPT}, but ${old.script.name} allows an older one (\`${old.text}\`): raise the floor.`,
    );
  }
}

export default defineRule({
  id: "cython/missing-noexcept",
  language: cython,
  severity: "warning",
  fixes: "safe",
  docs: {
    summary: "A `nogil` function whose every call takes the GIL to check for an exception.",
    why: `Since Cython 3, C functions pass exceptions on unless they are declared \`noexcept\`. Where there is no error value to test first, the caller takes the GIL after every call. That costs tens of nanoseconds a call, and threads queue for the lock, so a parallel loop can run slower than a serial one.

| Result | Module function, or inline in a \`.pxd\` | Method, \`.pxd\` declaration, function pointer |
|---|---|---|
| integer, float, pointer | free | takes the GIL |
| \`void\`, struct, union, enum, ctuple, complex, C++ class, fused type | takes the GIL | takes the GIL |
| memoryview | free | free |

Marking everything \`noexcept\` is no answer, since an exception in such a function is printed and lost.`,
    exempt: `Extern declarations, signatures with any exception clause, \`with gil\` functions, and results whose type is not found. Also modules with \`legacy_implicit_noexcept=True\` in their header or build file, and packages that require a Cython older than 3. The header form does not reach a \`.pxd\`.`,
    fix: `One fix changes all that must agree: the \`.pxd\` and the \`.pyx\`, a method and its overrides, both arms of \`f if c else g\`, a pointer type and its targets, a callback and the fused function that takes it.

- **Safe:** \`noexcept\`, if neither the body nor anything that it calls can raise, under the directives in force. Whatever extlint does not understand counts as able to.
- **Safe:** \`except? -1\` or \`except? NULL\`, if the function can raise and returns a number or pointer. Exceptions still propagate.
- **Unsafe:** when only an inserted check can raise (bounds, division by zero, an uninitialised memoryview), a callee is unseen or may set a Python error from C, the signature is a pointer type, or subclasses outside the project may exist.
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
