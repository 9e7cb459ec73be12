/** The ways in which `GC.@preserve` can keep nothing alive. */

import { oncePer } from "../../../src/core/index.ts";
import { localOf } from "../names/scopes.ts";
import type { JuliaNode } from "../node.ts";
import { programOf } from "../packages/program.ts";
import { callOf } from "../syntax/calls.ts";
import { type MaybeNode, operationOf } from "../syntax/expressions.ts";
import { macroOf, macrosAround } from "../syntax/macros.ts";
import { takersIn } from "./address-search.ts";
import { usesOfAddress } from "./address-uses.ts";
import { type Address, addressOf, isOfManagedMemory, uncast } from "./addresses.ts";
import { isAliveAt, isPreservedAt, needsNoRoot, rootsOf } from "./rooting.ts";

export type PreserveFlaw =
  | { readonly kind: "no names"; readonly only: JuliaNode }
  | { readonly kind: "names pointer"; readonly name: JuliaNode; readonly address: Address }
  | { readonly kind: "ends early"; readonly address: Address; readonly use: JuliaNode };

export const flawOfPreserve = oncePer((node: JuliaNode): PreserveFlaw | undefined => {
  const { args = [] } = macroOf(node, "@preserve") ?? {};
  const body = args.at(-1);
  if (!body || args.some((name) => name.is("interpolation_expression", "splat_expression"))) return undefined;
  if (args.length === 1) return { kind: "no names", only: body };
  return args.slice(0, -1).flatMap((name) => namedPointer(name, body) ?? [])[0] ?? escapingAddress(body);
});

function addressesBehind(value: MaybeNode): Address[] {
  const takes = (origin: JuliaNode) => takersIn(programOf(origin.model)).has(callOf(origin)?.name ?? "");
  return uncast(value)
    .filter(takes)
    .flatMap((origin) => addressOf(origin) ?? [])
    .filter(isOfManagedMemory);
}

function namedPointer(name: JuliaNode, body: JuliaNode): PreserveFlaw | undefined {
  const values = localOf(name)?.writes.filter(({ kind }) => kind !== "update" && kind !== "declaration") ?? [];
  const addresses = values.map(({ kind, value }) => (kind === "assignment" ? addressesBehind(value)[0] : undefined));
  const [address] = addresses;
  if (!address || addresses.includes(undefined) || isPreservedAt(address.source, body)) return undefined;
  return { kind: "names pointer", name, address };
}

function escapingAddress(body: JuliaNode): PreserveFlaw | undefined {
  const statements = body.is("compound_statement") ? (body.field("body")?.children ?? []) : [body];
  const values = statements.map((statement) => {
    const inner = statement.is("return_statement") ? statement.children[0] : statement;
    return operationOf(inner, "=")?.right ?? inner;
  });
  const addresses = values.map((value) => addressesBehind(value).find(({ node }) => body.contains(node)));
  if (
    addresses.includes(undefined) ||
    values.some((value) => /^U?Int/.test(callOf(value)?.name ?? "")) ||
    needsNoRoot(body)
  )
    return undefined;
  for (const address of addresses.flatMap((each) => each ?? [])) {
    const { dereferences, returns, stores } = usesOfAddress(address.node);
    const late = dereferences.filter((use) => !isAliveAt(address.source, use)).map(({ node }) => node);
    const [use] = rootsOf(address.source, body) ? [...late, ...returns, ...stores] : [];
    if (use) return { kind: "ends early", address, use };
  }
  return undefined;
}

/** Whether a flawed `GC.@preserve` is around a node. Mending that comes first. */
export function isInFlawedPreserve(node: JuliaNode): boolean {
  return macrosAround(node, "@preserve").some((macro) => flawOfPreserve(macro.node));
}
