/** How large a collection is, by the expressions that build or resize it. */

import { remember } from "../../../src/core/index.ts";
import { follow, isSameVariable, usesOf, writesOf } from "../names/variables.ts";
import type { JuliaNode } from "../node.ts";
import { mentionsIn, programOf } from "../packages/program.ts";
import { accessNamedBy, callGiven, callOf } from "../syntax/calls.ts";
import { integerOf, type MaybeNode, nameOf, operationOf, TUPLES } from "../syntax/expressions.ts";
import { plain } from "../syntax/macros.ts";
import { literalLengthOf } from "./literal-lengths.ts";
import { collecting, isCell, originsOf, sourcesOf } from "./origins.ts";

/** The last item of `1:n`, or of a range that starts at `start`. */
function endOfRange(expression: MaybeNode, start = 1): MaybeNode {
  const node = follow(expression);
  const range = operationOf(node, ":");
  const [first, last, step] = range ? [range.left, range.right] : (callOf(node, "range")?.args ?? []);
  return integerOf(first) === start && !step ? last : callOf(node, "OneTo")?.args[0];
}

/** The `n` of `[x; [... for _ in 2:n]]` or of `vcat(x, [... for _ in 2:n])`. */
function lengthOfConcatenation(node: MaybeNode): MaybeNode {
  const pieces = node?.is("matrix_expression", "vector_expression")
    ? node.children
    : (callOf(node, "vcat")?.args ?? []);
  const last = pieces.at(-1);
  const rest = follow(last?.is("splat_expression") ? last.children[0] : last);
  const range = (rest?.is("generator") ? rest : rest?.child("generator"))?.child("for_binding")?.field("right");
  return endOfRange(range ?? callOf(rest, "map")?.args[1], pieces.length);
}

/** The expressions that give a new array's length in each dimension. Empty if they are not known. */
function dimensionsBuiltBy(expression: MaybeNode): readonly MaybeNode[] {
  const node = plain(expression);
  const isBracketed = node?.is("comprehension_expression", "index_expression");
  const generator = isBracketed ? node?.child("generator") : node;
  if (generator?.is("generator")) {
    const bindings = generator.children.slice(1);
    return bindings.every((part) => part.is("for_binding"))
      ? bindings.map((part) => endOfRange(part.field("right")))
      : [];
  }
  const concatenated = lengthOfConcatenation(node);
  if (concatenated) return [concatenated];
  const broadcast = node?.is("broadcast_call_expression") ? node.field("arguments")?.children : undefined;
  if (broadcast?.length === 1) return dimensionsBuiltBy(follow(broadcast[0]));
  const { name = "", args = [] } = callOf(node) ?? {};
  if (name === "map") return args.length === 2 ? [endOfRange(args[1])] : [];
  if (name === "repeat") return args.length === 2 && literalLengthOf(args[0]) === 1 ? args.slice(1) : [];
  if (name === "Dict") return isKeyedByCounter(args[0]) ? dimensionsBuiltBy(args[0]) : [];
  if (["collect", "Tuple"].includes(name)) return dimensionsBuiltBy(args.at(-1));
  if (name === "resize!") return args.slice(1);
  if (node?.is("range_expression")) return [endOfRange(node)];
  if (name === "ntuple") return [callOf(args[1], "Val")?.args[0] ?? args[1]];
  const hasLeadingArgument = ["fill", "similar"].includes(name) || args[0]?.text === "undef";
  if (!hasLeadingArgument && !["zeros", "ones", "falses", "trues"].includes(name)) return [];
  const rest = args.slice(Number(hasLeadingArgument));
  const sizes = rest.slice(Number(rest.length > 1 && isType(rest[0])));
  const [only, second] = sizes;
  const shape = only && !second ? originsOf(only).find((origin) => origin.is(...TUPLES)) : undefined;
  return shape?.children ?? sizes;
}

/** `i => ... for i in ...`. */
function isKeyedByCounter(pairs: MaybeNode): boolean {
  const counter = pairs?.is("generator") ? pairs.child("for_binding")?.field("left") : undefined;
  return isSameVariable(counter, operationOf(pairs?.children[0], "=>")?.left);
}

function isType(node: MaybeNode): boolean {
  if (callOf(follow(node), "eltype", "typeof", "promote_type", "float", "real")) return true;
  return (
    /^(T\d?|[A-Z]+[a-z]\w*|[A-Z]T)$/.test(nameOf(node) ?? "") &&
    integerOf(follow(node, { globals: true })) === undefined
  );
}

const sizesByDimension = new Map<number, (buffer: JuliaNode) => readonly JuliaNode[]>();

/** Each expression that may set the length of a buffer's dimension. A negative one is counted from the last. */
export function sizesOf(buffer: JuliaNode, dimension: number): readonly JuliaNode[] {
  return remember(sizesByDimension, dimension, () => collecting((node) => findSizes(node, dimension)))(buffer);
}

/** A buffer that is resized no longer has the size that it was built with. */
function findSizes(node: JuliaNode, dimension: number): readonly JuliaNode[] {
  const later = namesakesOf(node).flatMap((holder) => sizeSetAt(holder) ?? []);
  if (later.length > 0) return later;
  const built = dimensionsBuiltBy(node).at(dimension);
  return built ? [built] : (sourcesOf(node) ?? []).flatMap((source) => sizesOf(source, dimension));
}

/** The places that name the same variable, cell or field. A variable's are given at its first write. */
function namesakesOf(node: JuliaNode): JuliaNode[] {
  if (node.is("identifier")) return writesOf(node)[0]?.name === node ? [...usesOf(node)] : [];
  if (!node.is("field_expression")) return [];
  return mentionsIn(programOf(node.model), nameOf(node) ?? "").flatMap((name) => accessNamedBy(name) ?? []);
}

/** The length that a buffer gets, after it was built, from `resize!`, `push!` in a loop or `append!`. */
function sizeSetAt(holder: JuliaNode): MaybeNode {
  if (holder.parent && isCell(holder.parent)) return sizeSetAt(holder.parent);
  const call = callGiven(holder, "resize!", "push!", "append!", "resize_nthreads!", "empty!");
  if (call?.args[0] !== holder) return undefined;
  if (call.name === "empty!") return sizeSetAt(call.node);
  if (call.name === "resize_nthreads!") return call.node;
  if (call.name === "resize!") return call.args[1];
  if (call.name === "append!") return dimensionsBuiltBy(call.args[1])[0];
  const range = call.node.closest("for_statement")?.children[0]?.field("right");
  return endOfRange(range) ?? endOfRange(range, 2);
}
