/** The graph that a piece of code runs in, and what each of its steps does with local variables. */

import { oncePer, remember } from "../../../src/core/index.ts";
import { type Access, VariableFlow } from "../../../src/flow/index.ts";
import type { Local, Write } from "../names/locals.ts";
import { localOf, within, writeAt } from "../names/scopes.ts";
import type { JuliaNode, JuliaSyntax } from "../node.ts";
import type { MaybeNode } from "../syntax/expressions.ts";
import { definitionOf } from "../syntax/functions.ts";
import { unknownMacrosAround } from "../syntax/macros.ts";
import { deferredCodeOf, type JuliaStep, lower } from "./lowering.ts";

interface LocalAccess extends Access<JuliaSyntax, Local> {
  readonly write?: Write | undefined;
}

/** The function, task or quote that a node runs in; outside any, its top-level statement. */
export function bodyAround(node: JuliaNode): JuliaNode {
  let owner = node.parent ?? node;
  while (owner.parent && !deferredCodeOf(owner)) owner = owner.parent;
  return owner;
}

export const graphOf = oncePer(lower);

/** The steps that run a node: none if it is dead, several in a `finally`. */
export function stepsAt(node: JuliaNode): JuliaStep[] {
  return graphOf(bodyAround(node)).nodesAt(node);
}

export const variablesOf = oncePer((body: JuliaNode) => variableFlowOf(body, () => true));

/** The flow of a body's variables, in which only some reads count. */
export function variableFlowOf(body: JuliaNode, counts: (read: JuliaNode) => boolean) {
  const graph = graphOf(body);
  return new VariableFlow<JuliaSyntax, LocalAccess>(graph, (step) => {
    const accesses = step === graph.entry ? parametersOf(body) : accessesIn(graph.partsOf(step));
    return accesses.filter(({ kind, at }) => kind !== "read" || counts(at));
  });
}

function parametersOf(body: JuliaNode): LocalAccess[] {
  const { parameters = [], typeParameters = [] } = definitionOf(body) ?? {};
  const names = [...parameters.flatMap(({ pattern }) => pattern ?? []), ...typeParameters].flatMap((node) =>
    node.findAll("identifier"),
  );
  return names.flatMap(accessesBy).filter(({ kind }) => kind === "write");
}

/** An assignment writes once its right-hand side has been read. */
function accessesIn(parts: readonly JuliaNode[]): LocalAccess[] {
  const accesses: LocalAccess[] = [];
  const pending = new Map<MaybeNode, LocalAccess[]>();
  for (const part of parts) {
    if (part.type !== "identifier") {
      accesses.push(...(pending.get(part) ?? []), ...(deferredCodeOf(part) ? capturesOf(part) : []));
      pending.delete(part);
      continue;
    }
    for (const access of accessesBy(part)) {
      if (access.write) remember(pending, access.write.node, () => []).push(access);
      else accesses.push(access);
    }
  }
  return [...accesses, ...[...pending.values()].flat()];
}

function accessesBy(at: JuliaNode): LocalAccess[] {
  const [variable, write] = [localOf(at), writeAt(at)];
  if (!variable || write?.kind === "declaration") return [];
  const read = { variable, kind: "read", at } as const;
  if (!write) return [read];
  const written = { variable, kind: write.node.token("outer") ? "may-write" : "write", at, write } as const;
  return write.kind === "update" ? [read, written] : [written];
}

/** A closure is taken to use the variables around it where it is made. It may assign them, and defines its own name. */
function capturesOf(closure: JuliaNode): LocalAccess[] {
  return closure
    .findAll("identifier")
    .flatMap(accessesBy)
    .filter(({ variable }) => !closure.contains(variable.scope))
    .map((access) => (access.write && access.write.node !== closure ? { ...access, kind: "may-write" } : access));
}

/** The assignments whose value a local may hold at `node`, with `undefined` if it may hold none. */
export function writesReaching(local: Local, node: JuliaNode): (Write | undefined)[] {
  const body = bodyAround(node);
  const reaching = variablesOf(body)
    .definitionsAt(node, local)
    .map((access) => access?.write);
  const isCaptured = reaching.includes(undefined) && body.parent && !body.contains(local.scope);
  return isCaptured ? [...reaching.filter(Boolean), ...writesReaching(local, body)] : reaching;
}

/** Whether a variable has been given a value on every path to `node`. A macro that is not known may skip an assignment. */
export function isAssignedBefore(local: Local, node: JuliaNode): boolean {
  const isSure = (write: Write | undefined) =>
    write !== undefined &&
    unknownMacrosAround(write.name).every((macro) => macro.name === "@unpack" || macro.node.contains(node));
  const reaching = writesReaching(local, node);
  return reaching.length > 0 && reaching.every(isSure);
}

/** Whether a loop's body or a task can read a variable before it has assigned it. */
export function readsEarlierValue(local: Local, code: JuliaNode): boolean {
  return within(local.reads, code).some((read) =>
    writesReaching(local, read).some((write) => !write || !code.contains(write.name)),
  );
}
