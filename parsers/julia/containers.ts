/** What kind of collection an expression builds, and how large. */
import type { SyntaxNode } from "../syntax/node.ts";
import {
  callOf,
  integerOf,
  type MaybeNode,
  macrosAround,
  nameOf,
  operationOf,
  plain,
  subscriptsOf,
  TUPLES,
} from "./expressions.ts";
import { localOf } from "./scopes.ts";
import { annotationOf, typesOf } from "./types.ts";
import { follow, valuesOf } from "./variables.ts";

export type ContainerKind = "Array" | "Set" | "Dict" | "BitArray";

const KINDS: readonly [RegExp, ContainerKind][] = [
  [/^(Vector|Matrix|Array|Memory|zeros|ones|fill|collect)$/, "Array"],
  [/^(Ordered|Sorted|Id|Bit)?Set$/, "Set"],
  [/^(Ordered|Sorted|Id|Default|Little)?Dict$/, "Dict"],
  [/^(falses|trues|Bit(Array|Vector|Matrix))$/, "BitArray"],
];

function kindNamed(name: string | undefined): ContainerKind | undefined {
  return KINDS.find(([names]) => names.test(name ?? ""))?.[1];
}

/** `Int[]`, `Float64[1, 2]` or `T[x for x in xs]`, as against indexing. */
function isTypedLiteral(node: SyntaxNode): boolean {
  if (!node.is("index_expression")) return false;
  const type = node.field("value");
  if (node.child("generator") || type?.is("parametrized_type_expression") || callOf(type, "eltype", "typeof"))
    return true;
  const local = localOf(type);
  if (local)
    return local.writes[0]?.kind === "type parameter" || callOf(follow(type), "eltype", "typeof") !== undefined;
  // Types are in CamelCase, and constants that are indexed are not.
  return /^[A-Z]\w*[a-z]/.test(nameOf(type) ?? "") && !node.child("range_expression");
}

function kindBuiltBy(expression: MaybeNode): ContainerKind | undefined {
  const node = plain(expression);
  if (!node) return undefined;
  if (node.is("vector_expression", "matrix_expression", "comprehension_expression") || isTypedLiteral(node))
    return "Array";
  const call = callOf(node);
  return call?.name === "sizehint!" ? kindBuiltBy(call.args[0]) : kindNamed(call?.name);
}

/** The kind that a variable always holds, by its declared type or by all that is assigned to it. */
export function kindHeldBy(name: SyntaxNode): ContainerKind | undefined {
  const declared = typesOf(annotationOf(name)).map((type) => kindNamed(type.name));
  const kinds = new Set(declared.length > 0 ? declared : valuesOf(name).map(kindBuiltBy));
  return kinds.size === 1 ? [...kinds][0] : undefined;
}

/** Whether an expression makes a new array that the garbage collector owns. */
export function allocatesArray(expression: MaybeNode): boolean {
  const call = callOf(
    plain(expression),
    "similar",
    "copy",
    "rand",
    "randn",
    "vcat",
    "hcat",
    "repeat",
    "map",
    "StringVector",
  );
  return call !== undefined || isSliceCopy(plain(expression)) || kindBuiltBy(expression) === "Array";
}

function isSliceCopy(node: MaybeNode): boolean {
  if (!node?.is("index_expression") || macrosAround(node, "@view", "@views").length > 0) return false;
  return subscriptsOf(node).some((index) => index.is("range_expression") || index.text === ":");
}

/** The last item of `1:n`. */
export function endOfOneBasedRange(expression: MaybeNode): MaybeNode {
  const node = follow(expression);
  const range = operationOf(node, ":");
  return range ? (integerOf(range.left) === 1 ? range.right : undefined) : callOf(node, "OneTo")?.args[0];
}

/** The expressions that give a new array's length in each dimension. Empty if they are not known. */
export function dimensionsBuiltBy(expression: MaybeNode): readonly MaybeNode[] {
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
