import {
  flawOfPreserve,
  isAssignedBefore,
  isDiscarded,
  type JuliaNode,
  julia,
  localNamed,
  localOf,
  type MacroCall,
  macroOf,
  type PreserveFlaw,
  TUPLES,
} from "../../parsers/julia/index.ts";
import { defineRule, insertBefore, quote, type Report, replace } from "../../src/core/index.ts";
import { type FixOffer, whyRewriteIsUnsafe } from "./shared/fixes.ts";

export default defineRule({
  id: "julia/ineffective-preserve",
  language: julia,
  severity: "error",
  fixes: "safe",
  docs: {
    summary: `A \`GC.@preserve\` keeps nothing alive.`,
    why: `\`GC.@preserve\` keeps the variables that it names alive while its last argument runs. Three spellings look right, run
without complaint and protect nothing, so the memory can be freed while it is read:

- \`GC.@preserve a, b, begin ... end\` has one argument, a tuple. \`GC.@preserve begin ... end\` names nothing either.
- \`GC.@preserve p ...\` names a pointer, and not the object that it points into.
- \`p = GC.@preserve x pointer(x)\` has ended before the pointer is used.`,
    exempt: [
      "The call form, `GC.@preserve(a, b, f())`, and names that are spliced in with `$`.",
      "A name that holds a `Ref` or the result of `cconvert`.",
      "A pointer whose owner is a global, or is named by this or a surrounding `@preserve`.",
    ],
    fix: `Drops the commas, if all items but the last are variables. That is safe where the value is not used, and unsafe
elsewhere, because the value was a tuple. Adds the owner of a named pointer, which is safe, if it is a variable that is
assigned once and on every path. A preserve that ends too early has no fix.`,
    bad: {
      "peek.jl": `function peek(bytes)
    p = pointer(bytes)
    GC.@preserve p unsafe_load(p)
end
`,
    },
    good: {
      "peek.jl": `function peek(bytes)
    p = pointer(bytes)
    GC.@preserve bytes unsafe_load(p)
end
`,
    },
  },
  triggers: /@(?:\w+\.)*preserve/,
  visit: {
    macrocall_expression(node, { report }) {
      const macro = macroOf(node, "@preserve");
      const flaw = macro && flawOfPreserve(node);
      if (macro && flaw) report({ at: macro.nameNode, ...describe(flaw, macro) });
    },
  },
});

function describe(flaw: PreserveFlaw, macro: MacroCall): Omit<Report, "at"> {
  if (flaw.kind === "no names") {
    const cause = flaw.only.is(...TUPLES) ? "The commas make its arguments one tuple" : "It names no variable";
    return {
      message: `${cause}, so this \`@preserve\` keeps nothing alive.`,
      advice: "Name the variables before the code, with spaces between them.",
      ...dropCommas(macro, flaw.only),
    };
  }
  const owner = quote(flaw.address.source.text);
  if (flaw.kind === "names pointer") {
    return {
      message: `${quote(flaw.name.text)} is only an address, so preserving it does not keep ${owner} alive.`,
      advice: `Name ${owner} in the \`@preserve\`.`,
      related: [{ at: flaw.address.node, label: "address taken here" }],
      ...addOwner(macro, flaw.name, flaw.address.source),
    };
  }
  return {
    message: `This \`@preserve\` ends before the address of ${owner} is used, so the memory can be freed by then.`,
    advice: "Put the `@preserve` around the code that uses the address.",
    related: [{ at: flaw.use, label: "the address is still needed here" }],
    noFixBecause: "the `@preserve` has to move to where the address is used",
  };
}

function dropCommas({ node }: MacroCall, list: JuliaNode): FixOffer {
  const items = list.is("open_tuple") ? list.children : [];
  const gaps = items.slice(1).map((item, index) => node.file.at(items[index]?.end ?? 0, item.start));
  // Among a macro's arguments, the spaces around an operator can split an expression in two.
  const code = items.at(-1);
  const isClosed =
    code?.is("call_expression", "macrocall_expression", "parenthesized_expression") || code?.token("end");
  const isPlain = isClosed && items.slice(0, -1).every((item) => item.is("identifier"));
  if (gaps.length === 0 || !isPlain || list.end !== code?.end)
    return { noFixBecause: "it is not a list of variables and one expression" };
  if (gaps.some((gap) => node.file.slice(gap).includes("#")))
    return { noFixBecause: "a comment stands between the names" };
  return {
    fix: {
      title: "Drop the commas",
      edits: gaps.map((gap) => replace(gap, " ")),
      unsafeBecause: isDiscarded(node) && node.parent?.parent ? whyRewriteIsUnsafe(node) : "the value was a tuple",
    },
  };
}

function addOwner({ node }: MacroCall, pointer: JuliaNode, owner: JuliaNode): FixOffer {
  const local = localOf(owner);
  const isInScope = local !== undefined && localNamed(owner.text, node) === local;
  if (!isInScope || local.writes.length !== 1 || !isAssignedBefore(local, pointer)) {
    return { noFixBecause: `${quote(owner.text)} is not a variable that always has the same value here` };
  }
  const separator = pointer.parent?.is("argument_list") ? ", " : " ";
  return {
    fix: {
      title: `Preserve ${quote(owner.text)} too`,
      edits: [insertBefore(pointer, owner.text + separator)],
      unsafeBecause: whyRewriteIsUnsafe(node),
    },
  };
}
