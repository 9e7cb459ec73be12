import {
  callOf,
  isDefaultPoolSize,
  isOwnThreadId,
  isUnderLock,
  type JuliaModel,
  type JuliaNode,
  julia,
  type MaybeNode,
  macrosAround,
  sizesOf,
  subscriptsOf,
  threadedLoopOf,
} from "../../parsers/julia/index.ts";
import { defineRule, type Fix, quote, type RuleContext, replace } from "../../src/core/index.ts";

const PER_TASK = "Split the work into chunks, and give each task its own buffer.";

export default defineRule({
  id: "julia/threadid-buffer",
  language: julia,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A buffer is indexed by `threadid()` although the id can exceed its size, or change.",
    why: `\`nthreads()\` counts only the default pool, while thread ids also number the interactive pool, which comes first and
since Julia 1.12 has a thread by default. A buffer of \`nthreads()\` slots is then too short: a \`BoundsError\`, or under
\`@inbounds\` a stray write.

In \`@spawn\`, \`b[threadid()] += f(x)\` is wrong at any size. If \`f\` yields, another task on the thread updates the slot
between the read and the write, and its update is lost.

Give each task its own buffer. With \`@threads :static\` it is enough to allocate \`maxthreadid()\` slots.

The buffer may be a local, a global, a parameter or a field.`,
    exempt: `- Buffers sized by \`maxthreadid()\` or by both pools, outside \`@spawn\`.
- Ids that are only stored or printed.
- Buffers whose allocation cannot be seen, such as parameters that no call in the file supplies.`,
    fix: "Under `@threads :static`, allocates `Threads.maxthreadid()` slots. It is unsafe: other code may rely on the buffer's length, and it needs Julia 1.9. Under other schedules a task can change threads, so there is none.",
    bad: {
      "total.jl": `function total(xs)
    partial = zeros(Threads.nthreads())
    Threads.@threads :static for x in xs
        partial[Threads.threadid()] += x
    end
    sum(partial)
end
`,
    },
    good: {
      "total.jl": `function total(xs)
    chunks = Iterators.partition(xs, cld(length(xs), Threads.nthreads()))
    sum(fetch, [Threads.@spawn(sum(chunk)) for chunk in chunks])
end
`,
    },
  },
  triggers: /threadid\(/,
  visit: {
    index_expression: (node, context) => check(node, node.field("value"), subscriptsOf(node), context),
    call_expression(node, context) {
      const [buffer, ...indices] = callOf(node, "view")?.args ?? [];
      check(node, buffer, indices, context);
    },
  },
});

function check(
  node: JuliaNode,
  buffer: MaybeNode,
  indices: JuliaNode[],
  { settings, report }: RuleContext<JuliaModel>,
) {
  const position = indices.findIndex(isOwnThreadId);
  if (position < 0 || !buffer) return;
  if (isUpdateThatCanYield(node)) {
    report({
      at: node,
      message: `If the right-hand side yields, another task updates this slot of ${quote(buffer.text)} meanwhile, and its update is lost.`,
      advice: PER_TASK,
      noFixBecause: "the tasks need buffers of their own",
    });
    return;
  }
  const sizes = sizesOf(buffer, position - indices.length);
  if (sizes.length === 0 || !sizes.every(isDefaultPoolSize)) return;
  const isStatic = node.ancestors().flatMap((outer) => threadedLoopOf(outer, settings) ?? [])[0]?.isStatic;
  report({
    at: node,
    message: `${quote(buffer.text)} has \`nthreads()\` slots, but \`threadid()\` exceeds that when there is an interactive thread, as there is by default since Julia 1.12.`,
    advice: isStatic ? "Allocate `Threads.maxthreadid()` slots." : PER_TASK,
    ...(isStatic
      ? { fix: resize(sizes) }
      : { noFixBecause: "without `@threads :static` a task can also change threads" }),
  });
}

function isUpdateThatCanYield(slot: JuliaNode): boolean {
  const update =
    slot.fieldName === "left" && slot.parent?.is("compound_assignment_expression") ? slot.parent : undefined;
  const [task] = macrosAround(slot, "@spawn");
  const calls = update?.field("right")?.find((part) => callOf(part) && !callOf(part, "threadid"));
  return Boolean(task && calls && update?.field("operator")?.text !== ".=" && !isUnderLock(slot, task.node));
}

function resize(sizes: readonly MaybeNode[]): Fix {
  return {
    title: "Allocate `maxthreadid()` slots",
    edits: [...new Set(sizes)].flatMap((size) => {
      // Unlike `nthreads`, `maxthreadid` is not exported.
      const module = callOf(size)?.callee.field("value")?.text ?? "Threads";
      return size ? [replace(size, `${module}.maxthreadid()`)] : [];
    }),
    unsafeBecause: "other code may rely on the buffer's length",
  };
}
