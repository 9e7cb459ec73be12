import { findPath, loopsOf } from "../../../src/flow/index.ts";
import { positionalArguments, rootOf } from "../expressions.ts";
import { placeName } from "../flow/accesses.ts";
import { type Body, bodyAround, type CythonEdge, type Step } from "../flow/body.ts";
import { isWritten } from "../functions/pointers.ts";
import { functionAround } from "../functions/signature.ts";
import type { CythonModel } from "../model.ts";
import { innermost, type Variable } from "../names/declarations.ts";
import { isLocal, usesOf, variableOf } from "../names/resolve.ts";
import type { CythonNode } from "../node.ts";
import { isKind, UNKNOWN } from "../types/c-type.ts";
import { destinationType } from "../types/destination.ts";
import { typeOf, typeOfVariable } from "../types/type-of.ts";
import { nameAccessed } from "./holders.ts";
import { tableFilledBy } from "./lifetimes.ts";
import { possiblePointerMovesIn } from "./pointer-words.ts";
import { mayRelease } from "./releases.ts";
import { useOfValue } from "./uses.ts";

/** Whether a place that is given a pointer still has it once its owner is gone. */

/** A pointer that is returned, or else put in `target`. */
export interface PointerMove {
  readonly value: CythonNode;
  readonly target: CythonNode | undefined;
}

function moveBy(node: CythonNode): PointerMove | undefined {
  if (node.is("return_statement")) {
    const [value] = node.children;
    return value && isKind(destinationType(value) ?? UNKNOWN, "pointer") ? { value, target: undefined } : undefined;
  }
  if (node.is("call")) {
    const [value] = positionalArguments(node);
    const target = tableFilledBy(node);
    return value && target && { value, target };
  }
  const target = node.field("left") ?? innermost(node.child("declarator") ?? node).field("name");
  const value = node.field("right") ?? node.field("value");
  return target && value && isKind(typeOf(target), "pointer") ? { value, target } : undefined;
}

export function pointerMovesIn(model: CythonModel): PointerMove[] {
  return possiblePointerMovesIn(model)
    .flatMap((line) => line.findAll("return_statement", "assignment", "init_declarator", "call"))
    .flatMap((node) => moveBy(node) ?? []);
}

const isOrdinary = ({ kind }: CythonEdge) => kind !== "may-raise";

function assigns(body: Body, step: Step, place: string | undefined): boolean {
  return body
    .variables()
    .accessesAt(step)
    .some((access) => access.kind !== "read" && nameAccessed(access) === place);
}

/** A global, or a field of a parameter or of the result. */
function outlivesCall(target: CythonNode): boolean {
  const variable = variableOf(rootOf(target));
  if (!variable || !functionAround(target)) return false;
  if (!isLocal(variable)) return true;
  if (target.is("identifier") || !isKind(typeOfVariable(variable), "extension", "pointer")) return false;
  return variable.origin === "parameter" || usesOf(variable).some(({ parent }) => parent?.is("return_statement"));
}

/** Whether a target outlives the call, and the function can return without setting it again. */
export function isLeftAfterReturn(target: CythonNode): boolean {
  const body = outlivesCall(target) ? bodyAround(target) : undefined;
  if (!body) return false;
  const [place, { graph }] = [placeName(target), body];
  const steps = graph.nodesAt(target);
  return steps.some((step) =>
    findPath(step, {
      to: (node) => node === graph.exit,
      avoiding: (node) => !steps.includes(node) && assigns(body, node, place),
      follows: isOrdinary,
      assumptions: body.assumptions(),
    }),
  );
}

/** Where a local pointer, or a table of them, is read after the owner has been given another object. */
export function readAfterRebinding(
  target: CythonNode,
  owner: Variable,
): { rebound: CythonNode; read: CythonNode } | undefined {
  const [body, holder] = [bodyAround(target), rootOf(target)];
  const [first] = body?.graph.nodesAt(target) ?? [];
  const isTable = target !== holder || isKind(typeOf(holder), "cppclass");
  if (!body || !first || target.is("attribute")) return undefined;
  const query = {
    follows: isOrdinary,
    assumptions: body.assumptions(),
    avoiding: (step: Step) => assigns(body, step, holder.text),
  };
  const rebinding = findPath(first, {
    ...query,
    to: (step) => assigns(body, step, owner.name) && !query.avoiding(step),
  })?.at(-1)?.to;
  // Within its loop, a table may be read only where it has just been set.
  const isInLoop = (step: Step) => first.loop !== undefined && loopsOf(step).includes(first.loop);
  const readIn = (step: Step) =>
    body
      .variables()
      .accessesAt(step)
      .find((access) => {
        const use = access.kind === "read" && nameAccessed(access) === holder.text ? useOfValue(access.at) : undefined;
        return (
          use && use.kind !== "ignore" && !mayRelease(use) && !isWritten(access.at) && !(isTable && isInLoop(step))
        );
      })?.at;
  const reading = rebinding && findPath(rebinding, { ...query, to: (step) => readIn(step) !== undefined })?.at(-1)?.to;
  const read = reading && readIn(reading);
  return read && rebinding?.syntax && { rebound: rebinding.syntax, read };
}
