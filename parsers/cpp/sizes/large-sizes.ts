import { oncePer, withoutParentheses, withParentheses } from "../../../src/core/index.ts";
import { parameterTypeFor } from "../calls/callees.ts";
import { definitionsOf } from "../flow/function-flow.ts";
import { allocationOf } from "../memory/allocations.ts";
import { holderOf } from "../memory/pointers.ts";
import { type Declared, declaredBy, fixedValueOf, hasSpecifier, localOf, usesOf } from "../names/declarations.ts";
import { localTaking } from "../names/locals.ts";
import type { CppNode } from "../node.ts";
import {
  ARITHMETIC,
  COMPARISONS,
  callOf,
  callTaking,
  INTEGER_ARITHMETIC,
  operandsOf,
  operatorOf,
  partsOf,
} from "../syntax/expressions.ts";
import { castAround, castOf, destinationOf, withoutCasts } from "../types/conversions.ts";
import { isContainer, isWiderThanInt, numberKindOf, type Type } from "../types/cpp-type.ts";
import { isOverloadedMath } from "../types/math.ts";
import { typeOf, typeOfDeclared, typeSpelled } from "../types/type-of.ts";
import { isConstant } from "./constants.ts";
import { operandsOfExtreme } from "./launches.ts";
import {
  factorsOf,
  isNarrow,
  isSmall,
  isWholeNarrowProduct,
  isWide,
  largeFactorsOf,
  valuesHolding,
} from "./products.ts";

/** Where a 32-bit product is used as something that may need 64 bits. */
export interface LargeUse {
  readonly kind: "offset" | "allocation" | "widened";
  readonly at: CppNode;
  /** The 32-bit local that the value passes through. */
  readonly through?: Declared;
}

const SIZING_CALL =
  /^(?:resize|reserve|allocate|empty|zeros|ones|full|make_unique|(?:\w+_)?u?vector|\w+_buffer|mem(?:cpy|set))$/;

/** A pointer or a container. A subscripted member of a template parameter is taken for one. */
function isMemory(base: CppNode): boolean {
  const type = typeOf(base);
  if (!type) return base.is("field_expression") && base.parent?.is("subscript_expression") === true;
  return type.depth > 0 || isContainer(type.name);
}

/** Neither shared memory nor an array of fixed size, which are small. */
function mayBeLargeMemory(pointer: CppNode): boolean {
  const isSmallArray = (part: CppNode) => {
    const local = part.is("identifier") ? localOf(part) : undefined;
    return local !== undefined && (hasSpecifier(local, "__shared__") || (local.isArray && local.kind === "variable"));
  };
  const holder = holderOf(pointer);
  return !isSmallArray(holder) && !isSmallArray(holderOf(fixedValueOf(holder) ?? holder));
}

function sizesMemory(value: CppNode): boolean {
  const list = value.parent?.is("initializer_list") ? value.parent : undefined;
  const taker = callTaking(value) ?? (list && callTaking(list));
  if (taker) return allocationOf(taker) !== undefined || SIZING_CALL.test(callOf(taker)?.name ?? "");
  if (value.parent?.is("new_declarator")) return true;
  const declaration = value.parent?.is("argument_list") ? value.closest("declaration") : undefined;
  const variable = declaration && declaredBy(declaration).find(({ initializers }) => initializers[0] === value);
  return variable !== undefined && isContainer(typeOfDeclared(variable)?.name ?? "");
}

/** The type that a value is implicitly converted to, by a variable, a result or a parameter. */
function implicitDestinationOf(value: CppNode): Type | undefined {
  return castAround(value) ? undefined : (destinationOf(value) ?? parameterTypeFor(withParentheses(value)));
}

