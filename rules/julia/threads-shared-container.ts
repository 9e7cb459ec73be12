import {
  annotationOf,
  type ContainerRace,
  callOf,
  containerRacesIn,
  globalRacesIn,
  type JuliaNode,
  julia,
  localNamed,
  plain,
  sharedWorkspacesIn,
  soleAssignment,
} from "../../parsers/julia/index.ts";
import { defineRule, quote, type Report, replace } from "../../src/core/index.ts";
import { SIDE_CODE_NOTE, severityAt } from "./shared/side-code.ts";

export default defineRule({
  id: "julia/threads-shared-container",
  language: julia,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: `Parallel code grows a shared collection, updates the same elements, or shares a scratch array.`,
    why: `\`Vector\`, \`Set\` and \`Dict\` are not thread-safe. Concurrent calls of \`push!\`, \`append!\`, \`pop!\`, \`delete!\` and their
kin, or of \`d[k] = v\` on a \`Dict\`, lose entries, throw or corrupt memory. A \`BitArray\` packs 64 elements into one word,
so stores to different elements race too, and so do those that fill a \`spzeros\`. The change may be made by a function
of the package, also to a field of a struct that the threads share. Threads also race when they update one field, as in \`stats.count += 1\`, or a global, when they \`seek\`
in one stream, and when they draw from one \`MersenneTwister\`, \`Xoshiro\` or \`StableRNG\`.

Plain arrays race where iterations meet in one element, by \`a[k] += v\`, \`a[k] = max(a[k], v)\` or \`push!(a[k], v)\`, at any
depth of indices and fields. They meet where:

- no index varies with the iteration;
- the index is rounded from data, or is read from data and a literal is added, as in a histogram;
- the index runs over an inner range with one fixed end, as \`j\` does in \`for j in i+1:n\`;
- the body changes both its own element, \`a[i]\`, and that of a neighbour that it reads from data.

Arrays also race where each iteration overwrites one outer array, or stores a value of its own in the same element or field, and then reads it.

Such a work array is followed into the functions that the loop calls, also as a field of a shared struct. It is reported
in the function that takes it out of the struct, or else in the loop. Where a function has several methods, each one that
uses the argument must overwrite it, or a field of it, and then read that.

A global collection, such as a cache or a work array, is reported in the function that changes it without a lock, if a
parallel body calls that function, directly or through others. Each call on the way must have only one method to reach.

The rule reads the bodies of \`@threads\`, \`@floop\`, \`@tasks\` and \`@batch\`, a function that is written in a call of
\`tforeach\`, \`tmap\`, \`ThreadsX.map\` or a parallel \`map\` of the package's own, and
the body of a \`Threads.@spawn\` that a loop, a
comprehension, \`map\` or \`foreach\` starts and does not wait for. Fill one collection for each chunk and merge them afterwards, or take a lock.

${SIDE_CODE_NOTE}`,
    exempt: [
      "Changes under a lock, also one that a helper takes, under `@atomic`, or that only one iteration reaches.",
      "Collections built in the body, and the views and elements that an iteration chooses: `push!(rows[i], x)`.",
      "A `Channel`, and growth of a variable whose kind no constructor, caller or declared type shows.",
      "A store into a `Dict` under a key that the function has put in before the loop.",
      "A scatter of computed values, `a[order[i]] += w[i]`, which is often one-to-one.",
      "`@async`, and the `@spawn` of other modules.",
    ],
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
  // The loop can be in another file.
  triggers: /[@(]/,
  checkFile({ model, report }) {
    const races = containerRacesIn(model);
    for (const race of races) report({ at: race.at, severity: severityAt(race.at), ...describe(race) });
    for (const race of globalRacesIn(model)) {
      const described = describe(race);
      const related = [{ at: race.call, label: "reached from parallel code here" }, ...(described.related ?? [])];
      report({ ...described, at: race.at, severity: severityAt(race.call), related });
    }
    for (const { at, shared, write, read } of sharedWorkspacesIn(model)) {
      if (races.some(({ container }) => container === at)) continue;
      const places = [
        { at: shared, label: "shared by all threads here" },
        { at: write, label: "overwritten here" },
        { at: read, label: "read here" },
      ];
      report({
        ...describe({ kind: "scratch", at, container: at, read }),
        at,
        severity: severityAt(shared),
        related: places.filter((place) => place.at !== at),
      });
    }
  },
});

function describe(race: ContainerRace): Omit<Report, "at"> {
  const name = quote(race.container.text);
  const noFixBecause = "the loop needs restructuring";
  switch (race.kind) {
    case "bits":
      return describeBits(race.container);
    case "growth":
      return {
        message: `All threads change the ${race.type === "Array" ? "Vector" : race.type} ${race.field ? `in ${name}` : name} at once, which loses entries or corrupts it.`,
        related: race.field ? [{ at: race.field, label: "changed here" }] : [],
        advice: "Fill one collection for each chunk and merge them after the loop, or take a lock.",
        noFixBecause,
      };
    case "bucket":
      return {
        message: `Several iterations grow the same element of ${name} at once, which loses entries or corrupts it.`,
        advice: "Fill separate bins for each chunk and merge them after the loop, or take a lock.",
        noFixBecause,
      };
    case "update":
      return {
        message: `Several threads update ${race.at === race.container ? name : `the same element of ${name}`} at once, which loses updates.`,
        advice: "Accumulate for each chunk and combine the results after the loop, or use atomics.",
        noFixBecause,
      };
    case "random":
      return {
        message: `All threads draw from the generator ${name} at once, which repeats numbers or corrupts its state.`,
        advice: "Give each task a generator of its own, or use the default one.",
        noFixBecause,
      };
    case "stream":
      return {
        message: `All threads move the position of ${name}, so one can read or write where another has moved it.`,
        advice: "Open the file once for each task, or hold a lock from the `seek` to the last use.",
        noFixBecause,
      };
    case "scratch":
      return {
        message: `All threads overwrite ${name} and then read it, so one can read what another wrote.`,
        advice: "Give each task an array of its own.",
        related: [{ at: race.read, label: "read here" }],
        noFixBecause,
      };
  }
}

function describeBits(name: JuliaNode): Omit<Report, "at"> {
  const described = {
    message: `${quote(name.text)} packs 64 elements into a word, so threads that store different elements lose each other's stores.`,
    advice: "Use an `Array{Bool}`, such as `fill(false, n)`.",
  };
  const call = callOf(plain(soleAssignment(name)?.value));
  const [first, second] = call?.args ?? [];
  const filledSize = callOf(call?.node, "falses", "trues") && first;
  const size = first?.text === "undef" ? second : filledSize;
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
