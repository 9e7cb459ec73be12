import {
  isAssignedBefore,
  isLiteral,
  type JuliaNode,
  julia,
  type Local,
  localOf,
  plain,
  threadedLoopOf,
  type Write,
} from "../../parsers/julia/index.ts";
import { defineRule, type Edit, insertBefore, insertLineAbove, quote } from "../../src/core/index.ts";
import { canRace, threadMacroPattern } from "./shared/threaded-loops.ts";

export default defineRule({
  id: "julia/threads-shared-variable",
  language: julia,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "The body of a `@threads` loop assigns a variable of the enclosing function.",
    why: `If the function binds a name anywhere outside the loop, even below it, the body's assignments go to that one
variable, which all threads share. An accumulator loses updates. A temporary that merely has the same name is
overwritten by other threads between its assignment and its use, so a few results are silently wrong.

Declare a temporary \`local\`. For a result, compute one value for each chunk and combine them afterwards, or take a lock.
Each variable is reported once a loop. \`julia.thread-macros\` names your own wrappers of \`@threads\`.`,
    exempt: `- Variables declared \`local\`, and names that are otherwise bound only in a sibling scope or as a keyword argument.
- Assignments under \`lock\` or \`@lock\`, or that only one iteration reaches (\`if i == 1\`).
- A flag: the body stores only literals, and either always the same one or without reading the variable.
- Broadcasts, such as \`v .= x\` and \`@. v = x\`, which do not assign the variable.
- Globals.`,
    fix: "Adds `local` if the body always assigns the variable before it reads it. It is unsafe: code after the loop no longer sees the value.",
    bad: {
      "scale.jl": `function normalise!(out, xs)
    Threads.@threads for i in eachindex(xs)
        scale = abs(xs[i]) + 1
        out[i] = xs[i] / scale
    end
    scale = maximum(out)
    out ./= scale
end
`,
    },
    good: {
      "scale.jl": `function normalise!(out, xs)
    Threads.@threads for i in eachindex(xs)
        local scale = abs(xs[i]) + 1
        out[i] = xs[i] / scale
    end
    scale = maximum(out)
    out ./= scale
end
`,
    },
  },
  triggers: threadMacroPattern,
  visit: {
    macrocall_expression(node, { settings, report }) {
      const threaded = threadedLoopOf(node, settings);
      if (!threaded) return;
      const { loop, body, macro } = threaded;
      for (const local of new Set(body.findAll("identifier").map(localOf))) {
        if (!local || loop.contains(local.scope)) continue;
        const writes = local.writes.filter(({ name }) => body.contains(name) && canRace(name, threaded));
        const [first] = writes;
        if (!first || isFlag(writes, local, body)) continue;
        const name = quote(first.name.text);
        const outer = local.writes.find((write) => !loop.contains(write.name)) ?? first;
        const obstacle = whyNotPrivate(local, body);
        report({
          at: first.name,
          message: `${name} is the same variable as on line ${node.file.lineOf(outer.name.start)}, so all threads of this ${quote(macro)} loop share it and overwrite each other's values.`,
          advice: obstacle
            ? "Compute a value for each chunk and combine them after the loop, or take a lock."
            : `Declare ${name} \`local\` in the loop.`,
          noFixBecause: obstacle,
          fix: obstacle
            ? undefined
            : {
                title: "Add `local`",
                edits: [declareLocal(first, body)],
                unsafeBecause: "code after the loop no longer sees the value",
              },
        });
      }
    },
  },
});

/** A temporary can be given literals too, but then the body reads it back, and they differ. */
function isFlag(writes: readonly Write[], { reads }: Local, body: JuliaNode): boolean {
  if (!writes.every(({ value }) => isLiteral(value))) return false;
  return new Set(writes.map(({ value }) => value?.text)).size === 1 || !reads.some((read) => body.contains(read));
}

function whyNotPrivate(local: Local, body: JuliaNode): string | undefined {
  const reads = local.reads.filter((read) => body.contains(read));
  if (!reads.every((read) => isAssignedBefore(local, read, body)))
    return "the loop can read the value that another iteration left";
  const isResult =
    reads.length === 0 && local.reads.some((read) => read.start >= body.end && !isReassigned(local, read, body));
  return isResult ? "the value is used only after the loop" : undefined;
}

function isReassigned(local: Local, read: JuliaNode, body: JuliaNode): boolean {
  return local.writes.some(({ node }) => body.end <= node.start && node.end <= read.start);
}

function declareLocal({ name, node }: Write, body: JuliaNode): Edit {
  if (node.parent === body && plain(node.field("left")) === name) return insertBefore(node, "local ");
  const declaration = `local ${name.text}`;
  return body.file.textBefore(body.start).trim()
    ? insertBefore(body, `${declaration}; `)
    : insertLineAbove(body, declaration);
}
