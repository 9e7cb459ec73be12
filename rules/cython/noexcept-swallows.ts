import {
  alternativesOf,
  type CythonModel,
  cython,
  functionAround,
  handlersFor,
  isBuiltByOldCython,
  isKind,
  isPythonObject,
  legacyNoexcept,
  ownerAt,
  ownerOf,
  type Signature,
  valueUsesOf,
} from "../../parsers/cython/index.ts";
import { defineRule, oncePer, quote } from "../../src/core/index.ts";
import { sentinelFor, setClause } from "./shared/clauses.ts";

const swallowsByDefault = oncePer(
  (model: CythonModel) => legacyNoexcept(model) === "always" || isBuiltByOldCython(model),
);

function swallows({ clause, statement }: Signature): boolean {
  return clause ? clause.kind === "noexcept" : swallowsByDefault(statement.model);
}

/** Why its callers cannot simply be made to expect an exception. */
function whyPinned(signature: Signature): string | undefined {
  if (ownerOf(signature.statement)) return "a method's clause must agree with those of its base and overrides";
  if (valueUsesOf(signature).length > 0) return "the function is a callback, whose type must not change";
  const isForC = signature.halves.some(({ statement }) =>
    statement.node?.children.some((child) => /^(?:public|api)$/.test(child.text)),
  );
  return isForC ? "C code calls the function, and would not check for the exception" : undefined;
}

export default defineRule({
  id: "cython/noexcept-swallows",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A `raise` in a `noexcept` function, where the exception is printed and lost.",
    why: "The function prints a traceback and returns zero, and its caller carries on as if all were well. The same holds for a function with no clause under `legacy_implicit_noexcept=True` or Cython 0.29.",
    exempt:
      "A `raise` inside a `try` that has a handler, and functions that return a Python object or a memoryview, which always propagate.",
    fix: "Unsafe: `except? -1`, `except? NULL` or `except *` takes the place of `noexcept`, so callers now see the exception. There is no fix for methods, callbacks and functions exported to C.",
    bad: {
      "stock.pyx":
        'cdef int take(int n) noexcept:\n    if n < 0:\n        raise ValueError("negative")\n    return n\n',
    },
    good: {
      "stock.pyx":
        'cdef int take(int n) except -1:\n    if n < 0:\n        raise ValueError("negative")\n    return n\n',
    },
  },
  triggers: /raise\b/,
  appliesTo: (model) =>
    model.code.includes("raise") && (/noexcept|exceptval/.test(model.code) || swallowsByDefault(model)),
  worthParsing(model, { index }) {
    const owner = ownerAt(model, index);
    if (!owner) return false;
    if (owner.keyword === "def") return owner.decorators.some(({ text }) => /cfunc|ccall/.test(text));
    return owner.text.includes("noexcept") || swallowsByDefault(model);
  },
  visit: {
    raise_statement(node, { report }) {
      const signature = functionAround(node);
      if (!signature?.name || !signature.isC || !swallows(signature) || handlersFor(node).length > 0) return;
      if (alternativesOf(signature.returns).some((type) => isPythonObject(type) || isKind(type, "view", "unknown")))
        return;
      const clause = sentinelFor(signature) ?? "except *";
      const edits = signature.halves.flatMap((half) => setClause(half, clause) ?? []);
      const pinned =
        edits.length < signature.halves.length
          ? "the decorator needs the `cython` module to be imported"
          : whyPinned(signature);
      report({
        at: node,
        message: `This exception is printed and lost, since ${quote(signature.name.text)} is \`noexcept\`${signature.clause ? "" : " by default"}, and the caller carries on.`,
        advice: pinned
          ? "Report the error through the result or a flag, or handle it here."
          : `Declare the function \`${clause}\`.`,
        anchor: signature.statement.start,
        fix: pinned
          ? undefined
          : {
              title: `Declare the function \`${clause}\``,
              edits,
              unsafeBecause: "callers now get an exception where they got a result",
            },
        noFixBecause: pinned,
      });
    },
  },
});
