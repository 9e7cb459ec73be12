// The value of a local at one place, from the definitions that reach it.
import { oncePer, uniqueBy } from "../../../src/core/index.ts";
import { type Loop, loopsOf } from "../../../src/flow/index.ts";
import { signaturesCalledBy } from "../calls/callees.ts";
import { parameterAt } from "../calls/signatures.ts";
import type { VariableAccess } from "../flow/accesses.ts";
import { flowOf } from "../flow/function-flow.ts";
import { isArm, pathUp, testOf } from "../flow/statements.ts";
import { type Declared, hasSpecifier, usesOf } from "../names/declarations.ts";
import type { CppNode, CppSyntax } from "../node.ts";
import { argumentPlaceOf, callOf, operatorOf } from "../syntax/expressions.ts";
import type { Frame, Site } from "./frames.ts";
import { asCopy } from "./memory.ts";
import { isUniform, jointVariance, literal, operate, single, type Value, type Variance } from "./polynomial.ts";

/** How variables get at the rest of the evaluation. */
export interface Reader {
  read(node: CppNode, frame: Frame): Value;
  parameter(variable: Declared, frame: Frame): Value;
  /** Computes once for a frame and a key. While that is going on, the key stands for `meanwhile`. */
  settle(frame: Frame, key: string, meanwhile: Value, compute: () => Value): Value;
}

export function unknownValue(key: string): Value {
  return single({ kind: "unknown", key, variance: "unknown" });
}

/** The number of rounds that a loop has finished. */
export function roundOf(loop: CppNode, frame: Frame): Value {
  return single({ kind: "round", key: `round@${loop.start}${frame.id}`, variance: "uniform", loop });
}

/** Library functions that hand results back through references. */
const SETS_ARGUMENTS = /swap|^tie$|clusive(?:Sum|Scan)$/i;

/** Whether a call may change what it is given at this argument; with `evenIfConst`, whether it takes no copy. */
export function isPassedByReference(argument: CppNode, evenIfConst = false): boolean {
  const { call, position = 0 } = argumentPlaceOf(argument) ?? {};
  if (!call || SETS_ARGUMENTS.test(callOf(call)?.name ?? "")) return call !== undefined;
  if (/^(?:__|atomic|make_|f?(?:min|max)f?$)|_cast$/.test(callOf(call)?.name ?? "")) return false;
  return (signaturesCalledBy(call) ?? []).some(({ node }) => {
    const parameter = parameterAt(node, position);
    return parameter?.isReference === true && (evenIfConst || !hasSpecifier(parameter, "const"));
  });
}

/** A pointer is rarely passed by reference but to be swapped, and so spares its callees their lookup. */
const isChangedByCalls = oncePer((variable: Declared): boolean => {
  const isSwapped = (use: CppNode) => /swap/i.test(callOf(argumentPlaceOf(use)?.call ?? use)?.name ?? "");
  if (variable.depth > 0) return usesOf(variable).some(isSwapped);
  return !hasSpecifier(variable, "const", "constexpr") && usesOf(variable).some((use) => isPassedByReference(use));
});

export function valueOfVariable(variable: Declared, { node, frame }: Site, reader: Reader): Value {
  const name = `${variable.name}@${variable.nameNode.start}${frame.id}`;
  if (variable.isArray && variable.kind === "variable") return unknownValue(name);
  const { variables } = flowOf(frame.owner);
  const reaching = variable.isReference
    ? variables.accessesTo(variable).slice(0, 1)
    : variables.definitionsAt(node, variable).filter((write) => write !== undefined);
  if (!variable.isReference && isChangedByCalls(variable))
    return single({ kind: "unknown", key: name, variance: "exchanged" });
  const writes = reaching.length > 1 ? reaching.filter((write) => !isBlank(write)) : reaching;
  const loop = loopStepping(writes, node, frame);
  const key = `${name}:${writes.map(({ at }) => at.start)}${loop ? "+" : ""}`;
  const before = single({ kind: "recurrence", key, variance: "uniform" });
  return reader.settle(frame, key, before, () => {
    const values = writes.map((write) => asVarianceIfFloating(valueWritten(write, frame, reader), write, frame));
    const [first, second] = values;
    if (!first || writes.some(({ kind }) => kind !== "write")) return unknownValue(key);
    if (uniqueBy(values, (value) => value.key).length === 1) return first;
    if (loop && second) return afterRounds(first, second, before, roundOf(loop.syntax, frame));
    const variance = varianceOfChoice(values, () => testsChoosing(writes).map((test) => reader.read(test, frame)));
    return single({ kind: "choice", key, variance, operands: values });
  });
}

