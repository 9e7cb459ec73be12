import {
  callGiven,
  callOf,
  callsLocal,
  type Definition,
  definitionOf,
  dispatch,
  isAfterTrylock,
  isGuarded,
  isSameVariable,
  type JuliaNode,
  julia,
  macroOf,
  methodsOf,
  TASK_MACROS,
  typeNameOf,
} from "../../parsers/julia/index.ts";
import { defineRule, oncePer, quote, type Report } from "../../src/core/index.ts";

const SWITCHES = ["sleep", "wait", "yield", "lock"];
/** These keep a function for later. */
const DEFERRERS = ["Task", "Timer", "finalizer", "atexit", "AsyncCondition", "push!"];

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
tasks, and so does \`lock\` on a \`ReentrantLock\` that another task holds. Julia prints an error and abandons the
finalizer, so the cleanup never happens. Hand the work to \`@async\`, or use \`trylock\` and register the finalizer again
when it fails.

The rule reads lambdas, \`do\` blocks and functions of the same file, and the functions of that file that they call.`,
    exempt: `- Calls inside \`@async\` or \`@spawn\`.
- Taking a lock after \`trylock\` has got it.
- A \`SpinLock\`, and a lock whose type no constructor or declaration shows.`,
    fix: "None: the cleanup has to be deferred or retried.",
    bad: ticket("@lock LOCK delete!(LIVE, t.id)"),
    good: ticket("@async @lock LOCK delete!(LIVE, t.id)"),
  },
  triggers: /finalizer\(/,
  worthParsing: (model) => model.fileHas(/(?:sleep|wait|yield|lock)\(|@(?:\w+\.)*lock/),
  visit: {
    call_expression(node, { report }) {
      const [finalizer, object] = callOf(node, "finalizer")?.args ?? [];
      if (!finalizer || !object) return;
      const methods = methodsOf(finalizer, 1);
      // Types are slow to find, and only rule calls out.
      if (!canReachSwitch(methods)) return;
      const type = typeNameOf(object);
      const typeOfFirstArgument = new Map(dispatch(methods, type).map((method) => [method, type]));
      for (const [method, ownType] of typeOfFirstArgument) {
        for (const call of immediateCalls(method)) {
          const finding = describe(call);
          if (finding) report(finding);
          const callees = calleesOf(call);
          if (finding || !canReachSwitch(callees) || isAfterTrylock(call)) continue;
          const first = callOf(call)?.args[0];
          const passed = (isSameVariable(first, method.parameters[0]?.pattern) && ownType) || typeNameOf(first);
          for (const callee of dispatch(callees, passed)) {
            if (!typeOfFirstArgument.has(callee)) typeOfFirstArgument.set(callee, passed);
          }
        }
      }
    },
  },
});

const calleesOf = oncePer((node: JuliaNode) => {
  const call = callOf(node);
  return call ? methodsOf(call.callee, call.args.length) : [];
});

function canReachSwitch(methods: readonly Definition[]): boolean {
  const reached = new Set(methods);
  for (const method of reached) {
    const calls = immediateCalls(method);
    if (calls.some((call) => callOf(call, ...SWITCHES) ?? macroOf(call, "@lock"))) return true;
    for (const callee of calls.flatMap(calleesOf)) reached.add(callee);
  }
  return false;
}

/** The calls that a function makes before it returns, when it runs as a finalizer. */
const immediateCalls = oncePer(({ body }: Definition): JuliaNode[] => {
  const calls: JuliaNode[] = [];
  body?.walk((node) => {
    const isDeferred = definitionOf(node)
      ? !callGiven(node) || callGiven(node, ...DEFERRERS)
      : macroOf(node, ...TASK_MACROS);
    if (node.is("call_expression", "macrocall_expression")) calls.push(node);
    return !isDeferred;
  });
  return calls.filter(
    (call) => !isGuarded(call, (condition, holds) => !holds && callOf(condition, "in_finalizer") !== undefined),
  );
});

function describe(node: JuliaNode): Report | undefined {
  const [call, macro] = [callOf(node, ...SWITCHES), macroOf(node, "@lock")];
  const at = call?.callee ?? macro?.nameNode;
  if (!at || (call && callsLocal(call))) return undefined;
  if (call && call.name !== "lock") {
    return {
      at,
      message: `\`${call.name}\` switches tasks, which a finalizer may not do, so the rest of the cleanup never runs.`,
      advice: "Move the work into `@async`.",
    };
  }
  const lock = macro?.args[0] ?? call?.args.at(-1);
  if (!lock || typeNameOf(lock) !== "ReentrantLock" || isAfterTrylock(node, lock)) return undefined;
  return {
    at,
    message: `Waiting for ${quote(lock.text)} switches tasks, which a finalizer may not do, so under contention the cleanup never runs.`,
    advice: "Use `trylock` and register the finalizer again when it fails, or move the work into `@async`.",
  };
}
