import {
  annotationOf,
  assignmentTo,
  type ContainerKind,
  callGiven,
  callOf,
  isBroadcast,
  isVariable,
  type JuliaNode,
  julia,
  kindHeldBy,
  localNamed,
  localOf,
  plain,
  soleAssignment,
  threadedLoopOf,
} from "../../parsers/julia/index.ts";
import { defineRule, quote, type Report, replace } from "../../src/core/index.ts";
import { canRace, threadMacroPattern } from "./shared/threaded-loops.ts";

const RESIZERS = "push! append! pop! delete! pushfirst! popfirst! prepend! insert! deleteat! union! merge! get!".split(
  " ",
);

export default defineRule({
  id: "julia/threads-shared-container",
  language: julia,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "The body of a `@threads` loop grows a shared collection, or stores into a shared `BitArray`.",
    why: `\`Vector\`, \`Set\` and \`Dict\` are not thread-safe. Concurrent calls of \`push!\`, \`append!\`, \`pop!\`, \`delete!\` and their
kin, or of \`d[k] = v\` on a \`Dict\`, lose entries, throw or corrupt memory. A \`BitArray\` packs 64 elements into one word,
so stores to different elements race too.

Fill one collection for each chunk and merge them afterwards, or take a lock. For bits, use an \`Array{Bool}\`.`,
    exempt: `- Changes under \`lock\` or \`@lock\`, or that only one iteration reaches.
- Collections built in the body, and elements of an outer one: \`push!(rows[i], x)\`.
- A \`Channel\`, and any variable whose kind no constructor or declared type shows.
- Reads, and stores into the elements of an \`Array\`.`,
    fix: "Builds bits with `fill(false, n)` or `fill(true, n)`. It is unsafe: the type changes, and the array takes eight times the memory. Other collections have none.",
    bad: {
      "primes.jl": `function matching(test, xs)
    kept = Int[]
    Threads.@threads for i in eachindex(xs)
        test(xs[i]) && push!(kept, i)
    end
    kept
end
`,
    },
    good: {
      "primes.jl": `function matching(test, xs)
    keep = fill(false, length(xs))
    Threads.@threads for i in eachindex(xs)
        keep[i] = test(xs[i])
    end
    findall(keep)
end
`,
    },
  },
  triggers: threadMacroPattern,
  visit: {
    macrocall_expression(node, { settings, report }) {
      const threaded = threadedLoopOf(node, settings);
      if (!threaded) return;
      for (const name of threaded.body.findAll("identifier")) {
        const call = callGiven(name, ...RESIZERS, "setindex!");
        const isChanged = call?.args.find((argument) => !argument.is("do_clause")) === name;
        const at = isChanged ? call?.callee : storeInto(name);
        const scope = localOf(name)?.scope;
        if (!at || !isVariable(name) || (scope && threaded.loop.contains(scope))) continue;
        const kind = kindHeldBy(name);
        const isStore = !isChanged || call?.name === "setindex!";
        if (!kind || (isStore && kind === "Array") || !canRace(name, threaded)) continue;
        report({ at, ...(isStore && kind === "BitArray" ? describeBits(name) : describeGrowth(name, kind)) });
      }
    },
  },
});

/** The `x[...]` of `x[...] = v`. */
function storeInto(name: JuliaNode): JuliaNode | undefined {
  const element = name.fieldName === "value" && name.parent?.is("index_expression") ? name.parent : undefined;
  const assignment = element && assignmentTo(element);
  // `d[k] .= v` changes the value that a Dict holds, and not the Dict.
  return assignment && !(isBroadcast(assignment) && kindHeldBy(name) === "Dict") ? element : undefined;
}

function describeGrowth(name: JuliaNode, kind: ContainerKind): Omit<Report, "at"> {
  return {
    message: `All threads change the ${kind === "Array" ? "Vector" : kind} ${quote(name.text)} at once, which loses entries or corrupts it.`,
    advice: "Fill one collection for each chunk and merge them after the loop, or take a lock.",
    noFixBecause: "the loop needs restructuring",
  };
}

function describeBits(name: JuliaNode): Omit<Report, "at"> {
  const described = {
    message: `${quote(name.text)} packs 64 elements into a word, so threads that store different elements lose each other's stores.`,
    advice: "Use an `Array{Bool}`, such as `fill(false, n)`.",
  };
  const call = callOf(plain(soleAssignment(name)?.value));
  const [first, second] = call?.args ?? [];
  const size = first?.text === "undef" ? second : call && ["falses", "trues"].includes(call.name) ? first : undefined;
  if (!call || !size || annotationOf(name) || localNamed("fill", call.node)) {
    return { ...described, noFixBecause: "its type does not come from one `falses`, `trues` or `undef` constructor" };
  }
  const filled = `fill(${call.name === "trues"}, `;
  return {
    ...described,
    fix: {
      title: `Build it with \`${filled}...)\``,
      edits: [replace(size.file.at(call.node.start, size.start), filled)],
      unsafeBecause: "other code may need a `BitArray`",
    },
  };
}
