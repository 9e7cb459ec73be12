import { FOUND, tracePaths } from "../../../src/flow/index.ts";
import { callTaking, positionalArguments, withCasts, withoutCasts } from "../expressions.ts";
import { placeName } from "../flow/accesses.ts";
import { bodyAround, definitionsOf, type Step, sourcesOf } from "../flow/body.ts";
import { returnTypeOf } from "../functions/results.ts";
import { functionAround } from "../functions/signature.ts";
import { usesOf } from "../names/resolve.ts";
import { scopeAround } from "../names/scopes.ts";
import type { CythonNode, CythonSyntax } from "../node.ts";
import { bodyOf } from "../outline/statement.ts";
import { isKind, isPythonObject } from "../types/c-type.ts";
import { typeOf, typeOfVariable } from "../types/type-of.ts";
import {
  DECREMENTS,
  FILLS_WITH_NEW,
  INCREMENTS,
  NAMED_AS_NEW,
  RETURNS_BORROWED,
  RETURNS_NEW,
  STEALS,
  STEALS_ITEM,
} from "./c-api.ts";
import { calledBy, externCalledBy } from "./callees.ts";
import { fateBy } from "./handing.ts";
import { callFilling, nameAccessed } from "./holders.ts";
import { presenceAlong } from "./releases.ts";
import { ownVariable, useOfValue, withoutAddress } from "./uses.ts";

/** Reference counts that a function changes by hand. */

/** The name of the C function that gets a value. */
function receiverOf(value: CythonNode): string {
  const call = callTaking(withCasts(value));
  return call ? externCalledBy(call) : "";
}

/** The cast by which Cython takes a reference of its own to a pointer. */
function objectCastOf(pointer: CythonNode): CythonNode | undefined {
  const { kind, at } = useOfValue(pointer);
  return kind === "escape" && at.is("cast") && isPythonObject(typeOf(at)) && !isPythonObject(typeOf(pointer))
    ? at
    : undefined;
}

/** The references that a path owes, who holds the object, and the cast or increment that made one too many. */
interface Debt {
  readonly count: number;
  readonly holders: readonly string[];
  readonly surplus: CythonNode | undefined;
}

/** Nothing once the references are paid, or handed to something else. */
function afterUse(debt: Debt, value: CythonNode): Debt | undefined {
  const receiver = receiverOf(value);
  if (INCREMENTS.test(receiver))
    return { ...debt, count: Math.min(debt.count + 1, 4), surplus: callTaking(withCasts(value)) };
  if (DECREMENTS.test(receiver) || STEALS.test(receiver))
    return debt.count > 1 ? { ...debt, count: debt.count - 1 } : undefined;
  const cast = objectCastOf(value);
  if (cast) return { ...debt, surplus: debt.surplus ?? cast };
  const isPointer = !isPythonObject(typeOf(withCasts(value)));
  const isHandedOn = isPointer && !/^Py/.test(receiver) && fateBy(useOfValue(withCasts(value))) !== "borrowed";
  return isHandedOn ? undefined : debt;
}

function surplusFrom(call: CythonNode, filled: CythonNode | undefined): CythonNode | undefined {
  const body = bodyAround(call);
  const [first] = body?.graph.nodesAt(call) ?? [];
  if (!body || !first || body.hasTemplateBranches) return undefined;
  const afterWrites = (step: Step, debt: Debt, isFirst = false): Debt => {
    const writes = body
      .variables()
      .accessesAt(step)
      .filter(({ kind }) => kind === "write");
    const isCopy = (value: CythonNode) =>
      isFirst ? withoutCasts(value) === call : debt.holders.includes(placeName(value) ?? "");
    const copies = writes.filter(({ value }) => value && isCopy(value)).map(nameAccessed);
    const rest = debt.holders.filter((holder) => !writes.some((write) => nameAccessed(write) === holder));
    return { ...debt, holders: [...new Set([...rest, ...copies])].sort() };
  };
  const fresh: Debt = { count: 1, holders: filled ? [filled.text] : [], surplus: undefined };
  const start = filled ? fresh : afterUse(fresh, call);
  const [found] = start
    ? tracePaths<CythonSyntax, Debt>(first, {
        start: afterWrites(first, start, !filled),
        step(step, before) {
          if (step === body.graph.exit) return before.surplus && FOUND;
          let debt: Debt | undefined = before;
          for (const access of body.variables().accessesAt(step))
            if (debt && access.kind === "read" && before.holders.includes(nameAccessed(access)))
              debt = afterUse(debt, access.at);
          return debt && afterWrites(step, debt);
        },
        along: (edge, debt) =>
          edge.kind.endsWith("raise") || presenceAlong(edge, debt.holders) === false ? undefined : debt,
        keyOf: ({ count, holders, surplus }) => `${count} ${holders} ${surplus?.start}`,
        assumptions: body.assumptions(),
      })
    : [];
  return found?.state.surplus;
}

