import type { RuleInfo } from "../../src/core/index.ts";

export default {
  id: "extlint/unused-suppression",
  severity: "warning",
  fixes: "none",
  docs: {
    summary: "A suppression comment that hides no finding.",
    why: "It misleads readers, and will hide the next real finding on that line. Remove it, or move it onto or directly above the line that it was meant for.",
    exempt: ["Suppressions of rules that did not run, and files with code that could not be read."],
    fix: "None: the comment may belong on another line.",
    bad: {
      "mod.pyx":
        "# extlint: ignore[cython/missing-noexcept]\ncdef void halve(double* x) noexcept nogil:\n    x[0] *= 0.5\n",
    },
    good: { "mod.pyx": "cdef void halve(double* x) noexcept nogil:\n    x[0] *= 0.5\n" },
  },
} satisfies RuleInfo;
