import {
  isSpliced,
  type JuliaNode,
  julia,
  type Local,
  type ParallelBody,
  plain,
  readsEarlierValue,
  type SharedVariable,
  sharedVariablesIn,
  type Write,
  within,
  writesReaching,
} from "../../parsers/julia/index.ts";
import { defineRule, insertBefore, quote, type Report, surround } from "../../src/core/index.ts";
import { type FixOffer, insertStatement } from "./shared/fixes.ts";
import { SIDE_CODE_NOTE, severityAt } from "./shared/side-code.ts";

export default defineRule({
  id: "julia/threads-shared-variable",
  language: julia,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: `Parallel code assigns a variable of the enclosing function, or reads one that its loop goes on changing.`,
    why: `If the function binds a name anywhere outside the loop, even below it, assignments in the body of \`@threads\` or of a
\`@spawn\` in a loop go to that one variable, which all threads share. An accumulator loses updates. A temporary that
merely has the same name is overwritten by other threads between its assignment and its use, so a few results are
silently wrong. Declare a temporary \`local\`. For a result, compute one value for each chunk, or take a lock.

A \`@spawn\` or \`@async\` that reads such a variable, while the loop assigns it, sees the value of a later iteration.
Interpolate it, as \`$x\`.

A macro of the package that expands to \`@threads\` counts as one. \`julia.thread-macros\` names those of other packages.
So does a function that is written in a call of \`tforeach\`, \`tmap\`, \`ThreadsX.map\` or the like, or of a
function of the package that calls its first argument in parallel.

${SIDE_CODE_NOTE}`,
    exempt: [
      "Variables declared `local` or bound by `let`, loop variables, and variables first bound in the loop.",
      "Assignments under a lock, also one that a helper takes, or that only one iteration reaches (`if i == 1`).",
      "A flag: only literals are stored, and either always the same one or without the body reading the variable.",
      "The result of a search: the body stores it only under a test with `==`, and does not read it.",
      "A single task, a task that its iteration waits for, and assignments in `@async`.",
      "Broadcasts, such as `v .= x`, which do not assign the variable, and globals.",
    ],
    fix: `Adds \`local\` if the body always assigns the variable before it reads it, or \`$\` to the reads of a task. Both are unsafe: code after the loop no longer sees the value, and the task no longer sees later ones.`,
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
  triggers: /[@(]/,
  checkFile({ model, report }) {
    for (const shared of sharedVariablesIn(model)) {
      const described = shared.lateRead ? describeLateRead(shared, shared.lateRead) : describeRace(shared);
      report({ ...described, severity: severityAt(shared.write.name) });
    }
  },
});

function describeRace({ local, parallel: { loop, body, macro, kind }, write }: SharedVariable): Report {
  const name = quote(write.name.text);
  const outer = (local.writes.find((other) => !loop.contains(other.name)) ?? write).name;
  const sharers = kind === "spawn" ? "all tasks of this loop" : `all threads of this ${quote(macro.name)} loop`;
  const obstacle = whyNotPrivate(local, body);
  return {
    at: write.name,
    message: `${name} is the same variable as on line ${loop.file.lineOf(outer.start)}, so ${sharers} share it and overwrite each other's values.`,
    advice: obstacle
      ? "Compute a value for each chunk and combine them after the loop, or take a lock."
      : `Declare ${name} \`local\` in the loop.`,
    related: [{ at: outer, label: "bound outside the loop here" }],
    ...(obstacle ? { noFixBecause: obstacle } : declareLocal(write, body)),
  };
}

function whyNotPrivate(local: Local, body: JuliaNode): string | undefined {
  if (readsEarlierValue(local, body)) return "the loop can read the value that another iteration left";
  const isResult = (read: JuliaNode) =>
    read.start >= body.end && writesReaching(local, read).some((write) => write && body.contains(write.name));
  return within(local.reads, body).length === 0 && local.reads.some(isResult)
    ? "the value is used only after the loop"
    : undefined;
}

function declareLocal({ name, node }: Write, body: JuliaNode): FixOffer {
  const block = body.is("compound_statement", "let_statement") ? body.field("body") : body;
  const declaration = `local ${name.text}`;
  let edits = surround(body, `begin ${declaration}; `, " end");
  if (node.parent === block && plain(node.field("left")) === name) edits = [insertBefore(node, "local ")];
  else if (block?.is("block")) edits = [insertStatement(block, declaration)];
  return { fix: { title: "Add `local`", edits, unsafeBecause: "code after the loop no longer sees the value" } };
}

function describeLateRead({ local, parallel, write }: SharedVariable, read: JuliaNode): Report {
  return {
    at: read,
    message: `The loop goes on assigning ${quote(read.text)}, so this task can see the value of a later iteration.`,
    advice: `Interpolate it, as ${quote(`$${read.text}`)}, or put ${quote(`let ${read.text} = ${read.text}`)} round the task.`,
    related: [{ at: write.name, label: "assigned here" }],
    ...interpolate(local, parallel),
  };
}

function interpolate(local: Local, { body, macro }: ParallelBody): FixOffer {
  const reads = within(local.reads, body).filter((read) => !isSpliced(read, macro.node));
  const meansOtherwise = (read: JuliaNode) =>
    read.parent?.is("string_literal", "juxtaposition_expression") ||
    (read.parent?.token(";")?.start ?? read.end) < read.start;
  if (reads.some(meansOtherwise)) return { noFixBecause: "`$` would mean something else in one of its uses" };
  return {
    fix: {
      title: "Interpolate the value",
      edits: reads.map((read) => insertBefore(read, "$")),
      unsafeBecause: "the task no longer sees later values",
    },
  };
}
