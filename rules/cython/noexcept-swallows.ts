import {
  type CythonModel,
  callsOf,
  cannotFire,
  cannotFireForAnyCaller,
  cython,
  directOverrides,
  doesHarm,
  type Escape,
  escapesFrom,
  exceptionRaisedBy,
  functionAround,
  functionAt,
  isBuiltByOldCython,
  legacyNoexcept,
  likelyValueUsesOf,
  losesExceptions,
  mayReachRaise,
  overriddenBy,
  ownerOf,
  runsOnlyForC,
  type Signature,
  valueUsesOf,
  whyOpenToUnseenSubclasses,
} from "../../parsers/cython/index.ts";
import { defineRule, mayMention, type Report, type RuleContext, uniqueBy } from "../../src/core/index.ts";
import { clauseFix, DECORATED_IN_TEMPLATE } from "./shared/clause-fix.ts";
import { lineName, nameOfFunction, sentinelFor } from "./shared/clauses.ts";

/** Why C would not let the function raise, if so. */
function whyCalledByC(signature: Signature, usesAsValue = valueUsesOf): string | undefined {
  if (!signature.isCallableFromPython && usesAsValue(signature).length > 0)
    return "the function is a callback, whose type must not change";
  return signature.isForC ? "C code calls the function, and would not check for the exception" : undefined;
}

/** Why the clause of a method cannot change on its own, if so. */
function whyBoundToRelatives(method: Signature): string | undefined {
  if (ownerOf(method.statement)?.role === "record") return "C++ code may call or override the method";
  if (overriddenBy(method).length > 0) return "the method's clause must agree with that of its base";
  if (directOverrides(method).length > 0) return "the method's clause must agree with those of its overrides";
  if (method.class?.unseenBase) return "a base class outside the project may declare the method";
  return undefined;
}

function remedyFor(signature: Signature): Pick<Report, "advice" | "fix" | "noFixBecause"> {
  const clause = sentinelFor(signature) ?? "except *";
  const open = whyOpenToUnseenSubclasses(signature);
  const pinned = whyCalledByC(signature) ?? whyBoundToRelatives(signature);
  const unsafeBecause = `callers now get an exception where they got a result${open ? `, and ${open}` : ""}`;
  const fix = pinned ? undefined : clauseFix(signature.halves, clause, unsafeBecause);
  if (fix) return { advice: `Declare the function \`${clause}\`.`, fix };
  const advice = "Report the error through the result or a flag, or handle it here.";
  return { advice, noFixBecause: pinned ?? DECORATED_IN_TEMPLATE };
}

function describe({ at, raise }: Escape, signature: Signature): Pick<Report, "message" | "related"> {
  const reason = `since ${nameOfFunction(signature)} is \`noexcept\`${signature.clause ? "" : " by default"}, and the caller carries on`;
  const raiser = functionAround(raise);
  if (at === raise || !raiser) return { message: `This exception is printed and lost, ${reason}.` };
  return {
    message: `What ${nameOfFunction(raiser)} raises on ${lineName(raise, at.file)} is printed and lost, ${reason}.`,
    related: [{ at: raise, label: "raised here" }],
  };
}

/** Nearly every function is a few calls away from a MemoryError. */
function isRemoteLackOfMemory({ at, raise }: Escape): boolean {
  const raiser = functionAround(raise);
  const isRemote = at !== raise && raiser !== undefined && !callsOf(raiser).includes(at);
  return isRemote && exceptionRaisedBy(raise)?.[0] === "MemoryError";
}

function check(signature: Signature, { report }: RuleContext<CythonModel>): void {
  const isLive = ({ at, raise }: Escape) => !cannotFire(raise, at) && !cannotFireForAnyCaller(raise);
  // What the callees of a callback raise would only be `info`, and following them reads much of the project.
  const followsCalls = whyCalledByC(signature, likelyValueUsesOf) === undefined;
  const { statement } = signature;
  if (!followsCalls && !mayMention(statement.model, statement.extent, /raise/)) return;
  const escapes = escapesFrom(signature, followsCalls);
  const own = escapes.filter(({ at, raise }) => at === raise);
  // One change of the clause mends all, so calls add no finding to a function that has one.
  const isLikely = (lost: Escape) => isLive(lost) && doesHarm(lost);
  const remote = own.some(isLikely) ? [] : escapes.filter(({ at, raise }) => at !== raise);
  const throughCall = remote.find(isLikely) ?? (own.some(isLive) ? undefined : remote.find(isLive));
  const reported = uniqueBy(throughCall ? [...own, throughCall] : own, ({ at }) => at);
  const foremost = reported.find((lost) => isLikely(lost) && !isRemoteLackOfMemory(lost));
  for (const lost of reported) {
    const isHarmless = lost !== foremost || runsOnlyForC(signature);
    report({
      at: lost.at,
      anchor: signature.statement.start,
      severity: isHarmless ? "info" : undefined,
      ...describe(lost, signature),
      ...remedyFor(signature),
    });
  }
}

export default defineRule({
  id: "cython/noexcept-swallows",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "An exception that gets to the end of a `noexcept` function, where it is printed and lost.",
    why: "The function prints a traceback and returns zero, and its caller carries on as if all were well. The `raise` may stand in the function or in one that it calls. The same holds for a function with no clause under `legacy_implicit_noexcept=True` or Cython 0.29.",
    exempt: [
      "An exception that a handler may take, and functions that return a Python object or a memoryview, which always propagate.",
      "A function gets one error at most, since one change of its clause mends all.",
      "What Python itself may raise. Only `raise` statements in the project count.",
    ],
    info: [
      "A `raise` with no sign that users meet it. The signs are that it stands under no test or in a handler, raises OSError, or reports a lack of memory that callers go on to use. So is a test of a value that can be traced, through locals and arguments, to what Python code passes in.",
      "A test of a field, a pointer or the status of a C function, which only guards the library against itself.",
      "A function that runs only for C code, such as a callback.",
      "A MemoryError that is several calls away, or concerns only scratch memory.",
      "A method that only raises until it is overridden.",
      "A check in a callee that gets only constants and fields of `self`.",
      "A RuntimeError under a test for NULL.",
      "The `else` that ends the cases of a C integer or enum parameter in a `cdef` function.",
      "A guard that cannot fire: an AssertionError, a message or comment that calls the case impossible, or a test that constants rule out.",
    ],
    fix: "Unsafe: `except? -1`, `except? NULL` or `except *` takes the place of `noexcept`, so callers now see the exception. There is no fix for callbacks, functions exported to C, and methods that override or are overridden.",
    bad: {
      "stock.pyx":
        'cdef int take(int n) noexcept:\n    if n < 0:\n        raise ValueError("negative")\n    return n\n',
    },
    good: {
      "stock.pyx":
        'cdef int take(int n) except -1:\n    if n < 0:\n        raise ValueError("negative")\n    return n\n',
    },
  },
  triggers: /def\b/,
  checkFile(context) {
    const { model } = context;
    const byDefault = legacyNoexcept(model) === "always" || isBuiltByOldCython(model);
    if (!byDefault && !mayMention(model, undefined, /noexcept|exceptval/)) return;
    for (const line of model.regions().filter(({ role }) => role === "function" || role === "declaration")) {
      const header = { start: line.decorators.at(-1)?.start ?? line.start, end: line.end };
      if (!mayMention(model, header, byDefault ? /cp?def|cfunc|ccall/ : /noexcept|exceptval/) || !mayReachRaise(line))
        continue;
      const signature = functionAt(line);
      if (signature?.hasBody && losesExceptions(signature)) check(signature, context);
    }
  },
});
