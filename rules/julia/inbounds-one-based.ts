import {
  ABSTRACT_ARRAYS,
  annotationOf,
  callGiven,
  callOf,
  definitionOf,
  follow,
  functionsAround,
  integerOf,
  isSameVariable,
  type JuliaNode,
  julia,
  localNamed,
  localOf,
  type MaybeNode,
  macroOf,
  macrosAround,
  type NamedType,
  operationOf,
  soleAssignment,
  subscriptsOf,
  TASK_MACROS,
  typesOf,
} from "../../parsers/julia/index.ts";
import { defineRule, quote, replace, withParentheses } from "../../src/core/index.ts";

const CHECKS = ["require_one_based_indexing", "has_offset_axes", "checkbounds"];

export default defineRule({
  id: "julia/inbounds-one-based",
  language: julia,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "`@inbounds` indexes an abstract array by `1:length(a)`.",
    why: `The indices of an \`AbstractArray\` need not start at 1: think of an \`OffsetArray\`, or of a view by
\`Base.IdentityUnitRange\`. A loop over \`1:length(a)\` or \`1:size(a, d)\` then leaves the array, and \`@inbounds\` turns the
\`BoundsError\` into wrong numbers or a crash. Loop over \`eachindex(a)\` or \`axes(a, d)\`, or reject such arrays with
\`Base.require_one_based_indexing(a)\`.`,
    exempt: `- Functions that call \`require_one_based_indexing\`, \`has_offset_axes\` or \`checkbounds\`, or compare \`firstindex\` with 1.
- Arrays that are not declared \`AbstractArray\`, \`AbstractVector\`, \`AbstractMatrix\` or \`AbstractVecOrMat\` (directly, by
  \`where\` or through an alias), and those that the function assigns again.
- \`1:length(a)\` on an array known to have two or more dimensions: its linear indices do start at 1.
- An index other than the bare loop variable, and the bodies of \`@kernel\` functions.`,
    fix: "Loops over `eachindex(a)` or `axes(a, d)`. It is unsafe: the loop variable may also count, or index another array, and `eachindex` may give a `CartesianIndex`.",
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
  triggers: /@(?:\w+\.)*inbounds/,
  worthParsing: (model, { index }) => model.regionHas(index, /\b1\s*:/, /\b(?:length|size)\(/, /\bfor\b/),
  visit: {
    for_binding(binding, { report }) {
      const range = binding.field("right");
      const counter = localOf(binding.field("left"));
      const { array, dimension } = extentOf(range) ?? {};
      if (!range || !array || counter?.writes.length !== 1 || localOf(array)?.writes.length !== 1) return;
      const access = counter.reads.find(
        (index) => indexes(withParentheses(index), array, dimension) && isUnchecked(index),
      );
      if (!access || isChecked(binding) || !typesOf(annotationOf(array)).some((type) => canBeOffset(type, dimension)))
        return;
      const [name, axis] = dimension ? ["axes", `, ${dimension}`] : ["eachindex", ""];
      const indices = `${name}(${array.text}${axis})`;
      report({
        at: range,
        message: `The indices of ${quote(array.text)} need not start at 1, and \`@inbounds\` then makes ${quote(access.closest("index_expression")?.text ?? "")} reach outside it.`,
        advice: `Loop over ${quote(indices)}, or call ${quote(`Base.require_one_based_indexing(${array.text})`)} first.`,
        ...(!localNamed(name, range)
          ? {
              fix: {
                title: `Loop over ${quote(indices)}`,
                edits: [replace(range, indices)],
                unsafeBecause: `${quote(access.text)} may also serve as a count, or index another array`,
              },
            }
          : { noFixBecause: `\`${name}\` means something else here` }),
      });
    },
  },
});

/** For `1:length(a)`, `a`; for `1:size(a, d)`, also the text of `d`. */
function extentOf(range: MaybeNode): { array: MaybeNode; dimension?: string | undefined } | undefined {
  const { left, right } = operationOf(follow(range), ":") ?? {};
  if (integerOf(left) !== 1) return undefined;
  const last = follow(right);
  const { whole, index } = (localOf(last) && soleAssignment(last)?.partOf) || {};
  const shape = callOf(whole ?? (last?.is("index_expression") ? last.field("value") : undefined), "size");
  const axis = index === undefined ? integerOf(last?.children[1]) : index + 1;
  if (shape?.args.length === 1 && axis) return { array: shape.args[0], dimension: String(axis) };
  const { name, args = [] } = callOf(last, "length", "size") ?? {};
  return args.length === (name === "size" ? 2 : 1) ? { array: args[0], dimension: args[1]?.text } : undefined;
}

function indexes(index: JuliaNode, array: JuliaNode, dimension: string | undefined): boolean {
  const access = index.parent;
  if (!access?.is("index_expression") || !isSameVariable(access.field("value"), array)) return false;
  const subscripts = subscriptsOf(access);
  if (!dimension) return subscripts.length === 1;
  return !/^\d+$/.test(dimension) || subscripts.indexOf(index) + 1 === Number(dimension);
}

function canBeOffset({ name, parameters }: NamedType, dimension: string | undefined): boolean {
  const hasLinearIndicesFromOne = name === "AbstractMatrix" || (integerOf(parameters[1]) ?? 1) > 1;
  return ABSTRACT_ARRAYS.includes(name) && (dimension !== undefined || !hasLinearIndicesFromOne);
}

/** `@inbounds` does not reach into closures. */
function isUnchecked(node: JuliaNode): boolean {
  const boundary = node
    .ancestors()
    .find((outer) => definitionOf(outer) || outer.is("generator") || macroOf(outer, "@inbounds", ...TASK_MACROS));
  return macroOf(boundary, "@inbounds") !== undefined;
}

function isChecked(loop: JuliaNode): boolean {
  const checks = (node: JuliaNode) => callOf(node, ...CHECKS) || isComparedWithOne(node);
  return macrosAround(loop, "@kernel").length > 0 || functionsAround(loop).some(({ node }) => node.find(checks));
}

/** `firstindex(a) == 1`, `first(axes(a, 1)) != 1` and the like, perhaps through a variable or in a chain. */
function isComparedWithOne(node: JuliaNode): boolean {
  const call = node.is("call_expression", "identifier") ? callOf(follow(node), "firstindex", "first") : undefined;
  if (!call || (call.name === "first" && !callOf(call.args[0], "axes", "eachindex", "LinearIndices"))) return false;
  let test = withParentheses(node);
  while (test.parent && operationOf(test.parent, "==", "!=", "≠", "===", "!==", "<", ">")) test = test.parent;
  return (
    callGiven(node, "isone") !== undefined ||
    (test !== node &&
      test.findAll("integer_literal").some((literal) => literal.text === "1" && !literal.parent?.is("argument_list")))
  );
}
