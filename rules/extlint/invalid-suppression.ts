import type { RuleInfo } from "../../src/core/index.ts";

export default {
  id: "extlint/invalid-suppression",
  severity: "warning",
  fixes: "none",
  docs: {
    summary: "A suppression comment that is malformed or names an unknown rule.",
    why: "Such a comment hides nothing, although it looks as if it did. Write `extlint: ignore[RULE] reason` or `extlint: ignore-file[RULE] reason`, with full rule ids separated by commas.",
    exempt: ["Prose that only mentions extlint."],
    fix: "None: only the author knows which rule was meant.",
    bad: { "mod.pyx": "cdef void halve(double* x) nogil:  # extlint: ignore\n    x[0] *= 0.5\n" },
    good: {
      "mod.pyx":
        "cdef void halve(double* x) nogil:  # extlint: ignore[cython/missing-noexcept] called once\n    x[0] *= 0.5\n",
    },
  },
} satisfies RuleInfo;
