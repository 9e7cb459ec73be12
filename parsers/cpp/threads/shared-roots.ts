// A quick look at where an expression starts from, which spares most expressions their evaluation and callees their lookup.
import { oncePer, remember } from "../../../src/core/index.ts";
import { parameterListOf } from "../calls/signatures.ts";
import { headOf } from "../functions/execution-space.ts";
import type { CppModel } from "../model.ts";
import { type Declared, hasSpecifier, initialValue, localOf, usesOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { callOf, valueAssignedAt } from "../syntax/expressions.ts";
import { namesType, operandOfCast } from "./expression-values.ts";
import { type Frame, meaningOf } from "./frames.ts";
import { mayNameShared } from "./kernel-words.ts";
import { isAtomicCall } from "./memory-accesses.ts";

const LEADS_ON = [
  "subscript_expression",
  "field_expression",
  "pointer_expression",
  "parenthesized_expression",
  "binary_expression",
  "update_expression",
] as const;

/** The `s` of `(float*)&s.tile[i] + 1`, or a call that gives a pointer. */
export function rootOf(expression: CppNode): CppNode {
  const inner = expression.is(...LEADS_ON) ? expression.children[0] : operandOfCast(expression);
  const operand = expression.is("cast_expression") ? expression.field("value") : inner;
  return operand ? rootOf(operand) : expression;
}

/** What a pointer or a reference is set to. */
function valuesOf(variable: Declared): CppNode[] {
  const { type, isReference, depth } = variable;
  const mayPoint = isReference || depth > 0 || type?.is("placeholder_type_specifier") || (type && namesType(type));
  if (!mayPoint || variable.isArray) return [];
  return [initialValue(variable) ?? [], usesOf(variable).flatMap((use) => valueAssignedAt(use) ?? [])].flat();
}

/** The variables of a function through which it stores, and those that these point into. */
const storedThrough = oncePer((owner: CppNode): ReadonlySet<Declared> => {
  const targets = owner.findAll("assignment_expression", "update_expression", "call_expression").flatMap((node) => {
    if (node.is("call_expression")) return (isAtomicCall(node) && callOf(node)?.arguments[0]) || [];
    return node.children[0]?.is("identifier") ? [] : (node.children[0] ?? []);
  });
  const variables = new Set(targets.flatMap((target) => localOf(rootOf(target)) ?? []));
  for (const variable of variables) {
    for (const value of valuesOf(variable))
      for (const source of [localOf(rootOf(value)) ?? []].flat()) variables.add(source);
  }
  return variables;
});

/** Asking the callers is costly, and only worth it for memory that the function stores to and names again. */
function mayBeHandedShared(parameter: Declared, { owner }: Frame): boolean {
  if ((parameter.depth === 0 && !parameter.isReference) || !storedThrough(owner).has(parameter)) return false;
  const uses = usesOf(parameter);
  const isAliased = uses.some((use) => use.closest("declaration", "expression_statement")?.is("declaration"));
  return (uses.length > 1 || isAliased) && headOf(owner.model, owner).space !== "global";
}

const answers = oncePer((_: Frame) => new Map<Declared, boolean>());

function mayHoldShared(variable: Declared, frame: Frame): boolean {
  if (hasSpecifier(variable, "__shared__")) return true;
  const known = answers(frame);
  return remember(known, variable, () => {
    // A pointer may be set from itself.
    known.set(variable, false);
    if (variable.kind !== "parameter") {
      const isAccessor = variable.type !== undefined && mayNameShared(variable.type);
      return isAccessor || valuesOf(variable).some((value) => mayBeShared(value, frame));
    }
    const argument = frame.argumentAt(parameterListOf(frame.owner).indexOf(variable.declaration));
    if (argument) return mayBeShared(argument.node, argument.frame);
    return (!frame.caller || frame.caller.node === frame.owner) && mayBeHandedShared(variable, frame);
  });
}

const macroNamesIn = oncePer((model: CppModel) => new Set(model.outline.macros().map(({ name }) => name)));

/** A macro of the same file may name a kernel's shared variable, as `#define tile(y, x) cells[y][x + 1]` does. */
export function isOwnMacro(name: CppNode): boolean {
  return name.is("identifier") && macroNamesIn(name.model).has(name.text);
}

/** Whether the object of a method's call may be shared, and so its members. */
function mayBeSharedReceiver({ caller }: Frame): boolean {
  const receiver = caller && callOf(caller.node)?.receiver;
  return caller !== undefined && (receiver ? mayBeShared(receiver, caller.frame) : mayBeSharedReceiver(caller.frame));
}

/** False if an expression surely neither lies in shared memory nor points into it, as far as that can be followed. */
export function mayBeShared(expression: CppNode, frame: Frame): boolean {
  const root = rootOf(expression);
  const call = callOf(root);
  if (call)
    return (
      [call.receiver ?? call.callee, ...call.arguments].some((part) => mayBeShared(part, frame)) ||
      mayNameShared(call.callee) ||
      isOwnMacro(call.callee)
    );
  if (root.is("conditional_expression")) return root.children.slice(1).some((arm) => mayBeShared(arm, frame));
  const meaning = root.is("identifier", "type_identifier") ? meaningOf(root, frame) : undefined;
  if (meaning)
    return meaning.variable ? mayHoldShared(meaning.variable, meaning.frame) : mayBeShared(meaning.node, meaning.frame);
  return root.is("identifier", "this") && (mayNameShared(root) || mayBeSharedReceiver(frame));
}
