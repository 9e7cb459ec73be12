import {
  abstractArrayWordsOf,
  annotationOf,
  type Definition,
  endsAtLength,
  hasCheckedAxes,
  hasFixedLayout,
  isCheckedByCallers,
  isConstructorName,
  isHiddenAt,
  isPublic,
  type JuliaNode,
  julia,
  knowsOffsetArrays,
  nameOf,
  nodesIn,
  oneBasedAccessesBy,
  programOf,
  QUOTES,
  spansOwnArray,
  typesOf,
} from "../../parsers/julia/index.ts";
import { defineRule, groupBy, quote, surround, uniqueBy } from "../../src/core/index.ts";
import { type FixOffer, insertStatement } from "./shared/fixes.ts";

const INBOUNDS = /inbounds\b/;
const FOR = /\bfor\b/;

export default defineRule({
  id: "julia/inbounds-one-based",
  language: julia,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: `\`@inbounds\` indexes an abstract array by a range that starts from a constant.`,
    why: `The indices of an \`AbstractArray\` need not start at 1: think of an \`OffsetArray\`, or of a view by
\`Base.IdentityUnitRange\`. A loop over \`1:length(a)\`, \`2:size(a, d)\` or \`1:length(b)\` then leaves the array, and
\`@inbounds\` turns the \`BoundsError\` into wrong numbers or a crash. Reject such arrays with
\`Base.require_one_based_indexing(a)\`, or write the function in terms of \`eachindex(a)\` and \`axes(a, d)\`.

A function is reported once. The finding is an error where an offset array is likely to arrive. That is a constructor
or a \`convert\` method that copies one array. In a package that mentions \`OffsetArray\` or \`require_one_based_indexing\`,
it is also any function that is exported or public, and any method added to another module's function.

Elsewhere the finding is \`info\`. So it is in a function named \`unsafe_...\`, for a range that does not end at an array's
length, and for an array with a layout of its own: a table with a fixed column, as in \`a[i, 2]\`, or a list of points,
matrices or integers.`,
    exempt: [
      "Functions that call `require_one_based_indexing`, `has_offset_axes` or `checkbounds`, or that compare `firstindex` or `axes` with a one-based range. The check may also be in a helper, or in every caller of an internal function.",
      "Code that runs only after a test such as `a isa Vector`.",
      "Arrays that are not parameters declared `AbstractArray`, `AbstractVector`, `AbstractMatrix` or `AbstractVecOrMat` (directly, by `where` or through an alias), and those that the function assigns again.",
      "A single index into an array known to have two or more dimensions: its linear indices do start at 1.",
      "An index other than the bare loop variable, and the bodies of `@kernel` functions.",
    ],
    fix: `Calls \`Base.require_one_based_indexing\` at the start of the function. It is unsafe, because the function then throws for arrays that it used to accept. The range is left alone: the loop variable often indexes a one-based array too, where \`eachindex\` would turn a stray read into a stray write.`,
    bad: {
      "energy.jl": `function energy(signal::AbstractVector)
    total = 0.0
    @inbounds for i in 1:length(signal)
        total += signal[i]^2
    end
    total
end
`,
    },
    good: {
      "energy.jl": `function energy(signal::AbstractVector)
    total = 0.0
    @inbounds for i in eachindex(signal)
        total += signal[i]^2
    end
    total
end
`,
    },
  },
  triggers: INBOUNDS,
  checkFile({ model, report }) {
    const regions = model
      .regionsMentioning(INBOUNDS, FOR)
      .filter((region) => region.mayMention(abstractArrayWordsOf(programOf(model))));
    const accesses = nodesIn(regions, "for_binding").flatMap(oneBasedAccessesBy);
    for (const [method, all] of groupBy(accesses, (access) => access.method)) {
      const unchecked = all.filter(({ array, local }) => !hasCheckedAxes(array) && !isCheckedByCallers(local));
      const first = unchecked.find(spansOwnArray) ?? unchecked.find(endsAtLength) ?? unchecked[0];
      if (!first) continue;
      const arrays = uniqueBy(unchecked, ({ local }) => local).map(({ array }) => array);
      const check = `Base.require_one_based_indexing(${arrays.map(({ text }) => text).join(", ")})`;
      report({
        at: first.range,
        severity: endsAtLength(first) && !hasFixedLayout(first) && takesAnyArray(method, arrays) ? "error" : "info",
        message: `The indices of ${quote(first.array.text)} need not start at 1, and \`@inbounds\` then makes ${quote(first.element.text)} reach outside it.`,
        advice: `Call ${quote(check)} first, or index by \`eachindex\` and \`axes\` throughout.`,
        related: [{ at: first.element, label: "indexed without a check here" }],
        ...requireOneBased(method, arrays, check),
      });
    }
  },
});

/** A name with `unsafe_` leaves the checks to the caller, and most packages are one-based throughout, as their users know. */
function takesAnyArray(method: Definition, arrays: readonly JuliaNode[]): boolean {
  const name = nameOf(method.name) ?? "";
  const isConversion = (isConstructorName(name) || name === "convert") && arrays.length === 1;
  return (
    isPublic(method) && !name.startsWith("unsafe_") && (isConversion || knowsOffsetArrays(programOf(method.node.model)))
  );
}

function requireOneBased({ node, body }: Definition, arrays: readonly JuliaNode[], check: string): FixOffer {
  const mayBeNoArray = (array: JuliaNode) =>
    typesOf(annotationOf(array)).some(({ name }) => name === "Nothing" || name === "Missing");
  if (arrays.some(mayBeNoArray)) return { noFixBecause: "the argument may also be something other than an array" };
  if (!body || arrays.some((array) => (array.closest(...QUOTES)?.start ?? -1) > node.start))
    return { noFixBecause: "the loop is in generated code" };
  if (isHiddenAt("Base", body)) return { noFixBecause: "`Base` means something else here" };
  return {
    fix: {
      title: "Add `Base.require_one_based_indexing`",
      edits: body.is("block") ? [insertStatement(body, check)] : surround(body, `(${check}; `, ")"),
      unsafeBecause: "the function then throws for arrays that it used to accept",
    },
  };
}