/** Floating-point arithmetic makes no subscripts, and would only make values long. */
function asVarianceIfFloating(value: Value, { variable, at }: VariableAccess, frame: Frame): Value {
  const isFloating =
    variable.depth === 0 && !variable.isReference && /^(?:float|double)$/.test(variable.type?.text ?? "");
  if (!isFloating || value.variance === "constant" || value.atom?.place) return value;
  return single({ kind: "data", key: `${variable.name}@${at.start}${frame.id}`, variance: value.variance });
}

/** A declaration without a value, or with a null pointer, that is replaced before the variable matters. */
function isBlank({ variable, at, value }: VariableAccess): boolean {
  if (at !== variable.nameNode || variable.kind !== "variable") return false;
  return variable.initializers.length === 0 || value?.is("null") === true;
}

function valueWritten({ variable, at, value, kind }: VariableAccess, frame: Frame, reader: Reader): Value {
  const isParameter = variable.kind === "parameter" && at === variable.nameNode;
  const given = isParameter ? reader.parameter(variable, frame) : value && reader.read(value, frame);
  if (given && variable.isReference) return given;
  if (given) return asCopy(given, variable.depth > 0);
  const [target, step] = [at.field("left") ?? at.field("argument"), at.field("right")];
  if (!target || kind !== "write") return unknownValue(`${variable.name}@${at.start}${frame.id}`);
  return operate(operatorOf(at).slice(0, -1), reader.read(target, frame), step ? reader.read(step, frame) : literal(1));
}

/** The loop around a use, if the variable is set before it and then changed once in every round. */
function loopStepping(writes: readonly VariableAccess[], use: CppNode, frame: Frame): Loop<CppSyntax> | undefined {
  const [start, update, other] = writes;
  if (!start || !update || other) return undefined;
  const flow = flowOf(frame.owner);
  const [loop, at] = [flow.nodeAt(update.at)?.loop, flow.nodeAt(use)];
  if (!loop || !at || !loopsOf(at).includes(loop) || flow.nodeAt(start.at)?.loop !== loop.outer) return undefined;
  return pathUp(update.at, loop.syntax).some(isArm) ? undefined : loop;
}

/** `updated` is the value after one round, in terms of `before`. */
function afterRounds(start: Value, updated: Value, before: Value, round: Value): Value {
  const step = updated.minus(before);
  const isSteady = !step.atoms.some(({ key }) => key === before.atom?.key || key === round.atom?.key);
  if (isSteady) return start.plus(step.times(round));
  const operands = [start, updated, round];
  return single({ kind: "recurrence", key: before.atom?.key ?? "", variance: jointVariance(operands), operands });
}

/** Threads that take different ways to different literals disagree. On ways to other values they may still agree. */
function varianceOfChoice(values: readonly Value[], tests: () => Value[]): Variance {
  const own = jointVariance(values);
  if (!isUniform({ variance: own })) return own;
  const chosen = jointVariance([{ variance: "uniform" }, ...tests()]);
  return chosen === "varying" && own !== "constant" ? "unknown" : chosen;
}

/** The tests that decide which of several writes is the last to run. */
function testsChoosing(writes: readonly VariableAccess[]): CppNode[] {
  const tests = new Set<CppNode>();
  const passed = new Set<CppNode>();
  const span = {
    start: writes.reduce((least, { at }) => Math.min(least, at.start), Number.POSITIVE_INFINITY),
    end: writes.reduce((most, { at }) => Math.max(most, at.end), 0),
  };
  for (const { at } of writes) {
    for (let node = at; node.parent && !node.contains(span) && !passed.has(node); node = node.parent) {
      passed.add(node);
      const test = node.fieldName === "initializer" ? undefined : testOf(node.parent);
      if (test && !test.contains(node)) tests.add(test);
    }
  }
  return [...tests];
}
