// Reductions and scans that count on the lanes of a warp running in lockstep.
import { oncePer } from "../../../src/core/index.ts";
import { flowAround } from "../flow/function-flow.ts";
import { testOf } from "../flow/statements.ts";
import { hasSpecifier, localOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { operandsOf, subscriptOf } from "../syntax/expressions.ts";
import { originOf } from "../types/conversions.ts";
import { typeOf } from "../types/type-of.ts";
import { ANY_WAIT, Sync, SyncSearch } from "./barriers.ts";
import { WARP_SIZE } from "./built-ins.ts";
import { symbolicValueOf } from "./evaluate.ts";
import { siteOf } from "./frames.ts";
import { conditionsOn, equationOf } from "./guards.ts";
import { splitPointer } from "./memory.ts";
import { isUniform } from "./polynomial.ts";

const KNOWN_WAIT = new SyncSearch(Sync.block | Sync.warp | Sync.grid);

/** `a[i] op= a[i + K]`, or `a[i] = f(a[i], a[i + K])`. */
export interface WarpStep {
  readonly assignment: CppNode;
  readonly array: CppNode;
  readonly index: CppNode;
  readonly read: CppNode;
  readonly distance: CppNode;
}

function stepOf(assignment: CppNode | undefined): WarpStep | undefined {
  const [left, right] = assignment?.is("assignment_expression") ? assignment.children : [];
  const target = left && subscriptOf(left);
  if (!assignment || !target || !right) return undefined;
  for (const read of right.findAll("subscript_expression")) {
    const { array, index } = subscriptOf(read) ?? {};
    const terms = (array?.spelling === target.array.spelling && index && operandsOf(index, ["+", "-"])) || [];
    const distance = terms.find((_, at) => terms[1 - at]?.spelling === target.index.spelling);
    if (distance) return KNOWN_WAIT.isIn(right) ? undefined : { assignment, ...target, read, distance };
  }
  return undefined;
}

/** The steps of a statement that is nothing but steps, as `if (size >= 64) a[i] += a[i + 32];` is. */
const stepsOf: (statement: CppNode) => WarpStep[] | undefined = oncePer((statement) => {
  const isGuard = statement.is("if_statement") && !statement.field("alternative");
  const inner = isGuard ? statement.fields("consequence") : statement.children;
  if (!isGuard && !statement.is("compound_statement")) {
    const step = statement.is("expression_statement") ? stepOf(inner[0]) : undefined;
    return step && [step];
  }
  const lists = inner.map(stepsOf);
  return lists.length > 0 && lists.every((list) => list !== undefined) ? lists.flat() : undefined;
});

function isVolatile(array: CppNode): boolean {
  const variable = localOf(array);
  // The elements may be of a template parameter, which has no type to be `volatile`.
  return typeOf(array)?.isVolatile === true || (variable !== undefined && hasSpecifier(variable, "volatile"));
}

/** What is `volatile` is meant to be shared, unless it is a local array. */
function isSharedByThreads({ assignment, array, index }: WarpStep): boolean {
  const variable = localOf(array);
  const isPrivate = variable?.kind === "variable" && variable.isArray && !hasSpecifier(variable, "__shared__");
  if (isPrivate || operandsOf(originOf(index), ["*", "<<"]) || isUniform(symbolicValueOf(index))) return false;
  if (!isVolatile(array) && splitPointer(symbolicValueOf(array))?.place.space !== "shared") return false;
  // Under `t == 0` one thread runs alone, but not under `t / 32 == 0`.
  return !conditionsOn(siteOf(assignment)).some((condition) => {
    const equation = equationOf(condition);
    const picked = equation?.partWith((atom) => !isUniform(atom));
    const isOwnIndex = picked?.key === symbolicValueOf(index).key;
    return picked?.atom && picked.atom.operator !== "/" && (isOwnIndex || picked.has("thread"));
  });
}

/** A step that reads what other lanes wrote in the one before it. */
export interface Lockstep {
  readonly step: WarpStep;
  /** The step itself, in a loop. */
  readonly earlier: WarpStep;
  /** The first of its run of steps or its loop. */
  readonly isFirst: boolean;
}

function lockstepsOfRun(run: readonly WarpStep[]): Lockstep[] {
  const latest = new Map<string, WarpStep>();
  const found: Lockstep[] = [];
  for (const step of run) {
    const target = `${step.array.spelling} ${step.index.spelling}`;
    const earlier = latest.get(target);
    latest.set(target, step);
    if (earlier && earlier.read.spelling !== step.read.spelling && isSharedByThreads(step))
      found.push({ step, earlier, isFirst: found.length === 0 });
  }
  return found;
}

function lockstepsOfBlock(block: CppNode): Lockstep[] {
  // A block of nothing but steps is a part of the run around it.
  if (stepsOf(block) && block.parent?.is("if_statement", "compound_statement") && stepsOf(block.parent)) return [];
  const runs: WarpStep[][] = [[]];
  for (const steps of block.children.map(stepsOf)) {
    if (steps) runs.at(-1)?.push(...steps);
    else runs.push([]);
  }
  return runs.flatMap(lockstepsOfRun);
}

/** Whether the distance changes from round to round and stays within a warp. A wider loop lacks a block's barrier. */
function isWarpLoop(step: WarpStep, loop: CppNode): boolean {
  const { atom } = symbolicValueOf(step.distance);
  if (!symbolicValueOf(step.distance).atoms.some((one) => one.loop === loop) || !atom) return false;
  const test = testOf(loop);
  const start = atom.operands?.[0]?.number ?? Number.POSITIVE_INFINITY;
  const bound = test && symbolicValueOf(test).atom?.operands?.[0];
  const isBounded = bound?.terms.length === 2 ? Math.abs(bound.offset) <= WARP_SIZE + 1 : start > 1;
  return isVolatile(step.array) || (start <= WARP_SIZE && isBounded);
}

function lockstepsOfLoop(loop: CppNode): Lockstep[] {
  const steps = loop.findAll("assignment_expression").flatMap((assignment) => stepOf(assignment) ?? []);
  const own = steps.filter((step) => flowAround(loop).nodeAt(step.assignment)?.loop?.syntax === loop);
  if (own.length === 0 || ANY_WAIT.isIn(loop)) return [];
  return own
    .filter((step) => isWarpLoop(step, loop) && isSharedByThreads(step))
    .map((step, index) => ({ step, earlier: step, isFirst: index === 0 }));
}

/** Those of a block's own statements, or of a loop's rounds. */
export const lockstepsIn = oncePer((statement: CppNode): readonly Lockstep[] => {
  if (statement.is("for_statement", "while_statement", "do_statement")) return lockstepsOfLoop(statement);
  return statement.is("compound_statement", "translation_unit") ? lockstepsOfBlock(statement) : [];
});

export function isInLockstep(access: CppNode): boolean {
  const holds = ({ step, earlier }: Lockstep) =>
    step.assignment.contains(access) || earlier.assignment.contains(access);
  const assignments = access.ancestors().filter((node) => stepOf(node));
  return assignments.length > 0 && access.ancestors().some((statement) => lockstepsIn(statement).some(holds));
}
