import {
  bare,
  type Call,
  callOf,
  isGenerator,
  type JuliaNode,
  julia,
  keywordOf,
  literalLengthOf,
  localNamed,
  nameOf,
} from "../../parsers/julia/index.ts";
import { defineRule, type Edit, insertAfter, type Report, replace, surround } from "../../src/core/index.ts";

/** Up to this many pieces, the copying costs next to nothing. */
const FEW = 16;

export default defineRule({
  id: "julia/quadratic-concat",
  language: julia,
  severity: "info",
  fixes: "unsafe",
  docs: {
    summary: "A reduction with `vcat` or `hcat` misses Base's fast method.",
    why: `\`reduce(vcat, xs)\` and \`reduce(hcat, xs)\` allocate their result once, but only when \`xs\` is a vector of arrays and there
is no \`init\`. \`mapreduce\`, a generator and \`init\` all concatenate pair by pair, copying what they have so far again and
again: for thousands of pieces, seconds and gigabytes in place of milliseconds. Collect the pieces first.`,
    exempt: `A literal tuple, array or range of at most ${FEW} items, or a generator over such, and calls with a keyword other than \`init\`.`,
    fix: `Writes \`reduce(op, map(f, xs))\`, or turns the generator into a comprehension. It is unsafe: all the pieces are then in
memory at once, \`map\` rejects a \`Set\` or a \`Dict\`, and \`hcat\` of a single vector gives a matrix. With \`init\` there is
none, since an empty input would throw without it.`,
    bad: { "rows.jl": "doubled(rows) = mapreduce(r -> 2r, vcat, rows)\n" },
    good: { "rows.jl": "doubled(rows) = reduce(vcat, map(r -> 2r, rows))\n" },
  },
  triggers: /reduce\(/,
  worthParsing: (model, { index }) => model.regionHas(index, /[vh]cat\b/),
  visit: {
    call_expression(node, { report }) {
      const call = callOf(node, "reduce", "mapreduce");
      const isMapped = call?.name === "mapreduce";
      const [operator, pieces] = call?.args.slice(Number(isMapped)) ?? [];
      const name = nameOf(operator);
      if (!call || !operator || !pieces || (name !== "vcat" && name !== "hcat")) return;
      // With `dims` it is another reduction, and with any other keyword another method.
      if (call.keywords.length > (keywordOf(call, "init") ? 1 : 0)) return;
      const isSlow = isMapped || keywordOf(call, "init") || isGenerator(pieces);
      if (!isSlow || (literalLengthOf(pieces) ?? Number.POSITIVE_INFINITY) <= FEW) return;
      const cause = isMapped
        ? "`mapreduce`"
        : keywordOf(call, "init")
          ? "`reduce` with `init`"
          : "`reduce` over a generator";
      report({
        at: call.callee,
        message: `${cause} calls \`${name}\` pair by pair, copying the growing result each time, which is slow for many pieces.`,
        advice: `Collect the pieces in a vector and call \`reduce(${name}, pieces)\` without \`init\`.`,
        ...fixFor(call, operator, pieces),
      });
    },
  },
});

function fixFor(call: Call, operator: JuliaNode, pieces: JuliaNode): Pick<Report, "fix" | "noFixBecause"> {
  if (call.keywords.length > 0) return { noFixBecause: "without `init` an empty input would throw" };
  const isMapped = call.name === "mapreduce";
  const hidden = (isMapped ? ["reduce", "map"] : ["collect"]).find((name) => localNamed(name, call.node));
  if (hidden) return { noFixBecause: `\`${hidden}\` means something else here` };
  return {
    fix: {
      title: isMapped ? "Use `reduce` and `map`" : "Collect the pieces first",
      edits: isMapped ? mapFirst(call, operator, pieces) : collect(pieces),
      unsafeBecause: "all the pieces are then in memory at once, and the result's type can differ",
    },
  };
}

function mapFirst({ node, callee }: Call, operator: JuliaNode, pieces: JuliaNode): Edit[] {
  const { file } = node;
  return [
    replace(callee, `reduce(${operator.text}, map`),
    replace(file.at(operator.start, pieces.start), ""),
    insertAfter(node, ")"),
  ];
}

function collect(pieces: JuliaNode): Edit[] {
  if (pieces.is("generator")) return surround(pieces, "[", "]");
  if (!bare(pieces)?.is("generator")) return surround(pieces, "collect(", ")");
  const generator = bare(pieces) ?? pieces;
  const { file } = pieces;
  const inside = generator.parent ?? pieces;
  return [replace(file.at(inside.start, inside.start + 1), "["), replace(file.at(inside.end - 1, inside.end), "]")];
}
