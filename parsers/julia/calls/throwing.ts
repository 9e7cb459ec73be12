/** Which calls may throw, for the purpose of cleaning up after them. Operators, indexing and field access do not count. */

import { searchCalls } from "../../../src/flow/index.ts";
import type { JuliaNode } from "../node.ts";
import { type Call, callOf, isScalarType } from "../syntax/calls.ts";
import { bare, words } from "../syntax/expressions.ts";
import type { Definition } from "../syntax/functions.ts";
import { LOG_MACROS, macroGiven, macroOf, macrosAround } from "../syntax/macros.ts";
import { callsIn } from "./call-graph.ts";
import { calleesOf } from "./methods.ts";

const HARMLESS = new Set(
  words(`ccall range zip enumerate eachindex axes length size isempty haskey keys values pairs push! pushfirst! delete! empty!
    copy notify lock unlock trylock islocked isa typeof eltype sizeof isnothing ismissing isassigned isdefined getfield
    setfield! getindex setindex! in ifelse tuple new time time_ns threadid nthreads current_task objectid pointer Ref
    abs abs2 min max sign sqrt cbrt exp log log2 log10 sin cos tan floor ceil round trunc div rem mod mod1 fld cld
    clamp zero one iszero isone isnan isinf isfinite iseven isodd float xor muladd fma hypot inv real imag conj
    atomic_add! atomic_sub! atomic_cas! atomic_xchg! enable_finalizers`),
);

function isHarmless({ name, args, callee }: Call): boolean {
  return HARMLESS.has(name) || (name === "get" && args.length === 3) || Boolean(bare(callee)?.is("operator"));
}

/** The call that a node is, unless it cannot throw. The signature in an `@ccall` is none. */
function riskyCall(node: JuliaNode): Call | undefined {
  const call = node.is("call_expression") ? callOf(node) : undefined;
  const isSignature = node.parent?.is("typed_expression") && macroGiven(node.parent, "@ccall");
  return call && !isHarmless(call) && !isSignature && !macrosAround(node, ...LOG_MACROS).length ? call : undefined;
}

/** These throw only when memory runs out or the program is already wrong. */
const UNLIKELY =
  /^(?:Vector|Array|Dict|Set|IdDict|String|string|something|first|last|pop!|popfirst!|resize!|sizehint!|append!|filter!|fill!|zeros|similar|collect|sum|convert|isopen|isready|wait|schedule)$/;

/** How much it takes for a call to count: that it can throw at all, or that it may well do so. */
export type Risk = "any" | "likely";

function throwSearch(risk: Risk): (node: JuliaNode) => boolean {
  const isRisky = (node: JuliaNode) => {
    const call = riskyCall(node);
    return call !== undefined && (risk === "any" || !(UNLIKELY.test(call.name) || isScalarType(call.name)));
  };
  const throwingCallIn = searchCalls<Definition, JuliaNode>({
    own: (method) =>
      callsIn(method).find((node) => macroOf(node, "@assert") ?? (isRisky(node) && calleesOf(node).length === 0)),
    next: (method) => callsIn(method).filter(isRisky).flatMap(calleesOf),
  });
  return (node) => isRisky(node) && (calleesOf(node).length === 0 || calleesOf(node).some(throwingCallIn));
}

export const mayThrow = { any: throwSearch("any"), likely: throwSearch("likely") };
