/** Finds the addresses that a file takes. */

import { oncePer, uniqueBy } from "../../../src/core/index.ts";
import { callsNamed } from "../calls/call-graph.ts";
import { methodNamedBy } from "../calls/definitions.ts";
import { calleesOf } from "../calls/methods.ts";
import { argumentFor, parameterNamed } from "../calls/parameters.ts";
import { returnerOf } from "../flow/destinations.ts";
import type { JuliaModel } from "../model.ts";
import { localOf } from "../names/scopes.ts";
import type { JuliaNode } from "../node.ts";
import { type Program, programOf } from "../packages/program.ts";
import { accessNamedBy, callGiven, callNamedBy, callOf } from "../syntax/calls.ts";
import { bare, nameOf } from "../syntax/expressions.ts";
import { type Definition, functionsAround, returnedBy } from "../syntax/functions.ts";
import { usesOfAddress } from "./address-uses.ts";
import { type Address, addressedParameterOf, addressOf, castsToNumber, TAKERS, uncast } from "./addresses.ts";
import { handleFieldsIn } from "./handle-fields.ts";
import { listGetting, ownersOf } from "./owners.ts";
import { rootsOf } from "./rooting.ts";

/** The names of the functions that give an address: Base's, and those of the program that return one of theirs. */
export const takersIn = oncePer((program: Program) => {
  const names = new Set(TAKERS);
  for (const name of names) {
    for (const { node } of callsNamed(program, name)) {
      const [method] = functionsAround(node);
      if (method?.name && returnedOrigins(method).has(node) && addressedParameterOf(method))
        names.add(nameOf(method.name) ?? name);
    }
  }
  return names;
});

const returnedOrigins = oncePer((method: Definition) => new Set(returnedBy(method).flatMap(uncast)));

/** Every address that a file takes. */
export function addressesIn(model: JuliaModel): Address[] {
  const mentions = [...takersIn(programOf(model))].flatMap((name) => [...model.mentions(name)]);
  return [...mentions.flatMap((name) => addressTakenBy(name) ?? []), ...listsTakenIn(model), ...handleFieldsIn(model)];
}

/** The functions that return a list of the addresses of a parameter's elements, each with that parameter. */
const listTakersIn = oncePer((program: Program) =>
  callsNamed(program, "pointer").flatMap(({ callee }) => {
    const address = addressTakenBy(callee);
    if (!address || !(address.isMany || address.node.closest("generator") || listGetting(address.node))) return [];
    const taken = parameterNamed(ownersOf(address.source, false).at(-1));
    if (!taken?.method.name || !rootsOf(address.source, taken.method.node)) return [];
    const { returns } = usesOfAddress(address.node, address.isMany ? "container" : "pointer", () => true);
    return returns.some((result) => returnerOf(result) === taken.method) ? taken : [];
  }),
);

function listsTakenIn(model: JuliaModel): Address[] {
  return uniqueBy(listTakersIn(programOf(model)), ({ method }) => method).flatMap(({ method, parameter }) =>
    [...model.mentions(nameOf(method.name) ?? "")].flatMap((name) => {
      const call = methodNamedBy(name) ? undefined : callNamedBy(name);
      const source = call && calleesOf(call.node).includes(method) && bare(argumentFor(call, method, parameter));
      return source ? { node: call.node, at: call.callee, source, by: "wrapper", isMany: true } : [];
    }),
  );
}

/** What `map(x -> pointer(x), xs)` makes of the address in its function. */
function mappedFrom({ node, at }: Address): Address | undefined {
  const [lambda] = functionsAround(node);
  const mapped = lambda && callGiven(lambda.node, "map", "map!");
  if (!mapped || !returnedOrigins(lambda).has(node) || !addressedParameterOf(lambda)) return undefined;
  // Addresses that are made numbers serve as identities.
  const isNumber = returnedBy(lambda).some((result) => castsToNumber(callOf(result)));
  const source = lambda.parameters.length === 1 && !isNumber ? bare(mapped.args.at(-1)) : undefined;
  return source && { node: mapped.node, at, source, by: "pointer", isMany: true };
}

function addressTakenBy(name: JuliaNode): Address | undefined {
  const call = callNamedBy(name);
  if (call) {
    const address = methodNamedBy(name) ? undefined : addressOf(call.node);
    return address && (mappedFrom(address) ?? address);
  }
  const at = accessNamedBy(name) ?? name;
  const mapped = callGiven(at, "map");
  const node = at.parent?.is("broadcast_call_expression") ? at.parent : mapped?.node;
  const source = bare(mapped ? mapped.args[1] : node?.field("arguments")?.children[0]);
  return name.text === "pointer" && !localOf(name) && node && source
    ? { node, at, source, by: "pointer", isMany: true }
    : undefined;
}
