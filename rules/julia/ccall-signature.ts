import { basename } from "node:path";
import type { CType, Prototype } from "../../parsers/cpp/index.ts";
import {
  cTypeOf,
  FOREIGN_CALL,
  type ForeignCall,
  follow,
  foreignCallOf,
  integerOf,
  isDiscarded,
  isForWindows,
  type JuliaModel,
  type JuliaNode,
  julia,
  type MaybeNode,
  mayHavePrototype,
  prototypeFor,
  spellInJulia,
} from "../../parsers/julia/index.ts";
import { defineRule, quote, type Report, type RuleContext, replace } from "../../src/core/index.ts";

export default defineRule({
  id: "julia/ccall-signature",
  language: julia,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A type in a `ccall` differs in width or kind from the C prototype.",
    why: `Nothing checks a \`ccall\` against the function that it calls. \`strcmp\` declared to return \`Int\` gives 4294967295 in place
of -1, \`Cfloat\` for a \`double\` passes noise, and \`Ref{Cint}\` for a \`size_t*\` lets C write past the variable.

The rule compares the result, the arguments and what they point to with the prototype in the repository's own headers,
typedefs and aliases resolved, or in a built-in table of common functions of the C library. Widths are those of 64-bit
Linux and macOS.

The finding is only \`info\` where a 64-bit integer is read as a 32-bit one, since values that fit arrive intact: a
\`long\` result that is declared \`Cint\`, or an \`Int\` for an \`int\` among the first eight arguments. So it is
for a 32-bit argument in place of a 64-bit one, if its value is a constant that is not negative.`,
    exempt: [
      "Differences of sign alone, a pointer for an integer of its width, and `Ptr{Cvoid}` or `void*` for any pointer.",
      "A result that is declared `Cvoid` or is not used, and what a `C_NULL` argument would point to.",
      "Types that cannot be resolved, structs and enums.",
      "Functions with conflicting prototypes, as under `#if`, or with another number of parameters.",
      "Calls in a branch for Windows.",
    ],
    fix: "Writes the C type. It is unsafe: the result changes type, or an argument may no longer fit. A pointer's target has none, since the memory behind it must change too.",
    bad: { "order.jl": "sorts_before(a, b) = ccall(:strcmp, Int, (Cstring, Cstring), a, b) < 0\n" },
    good: { "order.jl": "sorts_before(a, b) = ccall(:strcmp, Cint, (Cstring, Cstring), a, b) < 0\n" },
  },
  triggers: FOREIGN_CALL,
  worthParsing: (model, { index }) => mayHavePrototype(model, index),
  visit: { call_expression: check, macrocall_expression: check },
});

function check(node: JuliaNode, { report }: RuleContext<JuliaModel>): void {
  const call = foreignCallOf(node);
  const prototype = call && prototypeFor(call);
  if (!call || !prototype || isForWindows(call)) return;
  const { parameters, isVariadic } = prototype;
  if (isVariadic ? call.args.length < parameters.length : call.args.length !== parameters.length) return;
  if (!isDiscarded(node) && differs(cTypeOf(call.returnType), prototype.returns)) {
    const severity = keepsLowBits(prototype.returns, cTypeOf(call.returnType)) ? "info" : undefined;
    report({ ...describe(call, prototype, call.returnType, prototype.returns, "returns"), severity });
  }
  for (const [index, { type, value }] of call.args.slice(0, call.fixedCount).entries()) {
    const [expected, declared] = [parameters[index], cTypeOf(type)];
    const isNull = declared.kind === "pointer" && expected?.kind === "pointer" && value?.text === "C_NULL";
    if (!expected || isNull || !differs(declared, expected)) continue;
    const arrives = keepsLowBits(declared, expected) || (keepsLowBits(expected, declared) && isFixedCount(value));
    const severity = index < REGISTER_ARGUMENTS && arrives ? "info" : undefined;
    report({ ...describe(call, prototype, type, expected, "takes"), severity });
  }
}

/** Apple Silicon packs further arguments on the stack, where a wrong width moves those behind it. */
const REGISTER_ARGUMENTS = 8;

/** A 64-bit integer that is read as a 32-bit one keeps its value, as long as that fits. */
function keepsLowBits(sent: CType, read: CType): boolean {
  return sent.kind === "integer" && read.kind === "integer" && sent.bits === 64 && read.bits === 32;
}

/** Loading a constant into half of a register clears the other half, which is right unless it is negative. */
function isFixedCount(value: MaybeNode): boolean {
  return integerOf(follow(value, { globals: true })) !== undefined;
}

function differs(declared: CType, expected: CType): boolean {
  if (declared.kind === "pointer" && expected.kind === "pointer") return differs(declared.to, expected.to);
  const [a, b] = [layoutOf(declared), layoutOf(expected)];
  return a !== undefined && b !== undefined && a !== b;
}

function layoutOf(type: CType): string | undefined {
  if (type.kind === "pointer") return "integer 64";
  return "bits" in type ? `${type.kind} ${type.bits}` : undefined;
}

function spellInC(type: CType): string {
  if (type.kind === "pointer") return `${spellInC(type.to)}*`;
  return "name" in type ? type.name : "void";
}

const COSTS = { returns: "the result can be garbage", takes: "it can be given a wrong value" };

function describe(
  call: ForeignCall,
  { header }: Prototype,
  type: JuliaNode,
  expected: CType,
  verb: "returns" | "takes",
): Report {
  const isPointee = expected.kind === "pointer" && cTypeOf(type).kind === "pointer";
  const right = spellInJulia(expected);
  const cost = isPointee ? "memory is read or written with the wrong layout" : COSTS[verb];
  return {
    at: type,
    anchor: call.node.start,
    message: `\`${call.name}\` ${verb} \`${spellInC(expected)}\` ${header ? `in ${basename(header)}` : "in the C library"}, not ${quote(type.text)}, so ${cost}.`,
    advice: `Declare it as \`${right}\`${isPointee ? ", and give it memory of that type" : ""}.`,
    noFixBecause: "the memory that it points to must change too",
    fix: isPointee
      ? undefined
      : {
          title: `Use \`${right}\``,
          edits: [replace(type, right)],
          unsafeBecause: verb === "returns" ? "the result changes type" : "the argument is converted differently",
        },
  };
}