const returnsPyObject = (call: CythonNode) =>
  calledBy(call).signature?.statement.node?.field("type")?.text.endsWith("Object") === true;

/** The casts and increments after which a new reference from this call is never given back. */
export function surplusReferencesFrom(call: CythonNode): CythonNode[] {
  const name = externCalledBy(call);
  if (FILLS_WITH_NEW.test(name)) {
    const filled = positionalArguments(call)
      .map(withoutAddress)
      .filter((out) => callFilling(out) && ownVariable(out));
    return filled.flatMap((out) => surplusFrom(call, out) ?? []);
  }
  const isNew = RETURNS_NEW.test(name) || (NAMED_AS_NEW.test(name) && returnsPyObject(call));
  const surplus = isNew && isKind(typeOf(call), "pointer") ? surplusFrom(call, undefined) : undefined;
  return surplus ? [surplus] : [];
}

const MADE_VALUES = [
  "call",
  "string",
  "list",
  "tuple",
  "dictionary",
  "set",
  "list_comprehension",
  "set_comprehension",
  "dictionary_comprehension",
] as const;

/** Where the object that a call decrements was made, if Cython's own reference to it is the only one that the function has. */
export function makerOfOverReleased(call: CythonNode): CythonNode | undefined {
  const [argument] = DECREMENTS.test(externCalledBy(call)) ? positionalArguments(call) : [];
  const name = argument && withoutCasts(argument);
  const variable = ownVariable(name);
  if (!name || !variable || !isKind(typeOfVariable(variable), "object", "extension", "buffer", "unknown"))
    return undefined;
  if (usesOf(variable).some((use) => INCREMENTS.test(receiverOf(use)))) return undefined;
  const values = definitionsOf(name).flatMap((write) => (write ? [write.value] : []));
  // What the project's own code, or a container, gives back may carry a reference that was added earlier.
  const isMade = (value: CythonNode | undefined) =>
    value?.is(...MADE_VALUES) && !isKind(typeOf(value), "pointer") && !(value.is("call") && mayCarryReference(value));
  return values.every(isMade) ? values[0] : undefined;
}

function mayCarryReference(call: CythonNode): boolean {
  const { kind, name, signature } = calledBy(call);
  const countsByHand = (part: CythonNode) => objectCastOf(part) || INCREMENTS.test(externCalledBy(part));
  if (kind === "project" && signature) return bodyOf(signature.statement).some((line) => line.find(countsByHand));
  return kind === "extern" ? !/^Py/.test(name) : kind === "unknown" || /^(?:pop\w*|get|cast)$/.test(name);
}

/** Whether Cython will release a reference that this call only lends. */
export function takesBorrowedAsOwned(call: CythonNode): boolean {
  const { signature } = calledBy(call);
  if (!signature || !RETURNS_BORROWED.test(externCalledBy(call)) || !isPythonObject(returnTypeOf(signature)))
    return false;
  const use = useOfValue(withCasts(call));
  const locals = use.kind === "assign" ? use.targets.flatMap((target) => ownVariable(target) ?? []) : [];
  return ![call, ...locals.flatMap(usesOf)].some((value) => INCREMENTS.test(receiverOf(value)));
}

/** The object whose reference a call takes over, if Cython goes on to release that same reference. */
export function stolenWithoutReference(call: CythonNode): CythonNode | undefined {
  const item = STEALS_ITEM.test(externCalledBy(call)) ? positionalArguments(call)[2] : undefined;
  const value = item && withoutCasts(item);
  if (!value || !(isPythonObject(typeOf(value)) || value.is(...MADE_VALUES, "none"))) return undefined;
  // An object with a name may have been incremented under another, but a temporary has none.
  const mayCountIt = (other: CythonNode) => {
    const [counted] = other.is("call") && /incref|NewRef/i.test(calledBy(other).name) ? positionalArguments(other) : [];
    const isOwn = ownVariable(counted && withoutCasts(counted)) !== undefined;
    return counted !== undefined && !(isOwn && value.is(...MADE_VALUES, "none"));
  };
  const mayBringReference = (source: CythonNode) =>
    isKind(typeOf(source), "pointer") ||
    (source.is("call") && mayCarryReference(source)) ||
    (ownVariable(source)?.origin === "parameter" && !functionAround(call)?.isCallableFromPython);
  const isCounted = scopeAround(call).statements.some(({ tree }) => tree.root.find(mayCountIt));
  return isCounted || sourcesOf(value).some(mayBringReference) ? undefined : value;
}
