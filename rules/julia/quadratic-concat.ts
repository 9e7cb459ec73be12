import {
  bare,
  bindingsOf,
  type Call,
  callOf,
  follow,
  isGenerator,
  type JuliaNode,
  julia,
  keywordOf,
  literalLengthOf,
  localNamed,
  localOf,
  type MaybeNode,
  nameOf,
  TUPLES,
  typeNameOf,
  writeOfValue,
  writesReaching,
} from "../../parsers/julia/index.ts";
import { defineRule, type Edit, insertAfter, quote, type Report, replace, surround } from "../../src/core/index.ts";
import type { FixOffer } from "./shared/fixes.ts";

/** Up to this many pieces, the copying costs next to nothing. */
const FEW = 16;
const REPEATS = /reduce\b|\b(?:for|while)\b/;

export default defineRule({
  id: "julia/quadratic-concat",
  language: julia,
  severity: "info",
  fixes: "unsafe",
  docs: {
    summary: `Arrays are concatenated pair by pair, which copies the growing result again and again.`,
    why: `\`reduce(vcat, xs)\` and \`reduce(hcat, xs)\` allocate their result once, but only when \`xs\` is a vector of arrays and there
is no \`init\`. \`mapreduce\`, a generator and \`init\` all concatenate pair by pair, copying what they have so far again and
again: for thousands of pieces, seconds and gigabytes in place of milliseconds. So does \`x = vcat(x, piece)\` in a loop.
Collect the pieces first.`,
    exempt: [
      `A tuple, or a literal array or range, of at most ${FEW} items, or a generator over such.`,
      "Calls with a keyword other than `init`.",
    ],
    fix: `Writes \`reduce(op, map(f, xs))\`, or turns the generator into a comprehension. It is unsafe: all the pieces are then in
memory at once, and \`hcat\` of a single vector gives a matrix. There is none for a loop, with \`init\`, without which an empty
input would throw, or where the pieces would not form a vector and the cost would stay as it is.`,
    bad: { "rows.jl": "doubled(rows) = mapreduce(r -> 2r, vcat, rows)\n" },
    good: { "rows.jl": "doubled(rows) = reduce(vcat, map(r -> 2r, rows))\n" },
  },
  triggers: /[vh]cat\b(?<!(?:\w|[^.]:).cat)/,
  worthParsing: (model, { index }) => model.mayMentionAround(index, REPEATS),
  visit: {
    call_expression(node, { report }) {
      const finding = slowReduction(node) ?? growthInLoop(node);
      if (finding) report(finding);
    },
  },
});

const isFew = (pieces: MaybeNode) => (literalLengthOf(pieces) ?? Number.POSITIVE_INFINITY) <= FEW;

function slowReduction(node: JuliaNode): Report | undefined {
  const call = callOf(node, "reduce", "mapreduce");
  const [operator, pieces] = call?.args.slice(Number(call.name === "mapreduce")) ?? [];
  const name = nameOf(operator);
  if (!call || !operator || !pieces || (name !== "vcat" && name !== "hcat")) return undefined;
  // With `dims` it is another reduction, and with any other keyword another method.
  const cause = call.keywords.length > (keywordOf(call, "init") ? 1 : 0) ? undefined : whySlow(call, pieces);
  if (!cause || isFew(pieces)) return undefined;
  return {
    at: call.callee,
    message: `${cause} calls \`${name}\` pair by pair, copying the growing result each time, which is slow for many pieces.`,
    advice: `Collect the pieces in a vector and call \`reduce(${name}, pieces)\` without \`init\`.`,
    ...collectFirst(call, operator, pieces),
  };
}

function whySlow(call: Call, pieces: JuliaNode): string | undefined {
  if (call.name === "mapreduce") return "`mapreduce`";
  if (keywordOf(call, "init")) return "`reduce` with `init`";
  return isGenerator(pieces) ? "`reduce` over a generator" : undefined;
}

/** `x = vcat(x, piece)`, where `x` keeps its value from round to round. */
function growthInLoop(node: JuliaNode): Report | undefined {
  const call = callOf(node, "vcat", "hcat");
  const write = call && writeOfValue(node);
  const [local, loop] = [localOf(write?.name), node.closest("for_statement", "while_statement")];
  const whole = call?.args.find((argument) => local && localOf(argument) === local);
  if (!call || !local || !whole || !loop || !writesReaching(local, whole).includes(write)) return undefined;
  if (
    loop.contains(local.scope) ||
    (loop.is("for_statement") && bindingsOf(loop).every((binding) => isFew(binding.field("right"))))
  )
    return undefined;
  return {
    at: call.callee,
    message: `Each round copies all of ${quote(whole.text)} to add one piece, which is slow for many pieces.`,
    advice: `Use \`append!\`, or collect the pieces in a vector and call \`reduce(${call.name}, pieces)\`.`,
    noFixBecause: "other variables may share the array, or its element type may have to widen",
  };
}

/** Whether mapping or collecting surely gives something other than a vector. */
function formsNoVector(pieces: JuliaNode): boolean {
  const node = follow(pieces) ?? pieces;
  const generator = node.is("generator") ? node : node.child("generator");
  if (generator) {
    const bindings = generator.child("for_clause", "if_clause") ? [] : bindingsOf(generator);
    return bindings.length > 1 || bindings.some((binding) => /Matrix$/.test(typeNameOf(binding.field("right")) ?? ""));
  }
  return (
    node.is(...TUPLES) ||
    /(Matrix|Tuple|Set|Dict)$/.test(typeNameOf(node) ?? "") ||
    callOf(node, "product") !== undefined
  );
}

function collectFirst(call: Call, operator: JuliaNode, pieces: JuliaNode): FixOffer {
  if (call.keywords.length > 0) return { noFixBecause: "without `init` an empty input would throw" };
  if (formsNoVector(pieces)) return { noFixBecause: "the pieces would not form a vector, which the fast method needs" };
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
