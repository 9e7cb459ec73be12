import {
  allocatesArray,
  annotationOf,
  bare,
  type Call,
  callGiven,
  callOf,
  callsLocal,
  follow,
  functionsAround,
  isConstructorName,
  type JuliaNode,
  julia,
  keeperAt,
  keywordOf,
  localOf,
  MANAGED_TYPES,
  type MaybeNode,
  macrosAround,
  ownersOf,
  returnedBy,
  TUPLES,
  typesOf,
  uncast,
} from "../../parsers/julia/index.ts";
import { defineRule, quote, replace } from "../../src/core/index.ts";

const POINTER = /\bpointer\b/;

export default defineRule({
  id: "julia/unsafe-wrap-gc-memory",
  language: julia,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "`unsafe_wrap` takes ownership of a Julia array's memory, or outlives that array.",
    why: `\`unsafe_wrap(Array, pointer(x), n)\` makes a second array over the memory of \`x\`, and does not keep \`x\` alive.

- With \`own = true\` the garbage collector calls \`free\` on memory that \`malloc\` never gave out, and the process crashes.
- Returned from the function that allocated \`x\`, the array outlives its memory and shows whatever is put there next.

Use \`reshape\`, \`reinterpret\` or \`view\`, which keep their parent alive, or copy the result under \`GC.@preserve x\`.`,
    exempt: [
      "Memory from C, also behind an array that wraps it or a type with its own `pointer` method.",
      "The `unsafe_wrap` of another array type, such as a GPU's.",
      "A result that is copied or consumed in the function.",
      "An `x` that is returned too, stored somewhere or captured by a closure.",
    ],
    fix: "Changes `own = true` to `own = false`. It is unsafe: `x` must then be kept alive for as long as the result is used. A result that escapes has none.",
    bad: { "weights.jl": "function weights(n)\n    w = ones(n, n)\n    unsafe_wrap(Array, pointer(w), n * n)\nend\n" },
    good: { "weights.jl": "function weights(n)\n    w = ones(n, n)\n    reshape(w, n * n)\nend\n" },
  },
  triggers: /unsafe_wrap/,
  worthParsing: (model, { index }) => model.mayMentionAround(index, POINTER),
  visit: {
    call_expression(node, { report }) {
      const wrap = callOf(node, "unsafe_wrap");
      const pointer = wrap && uncast(wrap.args[1]).flatMap((origin) => callOf(origin, "pointer") ?? [])[0];
      const source = bare(pointer?.args[0]);
      if (!wrap || !pointer || !source || !makesArray(wrap) || isForeign(pointer, source)) return;
      const own = keywordOf(wrap, "own");
      if (own && follow(own)?.text === "true") {
        const escapes = outlives(node, source);
        const setting = own.fieldName === "right" ? "false" : "own = false";
        report({
          at: wrap.callee,
          message: `With \`own = true\`, Julia will \`free\` the memory of ${quote(source.text)}, which the garbage collector owns, and crash.`,
          advice: "Pass `own = false` and keep the array alive with `GC.@preserve`, or use `reshape` or `reinterpret`.",
          noFixBecause: "the result would still outlive the array",
          fix: escapes
            ? undefined
            : {
                title: "Pass `own = false`",
                edits: [replace(own, setting)],
                unsafeBecause: `${quote(source.text)} must stay alive for as long as the result is used`,
              },
        });
      } else if (outlives(node, source)) {
        report({
          at: wrap.callee,
          message: `The returned array points into ${quote(source.text)}, which can be freed as soon as this function returns.`,
          advice: "Return a `reshape`, a `reinterpret` or a copy of the array.",
          noFixBecause: "the right replacement depends on the element type and the shape",
        });
      }
    },
  },
});

/** The `unsafe_wrap` of another array type, such as a GPU's, has its own rules of ownership. */
function makesArray({ args: [type] }: Call): boolean {
  return typesOf(type).some(({ name }) => ["Array", "Vector", "Matrix", "Memory"].includes(name));
}

function isForeign(pointer: Call, source: JuliaNode): boolean {
  const declared = typesOf(annotationOf(source));
  const hasOwnMethod = declared.length > 0 && !declared.some(({ name }) => MANAGED_TYPES.includes(name));
  return callsLocal(pointer) || hasOwnMethod || ownersOf(source).some((owner) => callOf(owner, "unsafe_wrap", "mmap"));
}

/** Whether the wrapper is returned by the function that allocated the array, and the array is left behind. */
function outlives(wrapper: JuliaNode, source: JuliaNode): boolean {
  const [definition] = functionsAround(wrapper);
  const owners = ownersOf(source);
  const allocation = owners.at(-1);
  if (!definition || !allocation || !definition.node.contains(allocation) || !allocatesArray(allocation)) return false;
  const returned = returnedBy(definition).flatMap(itemsOf);
  const isKept = (read: JuliaNode) =>
    functionsAround(read)[0] !== definition || isStored(read) || returned.some((item) => ownersOf(item).includes(read));
  const reads = owners.flatMap((owner) => localOf(owner)?.reads ?? []).filter((read) => !owners.includes(read));
  return returned.some((item) => sharesMemory(item, wrapper)) && !reads.some(isKept);
}

/** Indexing copies, unlike the views and variables that lead to an array. */
function sharesMemory(value: JuliaNode, wrapper: JuliaNode): boolean {
  const owners = ownersOf(value);
  return (
    owners.includes(wrapper) &&
    !owners.some((owner) => owner.is("index_expression") && macrosAround(owner, "@view", "@views").length === 0)
  );
}

/** A value, and its items if it is a tuple. */
function itemsOf(value: MaybeNode): JuliaNode[] {
  const node = follow(value);
  const items = node?.is(...TUPLES) ? node.children : [];
  return [...(value ? [value] : []), ...items.map((item) => (item.is("assignment") && item.field("right")) || item)];
}

function isStored(read: JuliaNode): boolean {
  return (
    keeperAt(read) !== false ||
    callGiven(read, "finalizer") !== undefined ||
    isConstructorName(callGiven(read)?.name ?? "")
  );
}
