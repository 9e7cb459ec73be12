import {
  type Address,
  addressesIn,
  annotationsOfField,
  callOf,
  type Dereference,
  escapeOf,
  foreignCallOf,
  functionsAround,
  isAliveAt,
  isAssignedBefore,
  isHeldByComprehension,
  isHeldByLoop,
  isHiddenAt,
  isInFlawedPreserve,
  isLeftToCallers,
  isOfManagedMemory,
  isPreservedAt,
  isResultOfCconvert,
  isStoredForCaller,
  isTakenAgain,
  isUnusedAt,
  type JuliaNode,
  julia,
  localOf,
  type MaybeNode,
  macroOf,
  nameOf,
  needsNoRoot,
  needsOwner,
  rootsOf,
  usesOfAddress,
} from "../../parsers/julia/index.ts";
import { defineRule, groupBy, quote, type Report, surround } from "../../src/core/index.ts";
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
call. The rule also reports the address of a function's own new array that is returned or stored while the array is not.

A pointer field of an object with a finalizer counts too, read directly or by an accessor. It is reported where an
\`unsafe_\` function reads or writes through it. It is also reported where it is passed on although the function built the
object, or preserves other such objects and not this one, or the file preserves objects of that type more often than not.

A \`cconvert\` method that returns the bare address of its argument is reported, because \`ccall\` roots only that result.
So is a helper that gives \`cconvert\` its result as \`to_type(pointer(x))\`. Return the object from \`cconvert\`, and take
the pointer in \`unsafe_convert\`.

Where a function uses the address of one variable several times, a use is only \`info\` if a path from it leads to a
later one that is an error. One \`GC.@preserve\` around them all mends them. An element of a collection is only \`info\`
inside a loop that goes on iterating over the collection, unless that may be a lazy iterator such as \`eachline(io)\`.
The same goes for a variable that a comprehension captures to compute each element.

The finding is only \`info\` outside functions, in tests, docs, benchmarks and examples, in a source file that its
package does not include, in a function named \`..._old\`, and for a field that no struct of the package declares.
So it is for a parameter in these cases:

- The function is internal and each caller keeps the argument alive, or it is a \`do\` block.
- The memory is in one of its fields, as in \`pointer(reader.buffer)\`, since callers keep such a struct between calls.
  The \`data\`, \`parent\` or \`string\` of a wrapper does not count.
- It is what a function whose name ends in \`!\` changes for its caller: the parameter that it returns, or else the first
  that is not a pointer.
- Its \`pointer_from_objref\` is only handed to C, which needs the object for longer than this call.
- It has no declared type and goes to \`unsafe_convert\`, so it may be a pointer already.
- It has a finalizer, and its pointer goes straight to \`unsafe_load\`.`,
    exempt: [
      "`x`, what it is a part of, or something that holds it is named by a surrounding `@preserve`, is itself an argument of the call, or is used after it. `length`, `size`, `sizeof` and taking an address are not uses.",
      "`x` is a global, a module, a `Symbol`, a pointer from C or the argument of a finalizer, or was stored earlier in a field, a global or a parameter, as a value or as a key.",
      "`x` is declared with a type that is not one of Base's and gets no finalizer, except under `pointer_from_objref`.",
      "The address is only compared, hashed, printed, used as a key or freed, here or in the callee. The address of an object that the function was given may also be returned or stored, also by `unsafe_store!` into the caller's memory.",
      "Methods of `pointer` and `unsafe_convert`, other uses in `cconvert`, GPU kernels, and what `julia/ineffective-preserve` reports.",
    ],
    fix: `Wraps the call in \`GC.@preserve(x, ...)\`, if the address is taken in its arguments. It is unsafe in quoted code and
anywhere inside a macro that extlint does not know, which may take the call apart. There is none for an address that
passes through a variable, for the result of a call, for an \`x\` that may be unassigned, or where \`GC\` is not Base's.`,
    bad: { "text.jl": "text(bytes) = unsafe_string(pointer(bytes))\n" },
    good: { "text.jl": "text(bytes) = GC.@preserve bytes unsafe_string(pointer(bytes))\n" },
  },
  // Any call may be of a function that returns an address.
  triggers: /\(/,
  checkFile({ model, report }) {
    const taken = addressesIn(model);
    const converted = taken.filter((address) => isResultOfCconvert(address) && isOfManagedMemory(address));
    for (const address of converted) report(describeConversion(address));
    const unrooted = taken.flatMap((address) => (converted.includes(address) ? [] : (hazardOf(address) ?? [])));
    for (const { address, exit } of unrooted) if (exit) report(describeEscape(address, exit));
    const used = unrooted.flatMap(({ address, use }) => (use ? { address, use } : []));
    const harmful = used.filter(({ address, use }) => !isLikelyHarmless(address, use)).map(({ address }) => address);
    const harmfulByVariable = groupBy(harmful, ({ source }) => localOf(source));
    const fails = (address: Address, { node }: Dereference) => {
      const others: readonly Address[] = harmfulByVariable.get(localOf(address.source)) ?? [];
      return others.includes(address) && !others.some((later) => isTakenAgain(address, node, later));
    };
    for (const [call, together] of groupBy(used, ({ use }) => use.node)) {
      const addresses = together.map(({ address }) => address);
      for (const { address, use } of together) {
        const { at, source, node } = address;
        const name = variableHolding(source)?.text;
        report({
          at,
          severity: fails(address, use) ? undefined : "info",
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

/** The first use of an address that its object may not live to see, or else the place where it outlives the object. */
function hazardOf(address: Address): { address: Address; use?: Dereference | undefined; exit?: MaybeNode } | undefined {
  const { node, source, by, isMany } = address;
  if (!rootsOf(source, node)) return undefined;
  const uses = usesOfAddress(node, isMany ? "container" : "pointer", (call) => isPreservedAt(source, call));
  const use = uses.dereferences.find(
    (each) =>
      (by !== "field" || needsOwner(address, each)) &&
      !isAliveAt(source, each) &&
      !isInFlawedPreserve(each.node) &&
      !isStoredForCaller(address, each),
  );
  const exit = use ? undefined : escapeOf(address, uses);
  const counts = (use ?? exit) && !isInFlawedPreserve(node) && !needsNoRoot(node) && isOfManagedMemory(address);
  return counts ? { address, use, exit } : undefined;
}

function describeConversion({ at, source }: Address): Report {
  return {
    at,
    message: `\`ccall\` keeps only the result of \`cconvert\` alive, and that is a bare pointer, so ${quote(source.text)} can be freed during the call.`,
    advice: "Return the object from `cconvert`, and take its pointer in `unsafe_convert`.",
    noFixBecause: "the conversion has to be split into two methods",
  };
}

function describeEscape({ at, source, node }: Address, exit: JuliaNode): Report {
  return {
    at,
    severity: isUnusedAt(at) ? "info" : undefined,
    message: `The address of ${quote(source.text)} is kept, but the object is not, so its memory can be freed while the address is still in use.`,
    advice: "Keep the object wherever its address is kept, or preserve it for as long as the address is used.",
    related: exit.contains(node) ? [] : [{ at: exit, label: "the address is kept here" }],
    noFixBecause: "only you know for how long the address is used",
  };
}

/** Code outside functions is hardly optimised. An unknown field may wrap memory from C, but Base's `data` does not. */
function isLikelyHarmless(address: Address, use: Dereference): boolean {
  const { node, source } = address;
  const isUnknownField =
    source.is("field_expression") && nameOf(source) !== "data" && annotationsOfField(source).length === 0;
  return (
    isUnknownField ||
    functionsAround(node).length === 0 ||
    isUnusedAt(node) ||
    isHeldByLoop(source, use.node) ||
    isHeldByComprehension(address, use.node) ||
    isLeftToCallers(address, use)
  );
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
