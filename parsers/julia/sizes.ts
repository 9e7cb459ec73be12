/** How large a collection is, by the expressions that build or resize it. */
import { oncePer, remember } from "../../src/core/index.ts";
import { isTypedLiteral } from "./containers.ts";
import {
  accessNamedBy,
  callGiven,
  callOf,
  integerOf,
  type MaybeNode,
  nameOf,
  operationOf,
  plain,
  subscriptsOf,
  TUPLES,
} from "./expressions.ts";
import { namesakesOf, valuesOfField } from "./fields.ts";
import { valuesPassedFor } from "./methods.ts";
import type { JuliaModel } from "./model.ts";
import type { JuliaNode } from "./node.ts";
import { typeNameOf } from "./types.ts";
import { follow, usesOf, valuesOf, writesOf } from "./variables.ts";

/** The last item of `1:n`. */
function endOfOneBasedRange(expression: MaybeNode): MaybeNode {
  const node = follow(expression);
  const range = operationOf(node, ":");
  const [first, last, step] = range ? [range.left, range.right] : (callOf(node, "range")?.args ?? []);
  return integerOf(first) === 1 && !step ? last : callOf(node, "OneTo")?.args[0];
}

/** The expressions that give a new array's length in each dimension. Empty if they are not known. */
function dimensionsBuiltBy(expression: MaybeNode): readonly MaybeNode[] {
  const node = plain(expression);
  const generator = node?.is("generator")
    ? node
    : node?.is("comprehension_expression", "index_expression")
      ? node.child("generator")
      : undefined;
  if (generator) {
    const bindings = generator.children.slice(1);
    return bindings.every((part) => part.is("for_binding"))
      ? bindings.map((part) => endOfOneBasedRange(part.field("right")))
      : [];
  }
  const broadcast = node?.is("broadcast_call_expression") ? node.field("arguments")?.children : undefined;
  if (broadcast?.length === 1) return dimensionsBuiltBy(broadcast[0]);
  const { name = "", args = [] } = callOf(node) ?? {};
  if (name === "map") return args.length === 2 ? [endOfOneBasedRange(args[1])] : [];
  if (["collect", "Tuple", "Ref"].includes(name)) return dimensionsBuiltBy(args.at(-1));
  if (name === "ntuple") return [callOf(args[1], "Val")?.args[0] ?? args[1]];
  const hasLeadingArgument = ["fill", "similar"].includes(name) || args[0]?.text === "undef";
  if (!hasLeadingArgument && !["zeros", "ones", "falses", "trues"].includes(name)) return [];
  const rest = args.slice(Number(hasLeadingArgument));
  const sizes = rest.slice(Number(rest.length > 1 && isType(rest[0])));
  return sizes.length === 1 && sizes[0]?.is(...TUPLES) ? sizes[0].children : sizes;
}

function isType(node: MaybeNode): boolean {
  if (callOf(follow(node), "eltype", "typeof", "promote_type", "float", "real")) return true;
  return (
    /^(T\d?|[A-Z]+[a-z]\w*|[A-Z]T)$/.test(nameOf(node) ?? "") &&
    integerOf(follow(node, { globals: true })) === undefined
  );
}

/** How many items a literal tuple, array or range has, or a generator over such. */
export function literalLengthOf(expression: MaybeNode, depth = 0): number | undefined {
  const node = depth < 8 ? follow(expression, { globals: true }) : undefined;
  if (!node || node.child("splat_expression")) return undefined;
  const generator = node.is("generator") ? node : node.child("generator");
  if (generator && !node.is(...TUPLES)) {
    const bindings = generator.children.slice(1).flatMap((part) => (part.is("for_clause") ? part.children : [part]));
    const lengths = bindings
      .filter((part) => part.is("for_binding"))
      .map((part) => literalLengthOf(part.field("right"), depth + 1));
    return lengths.reduce(
      (total, length) => (total === undefined || length === undefined ? undefined : total * length),
      1,
    );
  }
  if (node.is(...TUPLES, "vector_expression", "matrix_expression")) return node.children.length;
  if (isTypedLiteral(node)) return subscriptsOf(node).length || undefined;
  const range = operationOf(node, ":");
  const stepped = operationOf(range?.left, ":");
  const [first, last, step] = [stepped?.left ?? range?.left, range?.right, stepped?.right].map((end) =>
    signedInteger(end),
  );
  if (first === undefined || last === undefined || (stepped && !step)) return undefined;
  return Math.max(0, Math.floor((last - first) / (step ?? 1)) + 1);
}

function signedInteger(expression: MaybeNode): number | undefined {
  const node = follow(expression, { globals: true });
  const size = node?.is("unary_expression") && node.text.startsWith("-") ? integerOf(node.field("right")) : undefined;
  return size === undefined ? integerOf(node) : -size;
}

/** How many calls back a buffer is followed. */
const MAX_CALLERS = 2;

const knownSizes = oncePer((_: JuliaNode | JuliaModel) => new Map<string, MaybeNode[]>());

/** Each expression that sets the length of a dimension, which is counted from the last. */
export function sizesOf(expression: JuliaNode, dimension: number, callers = 0): MaybeNode[] {
  if (expression.is("field_expression")) return sizesOfField(expression, dimension);
  const isCell = expression.is("index_expression") && expression.children.length === 1;
  const buffer = writesOf(isCell ? expression.children[0] : expression)[0]?.name;
  if (!buffer) return [];
  return remember(knownSizes(buffer), `${dimension} ${isCell} ${callers}`, () => {
    const later = [...usesOf(buffer)].flatMap((use) => sizesSetAt(isCell ? use.parent : use, dimension));
    if (later.length > 0) return later;
    const passed = callers < MAX_CALLERS ? valuesPassedFor(buffer) : [];
    return (passed.length > 0 ? passed : valuesOf(buffer)).flatMap((value) => {
      const sizes = passed.length > 0 && value?.is("identifier") ? sizesOf(value, dimension, callers + 1) : [];
      return sizes.length > 0 ? sizes : [dimensionsBuiltBy(value).at(dimension)];
    });
  });
}

/** The length that a buffer gets, after it was built, from `resize!`, `push!` in a loop, `append!` or `cell[] = ...`. */
function sizesSetAt(holder: MaybeNode, dimension: number): MaybeNode[] {
  const isCellStore = holder?.is("index_expression") && holder.fieldName === "left";
  if (isCellStore) return [dimensionsBuiltBy(holder?.parent?.field("right")).at(dimension)];
  const call = holder && callGiven(holder, "resize!", "push!", "append!", "resize_nthreads!");
  if (!call || call.args[0] !== holder) return [];
  if (call.name === "resize!") return [call.args[1]];
  if (call.name !== "push!") return [dimensionsBuiltBy(call.args[1])[0]];
  return [endOfOneBasedRange(call.node.closest("for_statement")?.children[0]?.field("right"))];
}

/** Values whose size cannot be seen are left out: most are a constructor's parameters, or the field of a copy. */
function sizesOfField(access: JuliaNode, dimension: number): MaybeNode[] {
  const owner = typeNameOf(access.field("value"));
  return remember(knownSizes(access.model), `${owner}.${nameOf(access)} ${dimension}`, () => {
    const later = namesakesOf(access).flatMap((name) => sizesSetAt(accessNamedBy(name), dimension));
    if (later.length > 0) return later;
    return valuesOfField(access, owner)
      .flatMap((value) =>
        value?.is("identifier") ? sizesOf(value, dimension) : dimensionsBuiltBy(value).at(dimension),
      )
      .filter(Boolean);
  });
}
