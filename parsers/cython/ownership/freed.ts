import { FOUND, findPath } from "../../../src/flow/index.ts";
import { positionalArguments, rootOf, withoutCasts } from "../expressions.ts";
import { type CythonAccess, placeName } from "../flow/accesses.ts";
import { type Body, bodyAround, type Step } from "../flow/body.ts";
import { exclusionsAt } from "../flow/exclusions.ts";
import type { CythonModel } from "../model.ts";
import { usesOf } from "../names/resolve.ts";
import { assignmentTo } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { isKind } from "../types/c-type.ts";
import { parameterFor } from "../types/destination.ts";
import { typeOf } from "../types/type-of.ts";
import { calledBy } from "./callees.ts";
import { type Failure, failureAlong, mayNotReturn } from "./failures.ts";
import { BUFFERS } from "./families.ts";
import { callFilling, isWithin, nameAccessed } from "./holders.ts";
import { presenceAlong, type Release, releaseBy } from "./releases.ts";
import { isStored, ownVariable, type Use, useOfValue, withoutAddress } from "./uses.ts";
import { possiblyReleasedIn } from "./words.ts";

/** A place that is released, and how. */
export interface ReleaseSite extends Release {
  readonly place: CythonNode;
  readonly use: Use;
}

export function releaseSitesIn(model: CythonModel): ReleaseSite[] {
  return possiblyReleasedIn(model).flatMap((argument) => {
    const value = withoutCasts(argument);
    const use = placeName(withoutAddress(value)) ? useOfValue(value) : undefined;
    const release = use && releaseBy(use);
    if (!release || (value.is("address_of") && release.family !== BUFFERS)) return [];
    return { ...release, use, place: withoutAddress(value) };
  });
}

/** Whether a function gives the caller `view.buf` through one of its parameters. */
function fillsFromView(filled: CythonNode, view: string): boolean {
  const call = callFilling(filled);
  const parameterOf = (name: string) => {
    const argument = call && positionalArguments(call).find((other) => placeName(withoutAddress(other)) === name);
    return argument && parameterFor(argument);
  };
  const [pointer, buffer] = [parameterOf(filled.text), parameterOf(view)];
  if (!pointer || !buffer) return false;
  return usesOf(pointer).some(({ parent }) => {
    const value = parent && assignmentTo(parent)?.value;
    return value !== undefined && placeName(value) === `${buffer.name}.buf`;
  });
}

/** The locals that surely point into the same memory as a place when it is released. */
function aliasesOf(body: Body, step: Step, name: string, view: string | undefined): string[] {
  const variables = body.variables();
  const accesses = body.graph.nodes.flatMap((node) => variables.accessesAt(node));
  const reaching = ({ variable }: CythonAccess) => variables.definitionsBefore(step, variable);
  const isCurrent = (source: CythonNode) => {
    const variable = ownVariable(source) ?? placeName(source);
    const then = variable ? variables.definitionsAt(source, variable) : [];
    return variable !== undefined && variables.definitionsBefore(step, variable).every((write) => then.includes(write));
  };
  return accesses.flatMap((write) => {
    if (write.kind === "read" || typeof write.variable === "string") return [];
    if (write.kind === "may-write")
      return view && reaching(write).includes(write) && fillsFromView(write.at, view) ? nameAccessed(write) : [];
    const source = write.value && withoutCasts(write.value);
    const copied = source && placeName(source);
    if (!source || !copied || (copied !== name && nameAccessed(write) !== name)) return [];
    const isOnly = reaching(write).every((other) => other?.at === write.at) && isKind(typeOf(write.at), "pointer");
    if (!isOnly || !isCurrent(source) || step.loop) return [];
    if (copied === name) return nameAccessed(write);
    return ownVariable(source) ? copied : [];
  });
}

function isUse({ kind, at }: CythonAccess): boolean {
  const use = kind === "read" ? useOfValue(at) : undefined;
  if (!use || use.kind === "ignore" || use.kind === "address") return false;
  // Its bits may still serve as a number, and a copy is only as bad as what is done with it.
  return use.kind === "escape"
    ? !isKind(typeOf(use.at), "integer")
    : use.kind !== "assign" || use.isInside === true || isStored(use);
}

/** Whether a step gives a place a new value, or calls something that can. */
function mayRenew(body: Body, step: Step, place: string): boolean {
  return body
    .variables()
    .accessesAt(step)
    .some((access) => {
      const name = nameAccessed(access);
      if (!isWithin(place, name)) return false;
      if (access.kind !== "read") return true;
      const { fieldName, parent } = access.at;
      const use = name === place ? undefined : useOfValue(access.at);
      return use !== undefined && (use.kind === "pass" || (fieldName === "object" && parent?.fieldName === "function"));
    });
}

/** A step behind an `assert` that contradicts the test around it never runs. */
function canRun(body: Body, step: Step): boolean {
  return findPath(body.graph.entry, { to: (node) => node === step, assumptions: body.assumptions() }) !== undefined;
}

interface State {
  readonly stale: readonly string[];
  readonly failure: Failure | undefined;
}

/** The first use of what a release has freed, on some path. */
export function useAfter({ place, family }: ReleaseSite): CythonNode | undefined {
  const [body, released] = [bodyAround(place), placeName(place)];
  if (!body?.scope.isFunction || body.hasTemplateBranches || !released || released.includes("[")) return undefined;
  const view = family === BUFFERS ? released : undefined;
  const name = view ? `${view}.buf` : released;
  const isGlobal = !ownVariable(rootOf(place));
  const usedIn = (step: Step, stale: readonly string[]) =>
    body
      .variables()
      .accessesAt(step)
      .find((access) => stale.includes(nameAccessed(access)) && step.role !== "definition" && isUse(access))?.at;
  const callsProject = (step: Step) =>
    body.graph.partsOf(step).some((part) => part.is("call") && calledBy(part).kind === "project");
  const isExcluded = exclusionsAt(body, place);
  for (const first of body.graph.nodesAt(place)) {
    const writes = body
      .variables()
      .accessesAt(first)
      .filter(({ kind }) => kind === "write");
    const stale = [name, ...aliasesOf(body, first, name, view)].filter(
      (held) => !writes.some((write) => isWithin(held, nameAccessed(write))),
    );
    const [found] = body.possiblePaths<State>(first, {
      start: { stale, failure: undefined },
      step(step, state) {
        if (usedIn(step, state.stale)) return FOUND;
        const copies = body
          .variables()
          .accessesAt(step)
          .filter(({ value }) => value && state.stale.includes(placeName(value) ?? ""));
        const rest = [
          ...new Set([...state.stale.filter((held) => !mayRenew(body, step, held)), ...copies.map(nameAccessed)]),
        ];
        return rest.length === 0 || (isGlobal && callsProject(step)) ? undefined : { ...state, stale: rest };
      },
      along(edge, state) {
        const failure = failureAlong(edge, state.failure);
        const isCut =
          presenceAlong(edge, state.stale) === false ||
          (edge.kind === "next" && edge.from !== first && mayNotReturn(edge.from));
        return failure === false || isCut || isExcluded(edge) ? undefined : { ...state, failure };
      },
      keyOf: (state) => `${state.stale} ${state.failure?.kind}`,
    });
    if (found && canRun(body, first)) return usedIn(found.end, found.state.stale);
  }
  return undefined;
}
