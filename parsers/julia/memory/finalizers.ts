/** Which objects get a finalizer. */

import { groupBy, oncePer } from "../../../src/core/index.ts";
import { searchCalls } from "../../../src/flow/index.ts";
import { callsNamed } from "../calls/call-graph.ts";
import { calleesOf } from "../calls/methods.ts";
import { callsLocal } from "../names/scopes.ts";
import { follow } from "../names/variables.ts";
import type { JuliaNode } from "../node.ts";
import type { Program } from "../packages/program.ts";
import { type Call, callOf } from "../syntax/calls.ts";
import { type Definition, returnedBy } from "../syntax/functions.ts";
import { macroOf } from "../syntax/macros.ts";
import { typeNameOf } from "../types/annotations.ts";

export interface Registration {
  readonly call: Call;
  readonly finalizer: JuliaNode;
  readonly object: JuliaNode;
}

export const registrationsIn = oncePer((program: Program): Registration[] =>
  callsNamed(program, "finalizer").flatMap((call) => {
    const [finalizer, object] = call.args;
    return finalizer && object && !callsLocal(call) ? { call, finalizer, object } : [];
  }),
);

/** The registrations of a program, by the name of the object's type. */
export const finalizedTypesOf = oncePer((program: Program) => {
  const typed = registrationsIn(program).flatMap((registration) => {
    const type = typeNameOf(registration.object);
    return type ? { ...registration, type } : [];
  });
  return groupBy(typed, ({ type }) => type);
});

const reachesFinalizer = searchCalls<Definition, JuliaNode>({
  own: ({ body }) => body?.find((node) => callOf(node, "finalizer") ?? /finaliz/i.test(macroOf(node)?.name ?? "")),
  next: (method) => returnedBy(method).flatMap((result) => calleesOf(follow(result))),
});

/** Whether a function registers a finalizer, or returns what another that does has returned. */
export function addsFinalizer(method: Definition): boolean {
  return reachesFinalizer(method) !== undefined;
}
