import {
  allocatesArray,
  bare,
  type Call,
  callGiven,
  callOf,
  castsAround,
  definitionOf,
  foreignCallGiven,
  hasOwnPointerMethod,
  isAssignedBefore,
  isHiddenAt,
  isPreservedAt,
  isSameVariable,
  type JuliaNode,
  julia,
  type Local,
  liveAfter,
  localOf,
  macroGiven,
  ownersOf,
  QUOTES,
} from "../../parsers/julia/index.ts";
import { defineRule, oncePer, quote, type Report, spanContains, surround } from "../../src/core/index.ts";

const CONSUMERS = ["load", "store!", "string", "copyto!", "read", "write"].map((verb) => `unsafe_${verb}`);
const STRING_MAKERS = ["string", "String", "join", "uppercase", "lowercase", "replace", "reverse", "transcode"];
/** The compiler answers these without the object, which may be gone by then. */
const NOT_USES = ["length", "size", "sizeof", "pointer"];

export default defineRule({
  id: "julia/unrooted-pointer",
  language: julia,
  severity: "error",
  fixes: "safe",
  docs: {
    summary: "`pointer(x)` is used while nothing keeps `x` alive.",
    why: `A raw pointer does not root its object. After the last use of \`x\` the compiler may free it, keep it on the stack
or drop the stores into it, and the call then sees other bytes. Code that worked on Julia 1.10 gives wrong results on
1.12, which optimises arrays further. Wrap the call in \`GC.@preserve x\`, or pass \`x\` itself to \`ccall\`.

The rule reports \`pointer(x, ...)\`, perhaps cast or offset, as an argument of \`ccall\`, \`@ccall\`, \`unsafe_load\`,
\`unsafe_store!\`, \`unsafe_string\`, \`unsafe_copyto!\`, \`unsafe_read\` or \`unsafe_write\`.`,
    exempt: `- \`x\`, or the object that it is a view or a field of, is named by a surrounding \`@preserve\`, is itself an argument of
  the call, or is used after it. \`length\`, \`size\`, \`sizeof\` and \`pointer\` are not uses.
- \`x\` is a global, a field, or a parameter whose type is not one of Base's.

A pointer that is stored in a variable before it is used is not followed.`,
    fix: `Wraps the call in \`GC.@preserve(x, ...)\`. It is unsafe where the call is the argument of a macro, with no \`begin\`,
function or loop between: \`@inferred\` and \`@invoke\` accept only a call. There is none for the result of a call, for
an \`x\` that may be unassigned, or where \`GC\` is not Base's.`,
    bad: { "text.jl": "text(bytes) = unsafe_string(pointer(bytes))\n" },
    good: { "text.jl": "text(bytes) = GC.@preserve bytes unsafe_string(pointer(bytes))\n" },
  },
  triggers: /\bpointer\(/,
  worthParsing: (model, { index }) => model.regionHas(index, /call\b|unsafe_(?:load|store|string|copyto|read|write)/),
  visit: {
    call_expression(node, { report }) {
      const use = unrootedUse(node);
      if (!use) return;
      const { source, consumer } = use;
      const name = quote(source.text);
      report({
        at: use.pointer.callee,
        anchor: consumer.start,
        message: `Nothing keeps ${name} alive while its pointer is in use, so the call can read or write freed memory.`,
        advice: source.is("identifier")
          ? `Wrap the call in ${quote(`GC.@preserve ${source.text}`)}.`
          : "Assign the value to a variable, and wrap the call in `GC.@preserve`.",
        ...fixFor(source, consumer),
      });
    },
  },
});

function unrootedUse(node: JuliaNode): { pointer: Call; source: JuliaNode; consumer: JuliaNode } | undefined {
  const pointer = callOf(node, "pointer");
  const source = bare(pointer?.args[0]);
  if (!pointer || !source || !(localOf(source) || callOf(source))) return undefined;
  const [given] = castsAround(node).flatMap((argument) => consumerOf(argument) ?? []);
  if (!given) return undefined;
  const { node: consumer, values } = given;
  const isAlive = (variable: JuliaNode) => {
    const local = localOf(variable);
    if (!local) return true;
    return (
      isPreservedAt(node, variable) ||
      values.some((value) => isSameVariable(value, variable)) ||
      isUsedAfter(local, consumer)
    );
  };
  const owners = ownersOf(source);
  // An unknown function may well give a part of its argument.
  const opaque =
    allocatesArray(owners.at(-1)) || callOf(owners.at(-1), ...STRING_MAKERS) ? undefined : callOf(owners.at(-1));
  if (opaque?.args.some((value) => value.is("identifier") && isPreservedAt(node, value))) return undefined;
  if (owners.some((owner) => owner.is("identifier") && isAlive(owner)) || hasOwnPointerMethod(pointer))
    return undefined;
  return { pointer, source, consumer };
}

function consumerOf(argument: JuliaNode): { node: JuliaNode; values: readonly JuliaNode[] } | undefined {
  const call = callGiven(argument, ...CONSUMERS);
  return call ? { node: call.node, values: call.args } : foreignCallGiven(argument);
}

const realUses = oncePer((local: Local) => local.reads.filter((read) => !callGiven(read, ...NOT_USES)));

function isUsedAfter(local: Local, consumer: JuliaNode): boolean {
  const later = liveAfter(local, consumer);
  return realUses(local).some((use) => !consumer.contains(use) && later.some((code) => spanContains(code, use.start)));
}

function fixFor(source: JuliaNode, consumer: JuliaNode): Pick<Report, "fix" | "noFixBecause"> {
  const obstacle = whyNotPreservable(source, consumer);
  if (obstacle) return { noFixBecause: obstacle };
  if (isHiddenAt("GC", consumer)) return { noFixBecause: "`GC` may not be Base's module here" };
  const sources = consumer.findAll("call_expression").flatMap((node) => {
    const use = unrootedUse(node);
    return use?.consumer === consumer && !whyNotPreservable(use.source, consumer) ? [use.source.text] : [];
  });
  const names = [...new Set(sources)].join(", ");
  const macro = macroReceiving(consumer);
  return {
    fix: {
      title: `Add ${quote(`GC.@preserve ${names.replaceAll(",", "")}`)}`,
      edits: surround(consumer, `GC.@preserve(${names}, `, ")"),
      unsafeBecause: macro && `${quote(macro)} may accept only a plain call`,
    },
  };
}

function whyNotPreservable(source: JuliaNode, consumer: JuliaNode): string | undefined {
  const local = localOf(source);
  if (!local) return "the value has no name to preserve it by";
  if (callOf(consumer, "unsafe_store!")?.args[1]?.contains(source))
    return "the pointer is stored, and outlives the call";
  const isAssigned = isAssignedBefore(local, consumer) && !local.writes.some((write) => consumer.contains(write.name));
  return isAssigned ? undefined : `${quote(source.text)} may be unassigned before the call`;
}

/** The macro that gets the call as an expression, which it may take apart. */
function macroReceiving(call: JuliaNode): string | undefined {
  for (const node of [call, ...call.ancestors()]) {
    if (node.is("compound_statement", "for_statement", "while_statement", ...QUOTES) || definitionOf(node)) break;
    const macro = macroGiven(node);
    if (macro) return macro.name;
  }
  return undefined;
}
