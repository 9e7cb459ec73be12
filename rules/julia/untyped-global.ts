import {
  bindingsOf,
  callGiven,
  functionsAround,
  hasCostlyCall,
  isAssignedOnce,
  isComputedWith,
  isInMessage,
  type JuliaNode,
  julia,
  LOOPS,
  localOf,
  plainGlobalReadsIn,
  runsOverLiteral,
} from "../../parsers/julia/index.ts";
import { defineRule, quote, uniqueBy } from "../../src/core/index.ts";
import { addConst } from "./shared/globals.ts";

export default defineRule({
  id: "julia/untyped-global",
  language: julia,
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: `A loop reads a global that is neither \`const\` nor typed.`,
    why: `Such a global may get a value of any type at any time, so Julia compiles every use of it as a dynamic dispatch. A sum
that reads one runs about 90 times slower. The rule reports a global that a package assigns exactly once, at its top
level, where a function first reads it in a \`for\`, a \`while\` or a comprehension. Type aliases and functions count.

The finding is \`info\` if the loop does no arithmetic with the global and makes calls that may well cost more than
the dispatch does, as a loop that prints a list of names does, or deletes from it.
It is also \`info\` if a generator or an untyped comprehension
only iterates over the global, which costs one dispatch in all, and in a lone loop over a tuple that is written out.`,
    exempt: [
      "Globals with another assignment, by `global x = ...`, `setglobal!` or `@eval`.",
      "A read that is written `x::T`, and reads in error and log messages.",
      "Scripts and tests.",
    ],
    fix: `Adds \`const\`, if the global is in the same file. It is unsafe, because users of the package may assign the global.`,
    bad: {
      "Project.toml": `name = "Damping"
uuid = "7c1e0f6a-58d2-4b0e-9a47-2e6b1d3c5f80"
`,
      "src/Damping.jl": `module Damping
friction = 0.98

function slow!(speeds)
    for i in eachindex(speeds)
        speeds[i] *= friction
    end
end
end
`,
    },
    good: {
      "Project.toml": `name = "Damping"
uuid = "7c1e0f6a-58d2-4b0e-9a47-2e6b1d3c5f80"
`,
      "src/Damping.jl": `module Damping
const friction = 0.98

function slow!(speeds)
    for i in eachindex(speeds)
        speeds[i] *= friction
    end
end
end
`,
    },
  },
  triggers: /\b(?:for|while)\b/,
  checkFile({ model, report }) {
    const slow = plainGlobalReadsIn(model).filter(({ read, write }) => isReadInLoop(read) && isAssignedOnce(write));
    for (const { read, write } of uniqueBy(
      slow,
      ({ read }) => `${read.text} ${functionsAround(read).at(-1)?.node.start}`,
    )) {
      report({
        at: read,
        severity: isCostHidden(read) || runsOverLiteral(read) ? "info" : undefined,
        message: `${quote(read.text)} is a global with no \`const\` and no type, so this loop pays for a dynamic dispatch in every round.`,
        advice: "Declare it `const`, or give it a type.",
        related: [{ at: write.name, label: "assigned here" }],
        ...(write.node.model === model ? addConst(write) : { noFixBecause: "the global is in another file" }),
      });
    }
  },
});

function isReadInLoop(read: JuliaNode): boolean {
  const method = functionsAround(read).at(-1)?.node;
  const loop = read.closest(...LOOPS);
  const isTyped = read.fieldName === "value" && read.parent?.is("typed_expression");
  return (
    Boolean(method?.is("function_definition", "assignment") && loop && method.contains(loop)) &&
    !isTyped &&
    !isInMessage(read)
  );
}

function isCostHidden(read: JuliaNode): boolean {
  const loop = read.closest(...LOOPS);
  if (!loop) return false;
  // A generator is compiled for the type of what it iterates over. `T[...]` is lowered to a plain loop.
  const isDispatchedOnce =
    loop.is("generator") && !loop.parent?.is("index_expression") && bindingsOf(loop)[0]?.contains(read);
  const uses = usesIn(loop, read);
  if (isDispatchedOnce && !uses.some((use) => use !== read && use.text === read.text)) return true;
  if (uses.some(isComputedWith)) return false;
  return hasCostlyCall(loop, "any") || uses.some(isEmptied);
}

const isEmptied = (use: JuliaNode) => callGiven(use, "delete!", "empty!") !== undefined;

/** The mentions of a global in a loop, and those of the loop's variable if it iterates over the global. */
function usesIn(loop: JuliaNode, read: JuliaNode): JuliaNode[] {
  const element = read.parent?.is("for_binding") ? localOf(read.parent.field("left")) : undefined;
  return [...loop.findAll("identifier").filter(({ text }) => text === read.text), ...(element?.reads ?? [])];
}
