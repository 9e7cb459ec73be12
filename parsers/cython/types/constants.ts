import { withoutParentheses } from "../../../src/core/index.ts";
import { literalValue } from "../expressions.ts";
import { variableOf } from "../names/resolve.ts";
import type { CythonNode } from "../node.ts";
import { isKind } from "./c-type.ts";
import { typeOf } from "./type-of.ts";

/** The value of a literal, perhaps cast to a float, or of a `DEF` or enum member that is one. */
export function constantValue(node: CythonNode): number | undefined {
  const bare = withoutParentheses(node);
  if (bare.is("cast")) return isKind(typeOf(bare), "float") ? literalValue(bare.field("value")) : undefined;
  const variable = variableOf(bare);
  return literalValue(variable?.origin === "constant" ? variable.value : node);
}
