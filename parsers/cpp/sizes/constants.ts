import { type Declared, fixedValueOf, hasSpecifier, initialValue, localOf } from "../names/declarations.ts";
import { type Entity, resolve, valueOfMacro } from "../names/resolve.ts";
import type { CppNode } from "../node.ts";
import { looksLikeMacro } from "../outline/words.ts";
import { macrosNamed } from "../preprocessor/macros.ts";
import { callOf, numberOf, operandsOf, operatorOf, partsOf } from "../syntax/expressions.ts";
import { withoutCasts } from "../types/conversions.ts";
import { isOverloadedMath } from "../types/math.ts";

/** Ends the search through constants that are defined by each other. */
const MOST_STEPS = 12;
const CONSTANT_NAME = /^k[A-Z]\w*$/;

/** What a name was defined as, if it is a local that is assigned once, a constant, or a macro without parameters. */
export function definedValueOf(name: CppNode): CppNode | undefined {
  const fixed = fixedValueOf(name);
  if (fixed || localOf(name)) return fixed;
  const path = partsOf(name).map(({ text }) => text);
  if (path.length === 0) return undefined;
  const [macro, otherMacro] = macrosNamed(name.model, name.text);
  if (macro) return otherMacro ? undefined : valueOfMacro(macro);
  const [entity, other] = resolve(name, path, false);
  return entity && !other && isReadOnly(entity.declared) ? initialValue(entity.declared) : undefined;
}

/** A `const` member's initial value is only a default. */
function isReadOnly(declared: Declared): boolean {
  const isPerObject = declared.declaration.is("field_declaration") && !hasSpecifier(declared, "static");
  return !isPerObject && hasSpecifier(declared, "const", "constexpr");
}

/** Whether the compiler knows a value: literals, `sizeof`, template parameters, constants and what is made of them. */
export function isConstant(expression: CppNode): boolean {
  return isConstantWithin(expression, MOST_STEPS);
}

function isConstantWithin(expression: CppNode, steps: number): boolean {
  const node = withoutCasts(expression);
  if (node.is("number_literal", "char_literal", "sizeof_expression", "alignof_expression", "true", "false"))
    return true;
  if (steps === 0) return false;
  const call = callOf(node);
  const operands = call && (looksLikeMacro(call.name) || isOverloadedMath(call)) ? call.arguments : undefined;
  if (operands || node.is("binary_expression", "unary_expression", "conditional_expression"))
    return (operands ?? node.children).every((operand) => isConstantWithin(operand, steps - 1));
  const path = partsOf(node).map(({ text }) => text);
  const name = path.at(-1);
  if (!name) return false;
  const entities = resolve(node, path, false);
  const isDeclaredConstant = ({ declared }: Entity) =>
    hasSpecifier(declared, "constexpr") || declared.declaration.parent?.is("template_parameter_list");
  if (entities.some(isDeclaredConstant)) return true;
  const value = definedValueOf(node);
  if (value) return isConstantWithin(value, steps - 1);
  if (entities.length > 0) return false;
  // What is left are enumerators, a class's template parameters, and members of traits.
  return path.length > 1 || looksLikeMacro(name) || CONSTANT_NAME.test(name) || name === "warpSize";
}

const OPERATIONS: Readonly<Record<string, (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => Math.trunc(a / b),
  "<<": (a, b) => a * 2 ** b,
  ">>": (a, b) => Math.floor(a / 2 ** b),
};

/** The value of an integer constant, where the source shows it. */
export function integerValueOf(expression: CppNode, steps = MOST_STEPS): number | undefined {
  const node = withoutCasts(expression);
  const literal = numberOf(node);
  if (literal || steps === 0) return literal?.isFloating === false ? literal.value : undefined;
  const operands = operandsOf(node, Object.keys(OPERATIONS));
  if (operands) {
    const [a, b] = operands.map((operand) => integerValueOf(operand, steps - 1));
    return a === undefined || b === undefined ? undefined : OPERATIONS[operatorOf(node)]?.(a, b);
  }
  const value = definedValueOf(node);
  return value && integerValueOf(value, steps - 1);
}
