import {
  alternativesOf,
  type CythonModel,
  type CythonNode,
  cython,
  declarationSeenAt,
  goesToNoexceptPointer,
  isKind,
  isPythonObject,
  legacyNoexcept,
  likelyValueUsesOf,
  mayBeUsedAsValue,
  returnTypeOf,
  type Signature,
  signatureOf,
  valuesOfPointerType,
  whyPartlyRead,
  withOverrides,
} from "../../parsers/cython/index.ts";
import { defineRule, type Report, type RuleContext } from "../../src/core/index.ts";
import { clauseFix, DECORATED_IN_TEMPLATE } from "./shared/clause-fix.ts";
import { lineName, nameOfFunction } from "./shared/clauses.ts";

function passesExceptionsOn(signature: Signature): boolean {
  const { clause, statement, isExtern } = signature;
  if (clause) return clause.kind !== "noexcept";
  const hasNoClause = alternativesOf(returnTypeOf(signature)).some(isPythonObject);
  return !isExtern && !hasNoClause && legacyNoexcept(statement.model) === "never";
}

/** The first place where Cython 3 rejects the function, or a pointer of this type. */
function rejectedUseOf(signature: Signature): CythonNode | undefined {
  if (signature.form !== "function") return valuesOfPointerType(signature).find(goesToNoexceptPointer);
  // The definition speaks for both halves, unless only the `.pxd` lacks the clause.
  const { definition } = signature;
  if (!signature.hasBody && (!definition || passesExceptionsOn(definition))) return undefined;
  return likelyValueUsesOf(signature).find(
    (use) => passesExceptionsOn(declarationSeenAt(use, signature)) && goesToNoexceptPointer(use),
  );
}

function whyUnsafe(signature: Signature): string | undefined {
  if (signature.form !== "function" && !signature.syntax.closest("cast"))
    return "every function assigned to the pointer must then be `noexcept` too";
  if (signature.class && !signature.isStatic) return "the method's overrides must then be `noexcept` too";
  const { model } = signature.statement;
  if (model.placeholdersIn(signature.statement).length > 0) return "the signature depends on the template";
  return signature.name && whyPartlyRead(signature);
}

function remedyFor(signature: Signature): Pick<Report, "advice" | "fix" | "noFixBecause"> {
  const relatives = withOverrides(signature).filter(({ clause }) => clause?.kind !== "noexcept");
  if (relatives.some(({ clause }) => clause)) {
    return {
      advice: "Handle its exceptions inside it and declare it `noexcept`, or give the pointer type the same clause.",
      noFixBecause: "it is declared to raise, and its exceptions would be lost",
    };
  }
  return {
    advice: "Declare it `noexcept`, as Cython 0.29 took it to be.",
    fix: clauseFix(relatives, "noexcept", whyUnsafe(signature)),
    noFixBecause: DECORATED_IN_TEMPLATE,
  };
}

function check(node: CythonNode, { model, report }: RuleContext<CythonModel>): void {
  const signature = signatureOf(node);
  if (!signature.isC || signature.isExtern || !passesExceptionsOn(signature)) return;
  const use = isKind(returnTypeOf(signature), "view") ? undefined : rejectedUseOf(signature);
  if (!use) return;
  report({
    at: signature.name ?? node,
    anchor: signature.statement.decorators.at(-1)?.start ?? signature.statement.start,
    message: `Cython 3 does not compile ${lineName(use, model.file)}, since ${nameOfFunction(signature)} may raise and the pointer there is \`noexcept\`.`,
    related: [{ at: use, label: "given to a `noexcept` pointer here" }],
    ...remedyFor(signature),
  });
}

export default defineRule({
  id: "cython/callback-needs-noexcept",
  language: cython,
  severity: "error",
  fixes: "safe",
  docs: {
    summary: "A C function that may raise, given to a function pointer that is `noexcept`.",
    why: 'Since Cython 3, a function with no exception clause passes exceptions on, while a pointer type in an extern block is `noexcept`. Giving the one to the other stops the build with "Exception values are incompatible". The same holds for a pointer type that you spell yourself, as in a cast. The callbacks of `qsort`, `bsearch`, `atexit`, `signal`, `pthread_create`, `PyCapsule_New` and their like are known.',
    exempt: [
      "A function that is cast to the pointer's own type, pointer types that have an `except` clause or are declared outside an extern block with none, functions that return a Python object, and `legacy_implicit_noexcept=True`.",
      "A build that requires a Cython older than 3 is not exempt, since this is what holds it there.",
    ],
    fix: "Safe if the function has no clause: adds `noexcept`, in the `.pxd` too, which is what Cython 0.29 assumed. It also raises a requirement that allows a Cython older than 0.29.31. Unsafe for a named pointer type or a method. None if the function is declared to raise.",
    bad: {
      "order.pyx":
        "from libc.stdlib cimport qsort\n\ncdef int rising(const void* a, const void* b) nogil:\n    return (<int*>a)[0] - (<int*>b)[0]\n\ncdef void order(int* xs, size_t n):\n    qsort(xs, n, sizeof(int), rising)\n",
    },
    good: {
      "order.pyx":
        "from libc.stdlib cimport qsort\n\ncdef int rising(const void* a, const void* b) noexcept nogil:\n    return (<int*>a)[0] - (<int*>b)[0]\n\ncdef void order(int* xs, size_t n):\n    qsort(xs, n, sizeof(int), rising)\n",
    },
  },
  triggers: /\(/,
  checkFile(context) {
    for (const line of context.model.regions().filter(mayBeUsedAsValue)) {
      for (const node of line.node?.findAll("signature", "function_definition") ?? []) check(node, context);
    }
  },
});
