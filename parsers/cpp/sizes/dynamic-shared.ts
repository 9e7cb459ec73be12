// What a launch gives to the `extern __shared__` arrays of its kernel.
import { calleesOf } from "../calls/callees.ts";
import { isArm, pathUp, testOf } from "../flow/statements.ts";
import { type Declared, declaredBy, hasSpecifier, usesOf } from "../names/declarations.ts";
import { localTaking } from "../names/locals.ts";
import type { CppNode } from "../node.ts";
import { operandsOf, subscriptOf } from "../syntax/expressions.ts";
import { originOf } from "../types/conversions.ts";
import { byteSizeOf, elementOf } from "../types/cpp-type.ts";
import { typeOfDeclared, typeSpelled } from "../types/type-of.ts";
import { integerValueOf, isConstant } from "./constants.ts";
import { restsOnCoordinate } from "./grid-indices.ts";
import type { Launch } from "./launches.ts";
import { factorsOf } from "./products.ts";

export interface ShortSharedMemory {
  readonly array: Declared;
  readonly use: CppNode;
  /** The `sizeof` of a smaller type. Nothing if the launch gives no bytes at all. */
  readonly unit: CppNode | undefined;
}

/** A test of the thread lets some through at every launch. A flag or a template's argument may let none. */
function isAlwaysRun(use: CppNode): boolean {
  const tests = pathUp(use).flatMap((arm) => (isArm(arm) && arm.parent ? [testOf(arm.parent)] : []));
  const letsSome = (test: CppNode) =>
    !test.find((part) => operandsOf(part, ["&&"])) && restsOnCoordinate(test, "threadIdx");
  return tests.every((test) => test && letsSome(test));
}

/** A subscript of the array, or of a pointer that is set to it. */
function useOf(array: Declared, steps = 2): CppNode | undefined {
  for (const use of usesOf(array).filter(isAlwaysRun)) {
    if (use.parent && subscriptOf(use.parent)?.array === use && !use.parent.parent?.is("pointer_expression"))
      return use.parent;
    const value = use.closest("init_declarator")?.field("value");
    const pointer = value && !value.is("conditional_expression") ? localTaking(value) : undefined;
    const later = pointer && pointer.depth > 0 && steps > 0 ? useOf(pointer, steps - 1) : undefined;
    if (later) return later;
  }
  return undefined;
}

function givesNoBytes({ configuration }: Launch): boolean {
  return (configuration.children[2]?.text ?? "0") === "0";
}

function smallerUnitIn(bytes: CppNode, array: Declared): CppNode | undefined {
  const factors = factorsOf(originOf(bytes));
  const [unit, other] = factors.filter((factor) => factor.is("sizeof_expression"));
  const spelled = unit?.field("type");
  const given = spelled && byteSizeOf(typeSpelled(spelled));
  // A literal may make up for the smaller type.
  if (!given || other || factors.some((factor) => factor.is("number_literal") && (integerValueOf(factor) ?? 0) <= 4))
    return undefined;
  return (byteSizeOf(elementOf(typeOfDeclared(array))) ?? 0) > given && !factors.every(isConstant) ? unit : undefined;
}

function shortageIn(kernel: CppNode, bytes: CppNode | undefined): ShortSharedMemory | undefined {
  const isDynamic = (one: Declared) => hasSpecifier(one, "extern") && hasSpecifier(one, "__shared__");
  const array = kernel.findAll("declaration").flatMap(declaredBy).find(isDynamic);
  if (!array) return undefined;
  const unit = bytes && smallerUnitIn(bytes, array);
  const use = bytes ? unit && useOf(array, 0) : useOf(array);
  return use && { array, use, unit };
}

export function shortSharedMemoryOf(launch: Launch): ShortSharedMemory | undefined {
  const bytes = givesNoBytes(launch) ? undefined : launch.configuration.children[2];
  if (bytes && !originOf(bytes).find((part) => part.is("sizeof_expression"))) return undefined;
  const found = (calleesOf(launch.node) ?? []).map((kernel) => shortageIn(kernel, bytes));
  return found.includes(undefined) ? undefined : found[0];
}
