import { julia, nestOf } from "../../parsers/julia/index.ts";
import { defineRule } from "../../src/core/index.ts";
import { carriedFamily, cutoffAdvice, hasUnboundedRank, NLOOPS } from "./shared/nests.ts";

export default defineRule({
  id: "julia/nloops-any-rank",
  language: julia,
  severity: "warning",
  optIn: true,
  fixes: "none",
  docs: {
    summary: "Any other `@nloops` nest whose rank has no small upper bound.",
    why: `Even a plain nest can take seconds to compile at rank 20. That harms nobody whose arrays have three or four
dimensions, so the rule is opt-in: select it in a library for tensors. Generate the nest up to a small rank, and loop
over \`CartesianIndices\` above it.`,
    exempt: [
      "The nests that `julia/unbounded-nloops` reports, and ranks that are bounded in one of the ways which that rule accepts.",
    ],
    fix: "None: in one loop over `CartesianIndices`, `break` would leave every dimension.",
    bad: {
      "total.jl": `using Base.Cartesian

@generated function total(data::Array{T,N}) where {T,N}
    quote
        s = zero(T)
        @nloops $N i data s += @nref $N data i
        s
    end
end
`,
    },
    good: {
      "total.jl": `function total(data::Array{T}) where {T}
    s = zero(T)
    for I in CartesianIndices(data)
        s += data[I]
    end
    s
end
`,
    },
  },
  triggers: NLOOPS,
  visit: {
    macrocall_expression(node, { settings, report }) {
      const nest = nestOf(node);
      if (!nest || carriedFamily(nest) || !hasUnboundedRank(nest, settings)) return;
      report({
        at: nest.macro.nameNode,
        message: "The rank of this nest has no small upper bound, and at a high rank it can take seconds to compile.",
        advice: cutoffAdvice(settings),
      });
    },
  },
});
