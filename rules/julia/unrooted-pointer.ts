import {
  type Address,
  addressesIn,
  annotationsOfField,
  callOf,
  type Dereference,
  foreignCallOf,
  functionsAround,
  isAliveAt,
  isAssignedBefore,
  isHiddenAt,
  isInFlawedPreserve,
  isOfManagedMemory,
  isPreservedAt,
  type JuliaNode,
  julia,
  localOf,
  type MaybeNode,
  macroOf,
  nameOf,
  needsNoRoot,
  rootsOf,
  usesOfAddress,
} from "../../parsers/julia/index.ts";
import { defineRule, groupBy, quote, surround } from "../../src/core/index.ts";
import { type FixOffer, whyRewriteIsUnsafe } from "./shared/fixes.ts";

export default defineRule({
  id: "julia/unrooted-pointer",
  language: julia,
  severity: "error",
  fixes: "safe",
  docs: {
    summary: `The address of an object is used while nothing keeps the object alive.`,
    why: `A raw pointer does not root its object. After the last use of \`x\` the compiler may free it, keep it on the stack
or drop the stores into it, and the call then sees other bytes. Code that worked on Julia 1.10 gives wrong results on
1.12, which optimises arrays further. Wrap the use in \`GC.@preserve x\`, or pass \`x\` itself to \`ccall\`.

An address comes from \`pointer\`, \`pointer_from_objref\`, \`unsafe_convert\`, or a function of the package that
returns one of these or a list of them. It is followed through variables, casts, offsets, comprehensions, \`map\`, the
function's own arrays, \`unsafe_wrap\`, \`Ref\` and constructors, to a \`ccall\`, an \`unsafe_\` function or any other
call. A \`Ptr\` field of an object with a finalizer counts too, where an \`unsafe_\` function reads or writes through
it.

The finding is only \`info\` outside functions, and for a field that no struct of the package declares.`,
    exempt: `- \`x\`, what it is a part of, or something that holds it is named by a surrounding \`@preserve\`, is itself an argument of
  the call, or is used after it. \`length\`, \`size\`, \`sizeof\` and taking an address are not uses.
- \`x\` is a global, a module, a \`Symbol\`, a pointer from C or the argument of a finalizer, or was stored earlier in a
  field, a global or a parameter, as a value or as a key.
- \`x\` is declared with a type that is not one of Base's and gets no finalizer, except under \`pointer_from_objref\`.
- The address is only compared, hashed, printed, used as a key, stored outside the function, returned or freed, here or
  in the callee.
- Methods of \`pointer\`, \`cconvert\` and \`unsafe_convert\`, GPU kernels, and what \`julia/ineffective-preserve\` reports.`,
    fix: `Wraps the call in \`GC.@preserve(x, ...)\`, if the address is taken in its arguments. It is unsafe in quoted code and
anywhere inside a macro that extlint does not know, which may take the call apart. There is none for an address that
passes through a variable, for the result of a call, for an \`x\` that may be unassigned, or where \`GC\` is not Base's.`,
    bad: { "text.jl": "text(bytes) = unsafe_string(pointer(bytes))\n" },
    good: { "text.jl": "text(bytes) = GC.@preserve bytes unsafe_string(pointer(bytes))\n" },
  },
  // Any call may be of a function that returns an address.
  triggers: /\(/,
  checkFile({ model, report }) {
    const unrooted = addressesIn(model).flatMap((address) => {
      const use = unrootedUseOf(address);
      return use ? { address, call: use.node } : [];
    });
    for (const [call, together] of groupBy(unrooted, (each) => each.call)) {
      const addresses = together.map(({ address }) => address);
      for (const address of addresses) {
        const { at, source, node } = address;
        const name = variableHolding(source)?.text;
        report({
          at,
          severity: isLikelyHarmless(address) ? "info" : undefined,
          anchor: call.contains(node) ? call.start : undefined,
          message: `Nothing keeps ${quote(source.text)} alive while its pointer is in use, so the call can read or write freed memory.`,
          advice: name
            ? `Wrap the call in ${quote(`GC.@preserve ${name}`)}.`
            : "Assign the value to a variable, and wrap the call in `GC.@preserve`.",
          related: call.contains(node) ? [] : [{ at: call, label: "used here" }],
          ...preserve(address, addresses, call),
        });
      }
    }
  },
});

function unrootedUseOf(address: Address): Dereference | undefined {
  const { node, source, by, isMany } = address;
  if (!rootsOf(source, node)) return undefined;
  const counts = (use: Dereference) => by !== "field" || use.kind === "unsafe";
  const uses = usesOfAddress(node, isMany ? "container" : "pointer", (call) =>
    isPreservedAt(source, call),
  ).dereferences.filter(counts);
  const use = uses.find((each) => !isAliveAt(source, each) && !isInFlawedPreserve(each.node));
  return use && !isInFlawedPreserve(node) && !needsNoRoot(node) && isOfManagedMemory(address) ? use : undefined;
}

/** Code outside functions is hardly optimised. An unknown field may wrap memory from C, but Base's `data` does not. */
function isLikelyHarmless({ node, source }: Address): boolean {
  const isUnknownField =
    source.is("field_expression") && nameOf(source) !== "data" && annotationsOfField(source).length === 0;
  return isUnknownField || functionsAround(node).length === 0;
}

/** The `x` of `x` or of `x.a.b`. */
function variableHolding(source: MaybeNode): MaybeNode {
  if (source?.is("field_expression")) return variableHolding(source.field("value"));
  return localOf(source) && source;
}

/** All the addresses that one call uses share one fix. */
function preserve(address: Address, all: readonly Address[], call: JuliaNode): FixOffer {
  const obstacle = whyNotPreservable(address, call);
  if (obstacle) return { noFixBecause: obstacle };
  if (isHiddenAt("GC", call)) return { noFixBecause: "`GC` may not be Base's module here" };
  const preservable = all.filter((each) => !whyNotPreservable(each, call)).sort((a, b) => a.node.start - b.node.start);
  const names = [...new Set(preservable.map(({ source }) => variableHolding(source)?.text))];
  return {
    fix: {
      title: `Add ${quote(`GC.@preserve ${names.join(" ")}`)}`,
      edits: surround(call, `GC.@preserve(${names.join(", ")}, `, ")"),
      unsafeBecause: whyRewriteIsUnsafe(macroOf(call) && !foreignCallOf(call) ? address.node : call),
    },
  };
}

function whyNotPreservable({ node, source }: Address, call: JuliaNode): string | undefined {
  const local = localOf(variableHolding(source));
  if (!local || call.contains(local.scope)) return "the value has no name to preserve it by";
  if (!call.contains(node)) return "the address passes through a variable";
  if (!call.is("call_expression", "macrocall_expression")) return "the address is not used by a plain call";
  if (callOf(call, "unsafe_store!")?.args[1]?.contains(source)) return "the pointer is stored, and outlives the call";
  const isAssigned = isAssignedBefore(local, source) && !local.writes.some((write) => call.contains(write.name));
  return isAssigned ? undefined : `${quote(source.text)} may be unassigned before the call`;
}
