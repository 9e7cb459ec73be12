import { withoutParentheses, withParentheses } from "../../../src/core/index.ts";
import { summarize } from "../../../src/flow/index.ts";
import { calleesOf } from "../calls/callees.ts";
import { argumentsGivenTo } from "../calls/callers.ts";
import type { VariableAccess } from "../flow/accesses.ts";
import { definitionsOf } from "../flow/function-flow.ts";
import { type Declared, isWrite, localOf, usesOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import {
  COMPARISONS,
  callOf,
  callTaking,
  INTEGER_ARITHMETIC,
  operandsOf,
  operatorOf,
  partsOf,
  returnedValuesOf,
} from "../syntax/expressions.ts";
import { withoutCasts } from "../types/conversions.ts";
import { isConstant } from "./constants.ts";
import { extentsOf, operandsOfExtreme, originOfExtent, roundedUpDivisionOf } from "./launches.ts";

/** Names for the number of multiprocessors, or of the blocks that fit on them. */
const MULTIPROCESSORS =
  /[mM]ulti_?[pP]rocessor|(?:^|_)(?:n|num)?sms?(?![a-z])|S[Mm]s?(?![a-z]|EM)|[oO]ccupancy|(?:[aA]ctive|[mM]ax)_?[bB]locks/;

export function namesMultiprocessors(node: CppNode): boolean {
  const name = callOf(node)?.name ?? partsOf(node.field("field") ?? node).at(-1)?.text ?? "";
  return MULTIPROCESSORS.test(name);
}

function isLimit(operand: CppNode): boolean {
  return /max|limit|cap/i.test(operand.text) && withoutCasts(operand).is("identifier", "field_expression");
}

/** `if (blocks > limit) blocks = limit;` */
function isCap(variable: Declared, write: VariableAccess | undefined): boolean {
  const test = write?.at.closest("if_statement")?.field("condition")?.field("value");
  const sides = (test && operandsOf(test, ["<", "<=", ">", ">="])) ?? [];
  return (
    sides.some((side) => localOf(side) === variable) &&
    write?.value !== undefined &&
    (isBounded(write.value) || isLimit(write.value))
  );
}

function isBoundedVariable(use: CppNode, variable: Declared): boolean {
  if (variable.kind === "parameter" && !usesOf(variable).some(isWrite)) {
    const given = argumentsGivenTo(variable);
    return given !== undefined && given.length > 0 && given.every(isBounded);
  }
  const writes = definitionsOf(use);
  const isBoundedWrite = (write: VariableAccess | undefined) => {
    if (write?.value) return isBounded(write.value);
    const filler = write && callTaking(withParentheses(write.at).parent ?? write.at);
    return filler
      ? /^cuda(?:DeviceGetAttribute|Occupancy)/.test(callOf(filler)?.name ?? "")
      : write?.at === variable.nameNode;
  };
  return (
    writes.some((write) => isCap(variable, write)) || (variable.kind === "variable" && writes.every(isBoundedWrite))
  );
}

function isBoundedResult(node: CppNode): boolean {
  const callees = calleesOf(node);
  const results = callees?.flatMap(returnedValuesOf) ?? [];
  const count = roundedUpDivisionOf(node)?.count;
  return (
    (results.length > 0 && results.every(isBounded)) ||
    (count !== undefined && /div|ceil/i.test(callOf(node)?.name ?? "") && isBounded(count))
  );
}

/** Whether a number stays small whatever the input: it is constant, capped, or a multiple of the multiprocessors. */
export const isBounded: (expression: CppNode) => boolean = summarize<CppNode, boolean>({
  assumed: false,
  unknown: false,
  compute(expression) {
    const node = withoutCasts(expression);
    if (isConstant(node) || namesMultiprocessors(node)) return true;
    const [least, most] = [operandsOfExtreme(node, "min"), operandsOfExtreme(node, "max")];
    if (least || most)
      return least?.some((operand) => isBounded(operand) || isLimit(operand)) ?? most?.every(isBounded) ?? false;
    const [left, right] = operandsOf(node, INTEGER_ARITHMETIC) ?? [];
    if (left && right) return isBounded(left) && (/^(?:[-/%]|>>)$/.test(operatorOf(node)) || isBounded(right));
    if (node.is("conditional_expression")) {
      const [test, ...arms] = node.children.map(withoutParentheses);
      const sides = (test && operandsOf(test, COMPARISONS)) ?? [];
      const choosesAmongSides = arms.every((arm) => sides.some(({ spelling }) => spelling === arm.spelling));
      return choosesAmongSides ? arms.some(isBounded) : arms.every(isBounded);
    }
    const [width] = extentsOf(node);
    if (width !== node) return width !== undefined && isBounded(width);
    const variable = localOf(node);
    if (variable) return isBoundedVariable(node, variable);
    const extent = originOfExtent(node);
    return extent === node ? isBoundedResult(node) : isBounded(extent);
  },
});
