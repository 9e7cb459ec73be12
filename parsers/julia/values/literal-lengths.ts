/** How many items a collection that is written out has. */
import { follow } from "../names/variables.ts";
import {
  bindingsOf,
  integerOf,
  type MaybeNode,
  nameOf,
  operationOf,
  subscriptsOf,
  TUPLES,
} from "../syntax/expressions.ts";
import { annotationOf, typesOf } from "../types/annotations.ts";
import { isTypedLiteral } from "../types/containers.ts";

/** How many items a literal tuple, array or range has, or a generator over such. */
export function literalLengthOf(expression: MaybeNode, depth = 0): number | undefined {
  const [declared, other] = typesOf(annotationOf(expression));
  if (declared?.name === "NTuple" && !other) return integerOf(declared.parameters[0]);
  if (declared?.name === "Tuple" && !other && !declared.parameters.some((type) => nameOf(type) === "Vararg"))
    return declared.parameters.length || undefined;
  const node = depth < 8 ? follow(expression, { globals: true }) : undefined;
  if (!node || node.child("splat_expression")) return undefined;
  const generator = node.is("generator") ? node : node.child("generator");
  if (generator && !node.is(...TUPLES)) {
    const lengths = bindingsOf(generator).map((part) => literalLengthOf(part.field("right"), depth + 1));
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
