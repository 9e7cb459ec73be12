import {
  ASSIGNMENTS,
  callOf,
  familiesIn,
  familiesReadBy,
  familyWritesIn,
  follow,
  isRankAtMost,
  type JuliaNode,
  MAX_RANK,
  type MaybeNode,
  macroOf,
  type Nest,
  nameOf,
  operationOf,
} from "../../../parsers/julia/index.ts";
import type { Settings } from "../../../src/core/index.ts";

export const NLOOPS = /@(?:\w+\.)*nloops/;

export function hasUnboundedRank({ rank, macro }: Nest, settings: Settings): boolean {
  return !isRankAtMost(rank, macro.node, settings.get(MAX_RANK));
}

export function cutoffAdvice(settings: Settings): string {
  return `Use the nest up to rank ${settings.get(MAX_RANK)}, and loop over \`CartesianIndices\` above that.`;
}

/** The family of which a nest keeps every member live in its innermost loop, which is what the optimiser chokes on. */
export function carriedFamily(nest: Nest): string | undefined {
  const code = nest.body.findAll("macrocall_expression", "call_expression");
  const read = code.flatMap(familiesReadBy);
  const counter = familyWritesIn(nest.post).find(({ family, isUpdate }) => isUpdate && read.includes(family));
  const summed = code.flatMap(familiesSummedBy);
  return counter?.family ?? varyingFamilies(nest).find((family) => summed.includes(family));
}

/** The families that PRE assigns, except those that get the same values in every iteration. */
function varyingFamilies({ counter, pre, post, body }: Nest): string[] {
  const varying = new Set([counter, ...familyWritesIn(post).map(({ family }) => family)]);
  const scalars = [pre, post, body]
    .flatMap((part) => part?.findAll(...ASSIGNMENTS) ?? [])
    .map((write) => write.field("left")?.text);
  const writes = familyWritesIn(pre);
  for (const { family, value, isUpdate } of writes) {
    const readsChange =
      familiesIn(value, pre).some((read) => varying.has(read)) || value?.find((part) => scalars.includes(part.text));
    if (isUpdate || readsChange) varying.add(family);
  }
  return writes.map(({ family }) => family).filter((family) => varying.has(family));
}

function familiesSummedBy(node: JuliaNode): string[] {
  const macro = macroOf(node, "@ncall", "@nexprs");
  if (macro?.name === "@ncall") return isPlus(macro.args[1]) ? familiesReadBy(node) : [];
  if (macro) {
    const lambda = macro.args[1];
    const terms = (lambda?.findAll(...ASSIGNMENTS) ?? []).filter(accumulates).map((sum) => sum.field("right"));
    return familiesReadBy(node).filter((family) => terms.some((term) => familiesIn(term, lambda).includes(family)));
  }
  const { name = "", args = [] } = callOf(node) ?? {};
  const isFold = /^(map)?(reduce|fold[lr])$/.test(name) && isPlus(args.at(-2));
  const splatted = name === "+" ? args.map((item) => (item.is("splat_expression") ? item.children[0] : undefined)) : [];
  const tuples = name === "sum" || isFold ? [args.at(-1)] : splatted;
  // The tuple may be scaled or shifted first: `sum(step .* @ntuple N part)`.
  return tuples
    .flatMap((tuple) => follow(tuple)?.findAll("macrocall_expression") ?? [])
    .flatMap((inner) => (macroOf(inner, "@ntuple") ? familiesReadBy(inner) : []));
}

function isPlus(node: MaybeNode): boolean {
  return nameOf(node) === "+";
}

/** `s += x` or `s = s + x`. */
function accumulates(assignment: JuliaNode): boolean {
  const { left, operator, right } = operationOf(assignment) ?? {};
  return (
    operator === "+=" || Boolean(operationOf(right, "+") && right?.find((part) => part.spelling === left?.spelling))
  );
}
