import { withoutParentheses } from "../../../src/core/index.ts";
import type { Claim, ClaimReader, FlowNode, VariableFlow } from "../../../src/flow/index.ts";
import { localOf } from "../names/declarations.ts";
import type { CppNode, CppSyntax } from "../node.ts";
import { COMPARISONS, callOf, numberOf, operandsOf, operatorOf } from "../syntax/expressions.ts";
import type { VariableAccess } from "./accesses.ts";

/** Members that give the same answer when asked again. */
const STEADY_MEMBER = /^(?:size|empty|has_value|defined|numel|thread_rank|meta_group_rank|num_threads)$/;

function mayChangeItsAnswer(part: CppNode): boolean {
  const call = callOf(part);
  if (call) return !(call.receiver ? STEADY_MEMBER.test(call.name) : call.name === "static_cast");
  return part.is(
    "assignment_expression",
    "update_expression",
    "declaration",
    "subscript_expression",
    "pointer_expression",
  );
}

/** Two blocks may each declare a variable of one name. */
function identityOf(node: CppNode): string {
  return `${node.spelling} ${node.findAll("identifier").map((name) => localOf(name)?.nameNode.start)}`;
}

/** Whether a literal counts as true. Nothing for any other node. */
function truthOf(node: CppNode): boolean | undefined {
  if (node.is("null", "false", "true")) return node.is("true");
  const number = numberOf(node);
  return number && number.value !== 0;
}

/** One key for `p`, `p != nullptr` and `p == 0`, and one for `a < b`, `b > a` and `a >= b`. */
export function claimOf(test: CppNode): Claim | undefined {
  const node = withoutParentheses(test);
  if (node.find(mayChangeItsAnswer)) return undefined;
  const [left, right] = operandsOf(node, COMPARISONS) ?? [];
  if (!left || !right) return { key: identityOf(node), holds: true };
  const operator = operatorOf(node);
  const [a, b] = [identityOf(left), identityOf(right)];
  if (operator === "<" || operator === ">=") return { key: `${a} < ${b}`, holds: operator === "<" };
  if (operator === ">" || operator === "<=") return { key: `${b} < ${a}`, holds: operator === ">" };
  if (truthOf(right) === false) return { key: a, holds: operator === "!=" };
  if (truthOf(left) === false) return { key: b, holds: operator === "!=" };
  return { key: [a, b].sort().join(" == "), holds: operator === "==" };
}

export function claimReader(variables: VariableFlow<CppSyntax, VariableAccess>): ClaimReader<CppSyntax> {
  const claimsAfter = (node: FlowNode<CppSyntax>) =>
    variables.accessesAt(node).flatMap(({ variable, value }) => {
      const holds = value && truthOf(value);
      return holds === undefined ? [] : { key: identityOf(variable.nameNode), holds };
    });
  return { claimOf, claimsAfter };
}
