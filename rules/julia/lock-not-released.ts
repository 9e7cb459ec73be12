import {
  callOf,
  type Escape,
  escapeWithLock,
  follow,
  type JuliaNode,
  julia,
  type LockUse,
  localOf,
  lockUseOf,
  macrosAround,
  writeAt,
} from "../../parsers/julia/index.ts";
import { defineRule, quote, type Span, spanContains, surround } from "../../src/core/index.ts";
import { enclose, type FixOffer, hasJump } from "./shared/fixes.ts";
import { SIDE_CODE_NOTE, severityAt } from "./shared/side-code.ts";

const LOCK = /\b(?:lock|acquire)\(/;

export default defineRule({
  id: "julia/lock-not-released",
  language: julia,
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: `A function can return or throw between \`lock\` and \`unlock\`.`,
    why: `The lock then stays held. The task that holds it notices nothing, since a \`ReentrantLock\` lets it in again, and every
other task that wants the lock waits for ever. One caught exception is enough. Use \`@lock\`, \`lock(l) do\`, or \`try\` with
the \`unlock\` in its \`finally\`. The same goes for \`acquire\` and \`release\` of a \`Base.Semaphore\`.

The rule looks for a path from \`lock(l)\` out of the function that passes no \`unlock(l)\`: by a jump, a \`throw\`, an
\`@assert\`, or a call that may throw. The finding is only \`info\` if every such call is one that hardly ever throws, like
\`pop!\`, \`Int\` or \`Vector\`, and in a \`@testset\` or a \`@testitem\`, which an exception fails anyway. So it is for a semaphore
that the function has made itself.

${SIDE_CODE_NOTE}`,
    exempt: [
      "Calls that are taken not to throw: operators, indexing, `ccall`, scalar maths, `length`, `haskey`, `get` with a default, `push!`, `delete!`, `notify` and their kin, and functions of the package that call nothing else.",
      "Paths on which a `finally` or a `catch` unlocks, or that need one unchanged condition to be both true and false.",
      "Functions that hand the lock on, or that are called with it held.",
    ],
    fix: `Puts the code into \`try ... finally unlock(l) end\`, if the \`lock\` and its only \`unlock\` are statements of one block. Variables that are read afterwards are declared \`local\`. It is unsafe: other tasks can then see data that an exception left half changed.`,
    bad: {
      "log.jl": `function record(guard, io, line)
    lock(guard)
    println(io, line)
    unlock(guard)
end
`,
    },
    good: {
      "log.jl": `function record(guard, io, line)
    Base.@lock guard println(io, line)
end
`,
    },
  },
  triggers: /(?:unlock|release)\(/,
  worthParsing: (model, { index }) => model.mayMentionAround(index, LOCK),
  visit: {
    call_expression(node, { report }) {
      const use = lockUseOf(node);
      const anyExit = use && escapeWithLock(use, "any");
      if (!use || !anyExit) return;
      const likelyExit = escapeWithLock(use, "likely");
      const exit = likelyExit ?? anyExit;
      report({
        at: node,
        severity: likelyExit && !isHarmless(use) ? severityAt(node) : "info",
        message: `${quote(use.lock.args[0]?.text ?? "")} stays locked if ${describe(exit, use)}, and other tasks then wait for it for ever.`,
        advice:
          use.lock.name === "lock"
            ? "Use `@lock`, or put the `unlock` into a `finally`."
            : "Use `Base.acquire(semaphore) do`, or put the `release` into a `finally`.",
        related: exit.at.contains(node) ? [] : [{ at: exit.at, label: "leaves with the lock held" }],
        ...unlockInFinally(use),
      });
    },
  },
});

/** An exception fails a test anyway. A function's own semaphore has places to spare, and goes when the function does. */
function isHarmless({ lock: { node, args } }: LockUse): boolean {
  return macrosAround(node, "@testset", "@testitem").length > 0 || callOf(follow(args[0]), "Semaphore") !== undefined;
}

function describe({ kind, at }: Escape, { unlocks }: LockUse): string {
  if (kind === "call") return `${quote(callOf(at)?.callee.text ?? at.text)} throws`;
  return kind === "throw"
    ? `line ${at.file.lineOf(at.start)} throws`
    : `the function takes a path round the \`${callOf(unlocks[0])?.name}\``;
}

function unlockInFinally({ lock: { node: lock }, unlocks: [unlock, other] }: LockUse): FixOffer {
  const block = lock.parent;
  const [first, last] = [lock.next, unlock?.previous];
  if (!block?.is("block") || unlock?.parent !== block || other || !first || !last || first.start > last.start) {
    return { noFixBecause: "the `lock` and its only `unlock` are not statements of one block" };
  }
  const guarded = lock.file.at(first.start, last.end);
  if (hasJump(block)) return { noFixBecause: "`@goto` cannot cross a `finally`" };
  const escaping = localsEscaping(block, guarded);
  const opening = [...(escaping.length > 0 ? [`local ${escaping.join(", ")}`] : []), "try"];
  const isOwnLine = unlock.file.textBefore(unlock.start).trim() === "";
  const indent = unlock.file.indentAt(unlock.start);
  const [before, after] = isOwnLine ? [indent.includes("\t") ? "\t" : "    ", `\n${indent}end`] : ["", " end"];
  return {
    fix: {
      title: "Unlock in a `finally`",
      edits: [...enclose(first, last, opening, ["finally"]), ...surround(unlock, before, after)],
      unsafeBecause: "other tasks can then see data that an exception left half changed",
    },
  };
}

/** `try` opens a scope, which would take the variables that are assigned only in it. */
function localsEscaping(block: JuliaNode, guarded: Span): string[] {
  const isInside = (node: JuliaNode) => spanContains(guarded, node.start);
  const assigned = new Set(
    block
      .findAll("identifier")
      .filter((name) => isInside(name) && writeAt(name))
      .map(localOf),
  );
  return [...assigned].flatMap((local) => {
    const escapes = local?.writes.every(({ name }) => isInside(name)) && !local.reads.every(isInside);
    return (escapes && local?.writes[0]?.name.text) || [];
  });
}