export function directUseOf(expression: CppNode): LargeUse | undefined {
  const values = valuesHolding(expression);
  for (const value of values) {
    const operand = withParentheses(value);
    const { parent } = operand;
    const other = (parent && operandsOf(parent, [...ARITHMETIC, ...COMPARISONS]))?.find((side) => side !== value);
    const isStep = operand.fieldName === "right" && parent?.is("assignment_expression") && operatorOf(parent) !== "=";
    const base = parent?.is("subscript_argument_list")
      ? parent.parent?.field("argument")
      : (other ?? (isStep ? parent?.field("left") : undefined));
    if (base && isMemory(base)) return mayBeLargeMemory(base) ? { kind: "offset", at: value } : undefined;
    if (other && isWiderThanInt(typeOf(other))) return { kind: "widened", at: value };
  }
  const whole = values.at(-1);
  if (whole && sizesMemory(withParentheses(whole))) return { kind: "allocation", at: whole };
  return whole && isWiderThanInt(implicitDestinationOf(whole)) ? { kind: "widened", at: whole } : undefined;
}

function useThroughLocal(product: CppNode): LargeUse | undefined {
  const value = valuesHolding(product).at(-1);
  const local = value && localTaking(value);
  if (!value || !local || numberKindOf(typeOfDeclared(local)) !== "narrow") return undefined;
  for (const use of usesOf(local)) {
    const found = directUseOf(use);
    const isReached = found && definitionsOf(use).some((write) => write?.value && value.contains(write.value));
    if (found && isReached) return { ...found, through: local };
  }
  return undefined;
}

/** How a product of two run-time integers is used, if it is computed or kept in 32 bits and may need more. */
export function largeUseOf(product: CppNode): LargeUse | undefined {
  if (isWholeNarrowProduct(product))
    return largeFactorsOf(product) && (directUseOf(product) ?? useThroughLocal(product));
  // Whatever the type of its factors, a product is cut by the 32-bit local that keeps it.
  const isUntyped = operandsOf(product, ["*"]) && !typeOf(product);
  const use =
    isUntyped && factorsOf(product).some(isNarrow) && largeFactorsOf(product) ? useThroughLocal(product) : undefined;
  return use?.kind === "offset" ? use : undefined;
}

/** Whether a 64-bit value is a count or an offset that nothing keeps within 32 bits. */
function isLargeSize(expression: CppNode): boolean {
  const node = withoutParentheses(expression);
  if (!isWide(node) || isConstant(node)) return false;
  const least = operandsOfExtreme(node, "min");
  if (least) return least.every((operand) => isLargeSize(withoutCasts(operand)));
  const [left, right] = operandsOf(node, INTEGER_ARITHMETIC) ?? [];
  if (left && right) {
    if (/^[%&]$/.test(operatorOf(node))) return isLargeSize(left) && isLargeSize(right);
    if (/^(?:\/|>>|<<)$/.test(operatorOf(node))) return isLargeSize(left);
    const factors = factorsOf(node);
    const countsBytes = factors.some((factor) => factor.is("sizeof_expression")) && !factors.every(isSmall);
    return countsBytes || isLargeSize(left) || isLargeSize(right);
  }
  if (node.is("conditional_expression")) return node.children.slice(1).some(isLargeSize);
  const call = callOf(node);
  if (call) return !castOf(node) && (call.arguments.length === 0 || !call.receiver) && !isOverloadedMath(call);
  const value = fixedValueOf(node);
  return value && typeOf(value)
    ? isLargeSize(value) || largeFactorsOf(withoutCasts(value)) !== undefined
    : node.is("identifier", "type_identifier", "qualified_identifier", "field_expression");
}

/** The 32-bit type that a 64-bit size is implicitly cut to. */
export function truncationOf(value: CppNode): Type | undefined {
  if (!isLargeSize(value)) return undefined;
  const type = implicitDestinationOf(value);
  return numberKindOf(type) === "narrow" && type?.name !== "bool" ? type : undefined;
}

const LIMIT_WORD = /^(?:U?INT(?:32)?_MAX|canUse32BitIndexMath)$/;

/** Whether a function names the limit of 32 bits, as one does that tests its sizes. */
export const mindsNarrowLimit = oncePer((owner: CppNode): boolean => {
  const isLimit = (node: CppNode) => {
    const [limits, member] = partsOf(node).slice(-2);
    const [type] = limits?.text === "numeric_limits" && member?.text === "max" ? limits.arguments : [];
    return type ? numberKindOf(typeSpelled(type)) === "narrow" : node.is("identifier") && LIMIT_WORD.test(node.text);
  };
  return owner.find(isLimit) !== undefined;
});
