import { finalizerSwitchesIn, julia, nameOf, type Switch } from "../../parsers/julia/index.ts";
import { defineRule, quote, type Report } from "../../src/core/index.ts";

const ticket = (cleanup: string) => ({
  "tickets.jl": `const LOCK = ReentrantLock()
const LIVE = Set{Int}()

function watch(ticket)
    finalizer(ticket) do t
        ${cleanup}
    end
end
`,
});

export default defineRule({
  id: "julia/finalizer-yields",
  language: julia,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A finalizer sleeps, waits or takes a `ReentrantLock`.",
    why: `A finalizer runs inside the garbage collector, where a task switch is not allowed. \`sleep\`, \`wait\` and \`yield\` switch
tasks, and so does \`lock\` on a \`ReentrantLock\` that another task holds, or \`put!\` and \`take!\` on a \`Channel\`,
which has such a lock. \`timedwait\`, \`remotecall_wait\` and \`remotecall_fetch\` wait too. Julia prints an error and abandons the
finalizer, so the cleanup never happens. Hand the work to \`@async\`, or use \`trylock\` and register the finalizer again
when it fails.

The rule reads lambdas, \`do\` blocks and named functions, and follows their calls through the package.`,
    exempt: [
      "Calls inside `@async` or `@spawn`.",
      "Taking a lock after `trylock` has got it, and using a channel in a function that calls `trylock` on it.",
      "A `SpinLock`, and a lock whose type no constructor or declaration shows.",
    ],
    fix: "None: the cleanup has to be deferred or retried.",
    bad: ticket("@lock LOCK delete!(LIVE, t.id)"),
    good: ticket("@async @lock LOCK delete!(LIVE, t.id)"),
  },
  triggers: /\b(?:sleep|wait|timedwait|remotecall_\w+|yield|lock|put|take)\b/,
  checkFile({ model, report }) {
    for (const found of finalizerSwitchesIn(model)) {
      report({
        at: found.at,
        related: [{ at: found.registration.callee, label: "registered as a finalizer here" }],
        ...describe(found),
      });
    }
  },
});

function describe({ at, lock }: Switch): Pick<Report, "message" | "advice"> {
  if (!lock) {
    return {
      message: `\`${nameOf(at)}\` switches tasks, which a finalizer may not do, so the rest of the cleanup never runs.`,
      advice: "Move the work into `@async`.",
    };
  }
  return {
    message: `Waiting for ${quote(lock.text)} switches tasks, which a finalizer may not do, so under contention the cleanup never runs.`,
    advice: "Use `trylock` and register the finalizer again when it fails, or move the work into `@async`.",
  };
}
