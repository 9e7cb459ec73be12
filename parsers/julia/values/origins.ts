/** Where a value comes from, across the program: through variables, parameters, fields and results. */

import { summarize } from "../../../src/flow/index.ts";
import { callersOf } from "../calls/call-graph.ts";
import { calleesOf } from "../calls/methods.ts";
import { argumentFor, parameterNamed } from "../calls/parameters.ts";
import type { Write } from "../names/locals.ts";
import { isOwnModule } from "../names/namespaces.ts";
import { usesOf, writesOf } from "../names/variables.ts";
import type { JuliaNode } from "../node.ts";
import { assignmentTo } from "../syntax/assignments.ts";
import { callOf } from "../syntax/calls.ts";
import { type MaybeNode, TUPLES, words } from "../syntax/expressions.ts";
import { returnedBy } from "../syntax/functions.ts";
import { resultsOf } from "../syntax/results.ts";
import { typeNameOf } from "../types/annotations.ts";
import { isTypedLiteral } from "../types/containers.ts";
import { valuesOfField } from "../types/fields.ts";

/** Past this, a value has too many origins for any of them to tell something. */
const MAX_ORIGINS = 64;

/** A summary that collects nodes. */
export function collecting(
  compute: (node: JuliaNode) => readonly JuliaNode[],
): (node: JuliaNode) => readonly JuliaNode[] {
  return summarize<JuliaNode, readonly JuliaNode[]>({
    assumed: [],
    unknown: [],
    compute: (node) => [...new Set(compute(node))].slice(0, MAX_ORIGINS),
    equals: (a, b) => a.length === b.length,
  });
}

/** The expressions that may have made a value. What cannot be seen, such as a user's argument, is left out. */
export const originsOf: (expression: JuliaNode) => readonly JuliaNode[] = collecting(
  (node) => sourcesOf(node)?.flatMap((source) => originsOf(source)) ?? [node],
);

/** These give their last argument, or something that counts and measures the same. */
const COPIERS = words("Int Int32 Int64 UInt convert copy deepcopy empty! Ref");

/** The expressions that a value is directly taken from. Nothing if it is made here. */
export function sourcesOf(node: JuliaNode): readonly JuliaNode[] | undefined {
  const results = resultsOf(node);
  if (results[0] !== node) return results;
  if (node.is("identifier")) {
    const writes = writesOf(node);
    // All mentions of a variable share the answer for the first.
    return writes[0] && writes[0].name !== node ? [writes[0].name] : writes.flatMap(sourcesOfWrite);
  }
  if (node.is("typed_expression", "interpolation_expression")) return node.children.slice(0, 1);
  if (node.is("field_expression")) return sourcesOfField(node.field("name"), node.field("value"));
  if (isCell(node)) return [...node.children, ...storesIntoCell(node)];
  const copied = callOf(node, ...COPIERS);
  if (copied) return copied.args.slice(-1);
  const callees = calleesOf(node);
  return callees.length > 0 ? callees.flatMap(returnedBy) : undefined;
}

/** `x[]`. */
export function isCell(node: JuliaNode): boolean {
  return node.is("index_expression") && node.children.length === 1 && !isTypedLiteral(node);
}

function storesIntoCell({ children: [cell] }: JuliaNode): JuliaNode[] {
  const uses = cell?.is("identifier") ? [...usesOf(cell)] : [];
  return uses.flatMap(({ parent }) => (parent && isCell(parent) && assignmentTo(parent)?.field("right")) || []);
}

function sourcesOfField(name: MaybeNode, holder: MaybeNode): JuliaNode[] {
  if (!name?.is("identifier")) return [];
  return isOwnModule(holder)
    ? writesOf(name).flatMap(sourcesOfWrite)
    : valuesOfField(name.text, typeNameOf(holder), name);
}

function sourcesOfWrite({ kind, name, value, partOf, fieldOf }: Write): JuliaNode[] {
  if (fieldOf) return sourcesOfField(name, fieldOf);
  if (partOf)
    return originsOf(partOf.whole).flatMap((whole) => (whole.is(...TUPLES) && whole.children[partOf.index]) || []);
  const { method, parameter } = (kind === "parameter" && parameterNamed(name)) || {};
  if (!method || !parameter) return kind === "assignment" && value ? [value] : [];
  const passed = callersOf(method).map((call) => argumentFor(call, method, parameter));
  return [parameter.initial, ...passed].flatMap((source) => source ?? []);
}
