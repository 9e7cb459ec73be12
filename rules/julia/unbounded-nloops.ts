import { julia, nestOf } from "../../parsers/julia/index.ts";
import { defineRule, quote } from "../../src/core/index.ts";
import { carriedFamily, cutoffAdvice, hasUnboundedRank, NLOOPS } from "./shared/nests.ts";

const nest = `quote
        total = 0
        @nloops $N i grid d->(part_d = i_d * step[d]) begin
            total += sum(@ntuple $N part)
        end
        total
    end`;

export default defineRule({
  id: "julia/unbounded-nloops",
  language: julia,
  severity: "warning",
  fixes: "none",
  docs: {
    summary: "An `@nloops` nest of any rank that carries one counter for each dimension.",
    why: `When the innermost loop of a nest reads a variable for each dimension, and those variables change from loop to
loop, compile time can grow exponentially with the rank. Base's \`permutedims!\` had this shape until Julia 1.7
(JuliaLang/julia#42438): tests pass at rank 3, and a tensor of rank 25 seems to hang. Which shapes blow up differs
between Julia versions, and small edits switch it on or off.

Add a cutoff with a fallback: generate the nest up to a small rank, and above it return code that loops over
\`CartesianIndices\`, whose compile time does not depend on the rank. The \`else\` branch of \`if @generated\` is no such
fallback, because Julia chooses between the branches without regard to the rank.

The rule reports a nest whose POST expression updates a family (\`c_d += ...\`) that the body reads whole, with
\`@ntuple\`, \`@nref\`, \`@ncall\` or \`@nexprs\`, and one whose PRE expression assigns a family that the body adds up.`,
    exempt: [
      "A rank that is provably at most `julia.max-rank` (8): a literal or constant, the variable of `for N in 1:4` around `@eval`, or one with an upper bound from a branch, an early return or an `@assert`. The bound may stand in the generator, in the quote, or in every caller of a function that is not exported. A lower bound does not count.",
      "Sums outside the nest, and sums of values that do not change in it.",
      "One running offset, or a chain of offsets of which the body reads only the last. `julia/nloops-any-rank` reports the remaining nests of unbounded rank.",
    ],
    fix: "None: in one loop over `CartesianIndices`, `break` would leave every dimension, and a running offset goes wrong after `continue`.",
    bad: {
      "offsets.jl": `using Base.Cartesian

@generated function offset_total(grid::Array{T,N}, step) where {T,N}
    ${nest}
end
`,
    },
    good: {
      "offsets.jl": `using Base.Cartesian

@generated function offset_total(grid::Array{T,N}, step) where {T,N}
    N > 8 && return :(sum(I -> sum(Tuple(I) .* step), CartesianIndices(grid)))
    ${nest}
end
`,
    },
  },
  triggers: NLOOPS,
  visit: {
    macrocall_expression(node, { settings, report }) {
      const nest = nestOf(node);
      const family = nest && carriedFamily(nest);
      if (!nest || !family || !hasUnboundedRank(nest, settings)) return;
      report({
        at: nest.macro.nameNode,
        message: `This nest carries one ${quote(`${family}_d`)} for each dimension and its rank has no small upper bound, so compile time can grow exponentially with the rank.`,
        advice: cutoffAdvice(settings),
      });
    },
  },
});
